// Each editing aid on each section of some coasters with switches and moving track, and what must hold afterwards.
import { buildTrack } from '../../shared/build/buildTrack';
import { InputError } from '../../shared/core';
import { isJunction, lineTo, sectionsOf, switchOver, validateDesign } from '../../shared/design';
import { ASSIST_WORK } from '../../shared/host/work/assist';
import { finishedEdit } from '../../shared/tools/circuit/finishedEdit';
import { moveEnd } from '../../shared/tools/reshape/moveEnd';
import { section, straight, trackOf } from './designs';
import { backwardsRide, dropRide, swingRide } from './movingRides';
import { blockBrake, branch, circuitOf, launch, passingLoop, turn } from './networks';

const branchingRide = () =>
  circuitOf([
    launch(12),
    ...branch({ visits: 0 }, turn(40, 'left'), straight(20)),
    straight(20),
    ...passingLoop({}, straight(20), straight(20)),
    section('transferTable'),
    turn(180, 'right', 25),
    blockBrake(50),
    launch(8),
  ]);

const RIDES = { swingRide, backwardsRide, dropRide, branchingRide };

const assist = (operation) => (design, id) =>
  ASSIST_WORK.assist({ design, operation: { ...operation, ids: [id] } }).design;

/** These leave all the other rails where they were. */
const TRACING = {
  split: assist({ type: 'split', intoM: 6 }),
  toSpline: assist({ type: 'toSpline', isSmoothed: false }),
  smooth: assist({ type: 'toSpline', isSmoothed: true }),
  toForceCurves: assist({ type: 'toForceCurves' }),
  pin: assist({ type: 'pin' }),
  slack: assist({ type: 'slack' }),
  toConnector: assist({ type: 'toConnector' }),
};

const AIDS = {
  ...TRACING,
  autoBank: assist({ type: 'autoBank', lateralG: 0 }),
  byForce: assist({ type: 'shapeBy', way: 'force' }),
  replace: assist({ type: 'replace', piece: 'straight' }),
  moveEnd: (design, sectionId) => moveEnd(design, { sectionId, placeM: { x: 1, z: 1 }, isRelative: true }).design,
};

export const aidTrials = () =>
  Object.entries(RIDES).flatMap(([ride, make]) => {
    const design = make();
    return sectionsOf(design).flatMap((_, index) => Object.keys(AIDS).map((aid) => ({ ride, design, index, aid })));
  });

const junctionsOf = (design) => sectionsOf(design).flatMap((each) => (isJunction(each) ? each.id : []));
const layoutOf = ({ bones, network }) => [bones.isClosed, network.switches.length, network.buffers.length];

/** What is wrong after a trial, in words. An aid may refuse, with a reason. */
export function faultsOfTrial({ design, index, aid }) {
  const sections = sectionsOf(design);
  let after = design;
  try {
    after = validateDesign(finishedEdit(design, AIDS[aid](design, sections[index].id)).design);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
  const [was, { track, problem }] = [trackOf(design), buildTrack(after.tracks[0])];
  if (problem) return [`${problem.sectionId} cannot be built`];
  const isOnBranch = switchOver(sections, index) >= 0;
  const mustStay = (at) =>
    at !== index &&
    (aid in TRACING || (isOnBranch && !lineTo(sections, at).includes(index) && switchOver(sections, at) < 0));
  const moved = was.sections.filter(({ section: { id }, exitFrame }, at) => {
    const now = track.sections.find((each) => each.section.id === id);
    return mustStay(at) && !(now?.exitFrame.position.distanceTo(exitFrame.position) < 0.1);
  });
  return [
    ...(String(junctionsOf(after)) === String(junctionsOf(design)) ? [] : ['its junctions have changed']),
    ...(String(layoutOf(track)) === String(layoutOf(was)) ? [] : ['its rails join up differently']),
    ...moved.map(({ label }) => `${label} has moved`),
  ];
}
