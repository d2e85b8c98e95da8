/**
 * Runs in the page before the app does, and knows nothing of it. It turns drawing off, which without a GPU would take
 * most of the time. `window.nextMove()` resolves once the pointer has moved, new vertices have been sent to WebGL and the
 * charts' lines have changed, with the milliseconds from the first of these to each of the others.
 */
export function installDragProbe() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = () => {};
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== 'WEBGL_multi_draw' || !extension) return extension;
    return Object.assign(extension, { multiDrawArraysWEBGL() {}, multiDrawElementsWEBGL() {} });
  };

  const events = new EventTarget();
  const next = (type) =>
    new Promise((resolve, reject) => {
      events.addEventListener(type, () => resolve(performance.now()), { once: true });
      setTimeout(() => reject(new Error(`A move of the pointer brought no new ${type}`)), 60_000);
    });

  /** More than a handle or a guide line has. */
  const TRACK_BYTES = 20_000;
  for (const [name, dataIndex] of Object.entries({ bufferData: 1, bufferSubData: 2 })) {
    const upload = gl[name];
    gl[name] = function (...args) {
      upload.apply(this, args);
      if (args[dataIndex]?.byteLength > TRACK_BYTES) events.dispatchEvent(new Event('track'));
    };
  }
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches('.recharts-line-curve'))) events.dispatchEvent(new Event('charts'));
  }).observe(document, { subtree: true, attributeFilter: ['d'] });

  window.nextMove = async () => {
    // An event's stamp is from when the browser got it, so time spent waiting behind the page's own work is counted.
    const { timeStamp } = await new Promise((resolve) => {
      for (const type of ['pointerrawupdate', 'pointermove'])
        addEventListener(type, resolve, { capture: true, once: true });
    });
    const [trackMs, chartsMs] = await Promise.all([next('track'), next('charts')]);
    return { trackMs: trackMs - timeStamp, chartsMs: chartsMs - timeStamp };
  };
}
