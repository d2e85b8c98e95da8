import { existsSync } from 'node:fs';
import { app } from 'electron';

/** Gives a machine with no working GPU a 3D view all the same. The page runs only our own shaders. */
export function allowSoftwareGraphics(): void {
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Chromium would otherwise refuse the page WebGL for good once the graphics driver has crashed.
  app.disableDomainBlockingFor3DAPIs();
  const hasNoGpu =
    process.platform === 'linux' && !['/dev/dri', '/dev/nvidia0', '/dev/dxg'].some((path) => existsSync(path));
  if (!hasNoGpu) return;
  // Mesa draws WebGL on the processor about twice as fast as SwiftShader, but is slow at the rest of the page.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('disable-gpu-compositing');
}
