import firstExample from '../../assets/coasters/firecrest.coaster?raw';
import { lanes } from './lanes';

/** A worker's first ride takes several times as long as the next, so the page's is made while the page loads. */
export async function warmUpWorkers(): Promise<void> {
  lanes.aids.start();
  try {
    const { design } = await lanes.edits.run('read', { bytes: new TextEncoder().encode(firstExample), fileName: '' });
    await lanes.edits.run('ride', { design, row: null, seat: null, sensor: null });
  } catch {
    // The page's own requests will meet the same fault, and report it.
  }
}
