import { isSoftwareRenderer } from './quality';

export type Graphics = 'hardware' | 'software' | 'none';

/** Null with no WebGL. */
function probeRendererName(): string | null {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return null;
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

export const RENDERER_NAME = probeRendererName();

function graphicsOf(rendererName: string | null): Graphics {
  if (rendererName === null) return 'none';
  return isSoftwareRenderer(rendererName) ? 'software' : 'hardware';
}

/** What draws WebGL on this machine. */
export const GRAPHICS = graphicsOf(RENDERER_NAME);

/** In software, anisotropic filtering of ground seen edge on takes seconds a frame. */
export const GROUND_ANISOTROPY = GRAPHICS === 'hardware' ? 8 : 1;
