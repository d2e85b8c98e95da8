// Closed circuits as they come from another program.
import { validateDesign } from '../../shared/design/document/schema';
import { trackOf } from './designs';
import { openText, splineTable, textOf } from './splineCsv';

/** One imported section, which starts `fromM` along the design's track. */
export function importedLap(design, fromM = 0) {
  const track = trackOf(design);
  const table = splineTable(track, { fromM, toM: fromM + track.bones.lengthM + 1, stepM: 1 });
  return validateDesign(openText(textOf(table), { heartlineM: design.tracks[0].train.heartlineM }).design);
}
