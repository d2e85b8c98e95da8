// Replaces sections of any kind by force sections with the same rails.
import { Quaternion } from 'three';
import {
  BuildCache,
  type BuiltSection,
  buildTrack,
  lineThrough,
  measureSpeeds,
  type PlainLine,
  rowFromLead,
  type Track,
  TrackBuilder,
} from '../../../build';
import { betweenSorted, evenSteps, InputError, phrase, quoted } from '../../../core';
import {
  createSection,
  type Design,
  designTrainOf,
  replaceSections,
  sectionsOf,
  type TrackDesign,
} from '../../../design';
import { middleRow, trainLengthM } from '../../../dynamics';
import { Frame, frameAt, type Span } from '../../../geometry';
import { checkArePlain } from '../../checks/plainSections';
import { designRideOver } from '../../pinning/pinSpeeds';
import { withTurnBackPins } from '../../pinning/turnBackPins';
import { replacedByDrafts } from '../splitSection';
import { devicesWithin } from '../toSpline';
import { clockOf, draftForces, type Original } from './draftForces';
import { missesOf, type Rails } from './misses';
import { type ForceDraft, type Model, type Tuned, tuned } from './tuning';

/** An early keyframe of a longer section would swing its far end about too much to be edited. */
const LONGEST_PART_S = 10;
const SHORTEST_M = 1;
/** Below this a train is hardly moving, and below the next the least change of force bends the track sharply. */
const STOPPED_MPS = 1.5;
const SLOW_MPS = 8;
const FURTHEST_M = { stray: 0.1, later: 0.05 };

interface Part {
  built: BuiltSection;
  original: Original;
  fit: Tuned;
}

const railsOf = ({ bones }: Track, { startM, endM }: Span, exit: Frame): Rails => ({
  lengthM: endM - startM,
  frameAt: (intoM) => frameAt(bones, startM + intoM, new Frame()),
  exit,
});

const slowestMps = ({ rails, speeds }: Original): number =>
  speeds.speedsMps.reduce(
    (least, speedMps, index) => (speeds.placesM[index] <= rails.lengthM ? Math.min(least, speedMps) : least),
    Infinity,
  );

const neverThrough = ({ label }: BuiltSection): InputError =>
  new InputError(`The train never gets through ${quoted(label)}, so it has no forces to follow.`);

function cannotFollow({ label }: BuiltSection, original: Original): InputError {
  const speed = { value: slowestMps(original), unit: 'm/s' } as const;
  return new InputError(
    speed.value < SLOW_MPS
      ? phrase`The train slows to ${speed} in ${quoted(label)}, too slow for forces to steer it. Leave that part out.`
      : `Force curves cannot follow ${quoted(label)} closely enough. Smooth it, or split it, and try again.`,
  );
}

/** On the heartline. The ends of sections are known exactly, where bones would blur them. */
function jointAt(design: TrackDesign, track: Track, distanceM: number): Frame {
  const exact = track.sections.find(({ endM }) => endM === distanceM)?.exitFrame.clone();
  return exact ?? frameAt(track.bones, distanceM, new Frame()).raise(design.designedFor.heartlineM);
}

function partsOf(design: TrackDesign, { track, index, isBackwards }: PlainLine): Part[] {
  const built = track.sections[index];
  const train = designTrainOf(design);
  const [row, { heartlineM }] = [middleRow(train), design.designedFor];
  const lastPinned = track.sections.slice(0, index + 1).findLastIndex(({ section }) => section.pin);
  const ride = designRideOver(design, track, index, lastPinned, built.endM + trainLengthM(train) + 5);
  const originalOver = (span: Span): Original => {
    const speeds = measureSpeeds(ride, { ...built, ...span }, rowFromLead(train, row, isBackwards));
    const rails = railsOf(track, span, jointAt(design, track, span.endM));
    if (!speeds || speeds.placesM[speeds.placesM.length - 1] < rails.lengthM - SHORTEST_M) throw neverThrough(built);
    return { rails, entry: jointAt(design, track, span.startM).raise(-heartlineM), heartlineM, speeds };
  };
  const whole = originalOver(built);
  if (slowestMps(whole) < STOPPED_MPS) throw cannotFollow(built, whole);

  const { placesM, timesS } = clockOf(whole);
  const durationS = timesS[timesS.length - 1];
  // The train may stop just at the end, and then never leaves.
  if (!(durationS <= (2 * whole.rails.lengthM) / STOPPED_MPS)) throw cannotFollow(built, whole);
  const cutsM = evenSteps(durationS, Math.ceil(durationS / LONGEST_PART_S))
    .slice(1, -1)
    .map((timeS) => built.startM + betweenSorted(timesS, placesM, timeS));
  return [built.startM, ...cutsM].map((startM, part) => {
    const span = { startM, endM: cutsM.at(part) ?? built.endM };
    const [original, devices] = [originalOver(span), devicesWithin([built], span)];
    // A device needs its length, whatever it is set to later.
    const over = devices.length > 0 ? 'distance' : 'time';
    const fit = draftForces(
      original,
      createSection('force', { name: built.section.name, devices, row, over }) as ForceDraft,
    );
    if (!fit) throw cannotFollow(built, original);
    return { built, original, fit };
  });
}

/** As far as the section at `index`, with nothing yet bent to meet a later pin. */
function builtTo(design: TrackDesign, index: number, cache: BuildCache): Track | null {
  const builder = new TrackBuilder(design, cache);
  const problem = builder.addAll(
    design.sections.with(index, { ...design.sections[index], isSlack: undefined }),
    index + 1,
  );
  const track = builder.finish();
  return track?.sections[index] && problem?.sectionId !== design.sections[index].id ? track : null;
}

/** Rails that start at `from`, turned about the vertical and shifted to start at `to`. */
function carried({ lengthM, frameAt: frameOn, exit }: Rails, from: Frame, to: Frame): Rails {
  const { y, w } = to.orientation.clone().multiply(from.orientation.clone().conjugate());
  const turn = new Quaternion(0, y, 0, w).normalize();
  const carry = (frame: Frame): Frame => {
    frame.position.sub(from.position).applyQuaternion(turn).add(to.position);
    frame.orientation.premultiply(turn);
    return frame;
  };
  return { lengthM, frameAt: (intoM) => carry(frameOn(intoM)), exit: carry(exit.clone()) };
}

/** Tunes the force section at `index` against the builder itself. It makes up for what those before it have missed. */
function settled(design: Design, index: number, { built, original, fit }: Part, cache: BuildCache): Design {
  const [track] = design.tracks;
  const section = track.sections[index];
  const withCurves = ({ verticalG, lateralG, rollRate }: ForceDraft): Design =>
    replaceSections(design, [{ ...section, ...{ verticalG, lateralG, rollRate } }]);
  const lastPinned = track.sections.slice(0, index + 1).findLastIndex(({ pin }) => pin);
  // Slack that bends before it carries it along afterwards.
  const isCarried = track.sections.slice(Math.max(0, lastPinned), index).some(({ isSlack }) => isSlack);
  const model: Model = (draft) => {
    const laid = builtTo(withCurves(draft).tracks[0], index, cache);
    if (!laid) return null;
    const own = laid.sections[index];
    const rails = railsOf(laid, own, own.exitFrame);
    const entry = jointAt(track, laid, own.startM).raise(-original.heartlineM);
    return missesOf(isCarried ? carried(rails, entry, original.entry) : rails, original.rails);
  };
  const nearFrom = (start: Tuned | null): Tuned | null => {
    const near = start && tuned(start.draft, model, { columns: start.columns });
    return near && near.misses.strayM <= FURTHEST_M.stray && near.misses.laterM <= FURTHEST_M.later ? near : null;
  };
  // On a tight bend, a row that sits off the middle of its car can need more keyframes than the draft did.
  const result = nearFrom(fit) ?? nearFrom(draftForces(original, fit.draft, true));
  if (!result) throw cannotFollow(built, original);
  return withCurves(result.draft);
}

/** Each section becomes one force section, or several if it is long. */
export function toForceCurves(given: Design, ids: readonly string[]): Design {
  checkArePlain(given, ids);
  const sections = sectionsOf(given);
  const indices = sections.flatMap(({ id, kind }, index) => (ids.includes(id) && kind !== 'force' ? [index] : []));
  if (indices.length === 0) throw new InputError('The selection is made of force sections already.');
  const design = withTurnBackPins(given, undefined, indices);
  const { track } = buildTrack(design.tracks[0]);
  if (!track || !indices.every((index) => track.sections[index]?.endM - track.sections[index]?.startM >= SHORTEST_M))
    throw new InputError('Only track that is built can become force curves.');

  const parts = indices.map((index) => {
    const line = track.network ? lineThrough(design.tracks[0], index) : { track, index, isBackwards: false };
    if (!line) throw neverThrough(track.sections[index]);
    return partsOf(design.tracks[0], line);
  });
  const drafted = parts.reduce(
    (next, own, order) =>
      replacedByDrafts(
        next,
        track.bones,
        [track.sections[indices[order]]],
        own.map(({ fit }) => fit.draft),
      ),
    design,
  );
  const cache = new BuildCache();
  let [converted, added] = [drafted, 0];
  for (const [order, own] of parts.entries()) {
    for (const [offset, part] of own.entries())
      converted = settled(converted, indices[order] + added + offset, part, cache);
    added += own.length - 1;
  }
  return converted;
}
