/** Runs in the page before the app does, and counts what it asks of WebGL and React. The app knows nothing of it. */
export function installProbe() {
  const probe = { frames: [], liveObjects: 0, sceneCommits: 0, isCountingOnly: false };
  window.probe = probe;

  function after(owner, name, note) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, ...args);
      return result;
    };
  }

  // The calls of one frame are all made in one task.
  let frame = null;
  function noteDraw() {
    if (!frame) {
      frame = { atMs: performance.now(), calls: 0 };
      probe.frames.push(frame);
      queueMicrotask(() => {
        frame = null;
      });
    }
    frame.calls++;
  }

  /** With no GPU, nearly all of a frame's time goes on its draws, which need not be made in order to be counted. */
  function countDraws(owner, name) {
    const draw = owner[name];
    owner[name] = function (...args) {
      if (!probe.isCountingOnly) draw.apply(this, args);
      noteDraw();
    };
  }

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    countDraws(gl, name);
  const watched = new WeakSet();
  after(gl, 'getExtension', (extension, name) => {
    if (name !== 'WEBGL_multi_draw' || !extension || watched.has(extension)) return;
    watched.add(extension);
    for (const call of ['multiDrawArraysWEBGL', 'multiDrawElementsWEBGL']) countDraws(extension, call);
  });
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program', 'Framebuffer', 'Renderbuffer']) {
    after(gl, `create${kind}`, () => probe.liveObjects++);
    after(gl, `delete${kind}`, (_, object) => object && probe.liveObjects--);
  }

  const renderers = [];
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: ({ rendererPackageName }) => renderers.push(rendererPackageName) - 1,
    onCommitFiberRoot: (id) => renderers[id] !== 'react-dom' && probe.sceneCommits++,
  };
}
