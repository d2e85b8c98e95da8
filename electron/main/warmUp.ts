import firstExample from '../../assets/coasters/firecrest.coaster?raw';
import { workers } from './workers';

/** The worker for drags and editing aids would slow the launch, and is not needed until it is over. */
const LAUNCH_MS = 3000;

/** A worker's first ride takes several times as long as the next, so the page's is made while the page loads. */
export async function warmUpWorkers(): Promise<void> {
  setTimeout(() => workers.start('aids'), LAUNCH_MS);
  try {
    const bytes = new TextEncoder().encode(firstExample);
    const { design } = await workers.run('read', { bytes, fileName: '' }, 'edits');
    await workers.run('ride', { design, row: null, seat: null, sensor: null });
  } catch {
    // The page's own requests will meet the same fault, and report it.
  }
}
