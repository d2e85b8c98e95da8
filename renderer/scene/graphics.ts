export type Graphics = 'hardware' | 'software' | 'none';

function probe(): Graphics {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return 'none';
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return /llvmpipe|swiftshader|basic render/i.test(renderer) ? 'software' : 'hardware';
}

/** What draws WebGL on this machine. */
export const GRAPHICS = probe();
