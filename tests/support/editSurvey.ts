// Seeded edits of up to ±10% to one number in an early section of a circuit, and what comes of each.
import fc from 'fast-check';
import { rideTrack } from '../../shared/analysis/report/report';
import { BuildCache } from '../../shared/build/buildCache';
import { buildTrack } from '../../shared/build/buildTrack';
import { sectionsOf } from '../../shared/design/edits/edits';
import { parametersOf, withValues } from '../../shared/tools/solve/parameters';
import { frameOf } from './designs';
import { forceStepAt, joinsOf } from './joins';

export const CIRCUITS = [
  'firecrest',
  'long-horizon',
  'featherweight',
  'slingshot',
  'nightjar',
  'plumb-line',
  'timber-run',
  'kingfisher',
  'whirligig',
];

/** Of the first third of the sections. A share of nothing is nothing, so numbers that are 0 are left out. */
function earlyParameters(design) {
  const early = sectionsOf(design).slice(0, Math.ceil(sectionsOf(design).length / 3));
  return early.flatMap(parametersOf).filter(({ start }) => start !== 0);
}

function gapM({ bones }) {
  const open = { bones: { ...bones, isClosed: false } };
  return frameOf(open, bones.lengthM).position.distanceTo(frameOf(open, 0).position);
}

export function* surveyEdits(design, seed, count) {
  const cache = new BuildCache();
  const edits = fc.tuple(fc.constantFrom(...earlyParameters(design)), fc.integer({ min: -1000, max: 1000 }));
  for (const [parameter, share] of fc.sample(fc.noBias(edits), { seed, numRuns: count })) {
    const value = Math.min(parameter.max, Math.max(parameter.min, parameter.start * (1 + share / 10_000)));
    const [edited] = withValues(design, [parameter], [value]).tracks;
    const { track, problem } = buildTrack(edited, cache);
    const { outcome, findings } = rideTrack(edited, track, problem, { site: design.site }).summary;
    yield {
      edit: `${parameter.sectionId} ${parameter.key} ${share / 100}%`,
      gapM: gapM(track),
      stepG: Math.max(...joinsOf(track).map((atM) => forceStepAt(track, atM, edited.train.heartlineM))),
      outcome,
      errors: findings.filter(({ severity }) => severity === 'error'),
    };
  }
}
