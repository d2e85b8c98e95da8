import { type ReactNode, useEffect, useState } from 'react';
import { openDropped } from '../../state/files/fileActions';
import './files.css';

/** Opens a file that is dropped anywhere on the window. */
export function FileDropZone(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDragOver = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(true);
    };
    const onDrop = (event: DragEvent): void => {
      setIsOver(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openDropped(file);
    };
    window.addEventListener('dragover', onDragOver, listening);
    window.addEventListener('dragleave', (event) => setIsOver((was) => was && event.relatedTarget !== null), listening);
    window.addEventListener('drop', onDrop, listening);
    return () => listening.abort();
  }, []);
  return isOver && <div className="drop-zone">Drop a design, a track, a recording or a glTF model</div>;
}
