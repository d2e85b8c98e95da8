import { type StartThread, WorkerPool } from '../shared/host';

const startWorker: StartThread = (onMessage, onDeath) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onmessageerror = onDeath;
  worker.onerror = (event) => {
    // It is handled here, and is no error of the page's.
    event.preventDefault();
    console.error('The physics worker failed:', event.message ?? 'it could not be loaded');
    onDeath();
  };
  return worker;
};

export const workers = new WorkerPool(startWorker);
