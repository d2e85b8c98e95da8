// Exports designs as bare splines, opens them again, and tells how the two rides differ.
import { rideDesign } from '../../shared/analysis/report/report';
import { wrap } from '../../shared/core/math/scalar';
import { validateDesign } from '../../shared/design/document/schema';
import { insertSections, sectionsOf } from '../../shared/design/edits/edits';
import { ratedLaunch } from '../../shared/dynamics/devices/launch';
import { closeCircuit } from '../../shared/tools/circuit/closeCircuit';
import { addPiece } from '../../shared/tools/pieces/addPiece';
import { device, section, straight } from './designs';
import { layoutRecipes, openLayout } from './openLayouts';
import { openText, splineTable, textOf } from './splineCsv';

const errorsOf = ({ summary }) => summary.findings.filter(({ severity }) => severity === 'error');

/** The speed with the middle of the train at each metre of the lap. */
function speedsOf({ run, track, train }) {
  const speedsMps = [];
  run.frontM.forEach((frontM, step) => {
    const middleM = wrap(frontM - ((train.cars - 1) * train.carLengthM) / 2, track.bones.lengthM);
    speedsMps[Math.floor(middleM)] = run.speedMps[step];
  });
  return speedsMps;
}

export function reopened(design, { fromM = 0, textFor } = {}) {
  const source = rideDesign(design.tracks[0], { operation: { trains: 1 } });
  const toM = fromM + source.track.bones.lengthM + 1;
  const text = textFor?.(source.track) ?? textOf(splineTable(source.track, { fromM, toM, stepM: 1 }));
  const opened = openText(text, { heartlineM: source.train.heartlineM });
  const report = rideDesign(validateDesign(opened.design).tracks[0]);
  const [wanted, got] = [source, report].map(speedsOf);
  const gapsMps = wanted.flatMap((speedMps, atM) => {
    const gotMps = got[Math.floor(wrap(atM - fromM, source.track.bones.lengthM))];
    return gotMps === undefined ? [] : gotMps - speedMps;
  });
  const known = new Set(errorsOf(source).map(({ rule }) => rule));
  return {
    source,
    report,
    opened,
    newErrors: errorsOf(report).filter(({ rule }) => !known.has(rule)),
    speedGapMps: Math.sqrt(gapsMps.reduce((sum, gapMps) => sum + gapMps ** 2, 0) / gapsMps.length),
  };
}

/** What follows the first pieces: nothing, a brake and a drop, or a second launch; and then more pieces. */
function withSecondHalf({ design, end }, kind, pieces) {
  const sections = {
    brake: () => [
      straight(Math.ceil(end.speedMps ** 2 / 10) + 16, device('brake', { speedMps: 5 })),
      section('drop', { heightM: end.heightM - 4 }),
    ],
    launch: () => [straight(60, device('launch', ratedLaunch(design.tracks[0].train, end.speedMps + 10, 1)))],
  };
  if (!kind || Math.abs(end.slope) > 0.01 || (kind === 'brake' && end.heightM < 12)) return design;
  return pieces.reduce(
    (longer, piece) => addPiece(longer, { piece, side: 'left', index: sectionsOf(longer).length }),
    insertSections(design, sectionsOf(design).length, sections[kind]()),
  );
}

/** Seeded layouts on rails, closed by the app, that get round. */
export function* seededCircuits(count, seed) {
  for (const [index, recipe] of layoutRecipes(count, seed).entries()) {
    const kind = [null, 'brake', 'launch'][index % 3];
    const layout = openLayout(kind ? { ...recipe, lastCurve: null } : recipe);
    const design = validateDesign(closeCircuit(withSecondHalf(layout, kind, ['turn', 'hill'])).design);
    const { run, track } = rideDesign(design.tracks[0], { endsAtRollback: true });
    if (run.outcome === 'completed' && track.bones.isClosed) yield design;
  }
}
