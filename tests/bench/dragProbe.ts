/**
 * Runs in the page before the app does. It turns drawing off, and notes when each move of a handle came, and when the
 * scene's meshes and the charts' lines were each committed for a track of some length. The app knows nothing of it.
 */
export function installDragProbe() {
  const log = { pointer: [], tracks: [], charts: [] };
  window.dragLog = log;

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = () => {};
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== 'WEBGL_multi_draw' || !extension) return extension;
    return Object.assign(extension, { multiDrawArraysWEBGL() {}, multiDrawElementsWEBGL() {} });
  };

  // An event's stamp is from when the browser got it, so time spent waiting behind the page's own work is counted.
  for (const type of ['pointerrawupdate', 'pointermove'])
    addEventListener(type, ({ timeStamp, clientY }) => log.pointer.push({ atMs: timeStamp, yPx: clientY }), true);

  /** Looks only where this commit has rendered. */
  function propsWith(first, names) {
    for (let fiber = first; fiber; fiber = fiber.sibling) {
      const props = fiber.memoizedProps;
      if (names.every((name) => props?.[name])) return props;
      const found = fiber.child !== fiber.alternate?.child && propsWith(fiber.child, names);
      if (found) return found;
    }
  }
  const renderers = [];
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: ({ rendererPackageName }) => renderers.push(rendererPackageName) - 1,
    onCommitFiberRoot(id, root) {
      // The selection's outline is committed with the meshes, and the section bands with the lines.
      const isPage = renderers[id] === 'react-dom';
      const [shown, names] = isPage ? [log.charts, ['view', 'axis', 'shown']] : [log.tracks, ['view', 'spans']];
      const lengthM = propsWith(root.current, names)?.view.bones.lengthM;
      if (lengthM && lengthM !== shown.at(-1)?.lengthM) shown.push({ atMs: performance.now(), lengthM });
    },
  };
}
