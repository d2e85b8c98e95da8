// Sizes a coaster's track and supports for their loads, and works out what each then carries.
import { BLOCK, GRAVITY_MPS2 } from '../../core';
import { greatestWheelLoadN, type Run, trainMassKg } from '../../dynamics';
import type { Ground } from '../../site';
import { TRACK_CROSS_SECTIONS } from '../outlines/track';
import { FrameSolver, moveOfM } from '../statics/FrameSolver';
import type { Support, SupportedTrack } from '../supports/support';
import { bucklingLengthsOf } from './bucklingLengths';
import { CoasterFrame } from './CoasterFrame';
import { LoadCases } from './LoadCases';
import { resultsOf } from './results';
import { type Demands, growOverloaded, type HasRoom, resizeAll, sizeGroupsOf } from './sizing';
import type { DeflectedShape, StructureLoads } from './structureLoads';
import { type TrainPlace, trainPlacesOf } from './trainLoads';

const TRAIN_SPACING_M = 2;
/** The first rounds of sizing only have to come close, so they take every third place of the train. */
const ROUGH = { rounds: 2, every: 3 };
const MOST_ROUNDS = 8;
/** A force below this share of the train's weight is followed no farther. */
const NEGLIGIBLE_SHARES = { rough: 0.02, fine: 0.01 };
/** A deflected shape holds the nodes that move by this share of its greatest move. */
const NOTICEABLE_SHARE = 0.03;

export interface Loading {
  /** With the train that made the runs. */
  track: SupportedTrack;
  supports: readonly Support[];
  runs: readonly Run[];
  ground: Ground;
  hasRoom: HasRoom;
}

export interface LoadedFrame {
  /** Its elements have the profiles that were chosen. */
  frame: CoasterFrame;
  trainPlaces: TrainPlace[];
  loads: StructureLoads;
}

function shapeOf(
  ridden: NonNullable<TrainPlace['ridden']>,
  moves: Float64Array,
  moved: readonly number[],
): DeflectedShape {
  const farthestM = moved.reduce((most, node) => Math.max(most, moveOfM(moves, node)), 0);
  const nodes = Uint32Array.from(moved.filter((node) => moveOfM(moves, node) > NOTICEABLE_SHARE * farthestM));
  const movesM = new Float32Array(3 * nodes.length);
  for (let at = 0; at < movesM.length; at++) movesM[at] = moves[nodes[Math.floor(at / 3)] * BLOCK + (at % 3)];
  return { ...ridden, nodes, movesM };
}

/**
 * A stiffer beam draws more load, so sizes and loads are settled by turns. After the rough rounds a size can only grow,
 * which brings that to an end. The results are always those of the final sizes.
 */
export function loadStructure({ track, supports, runs, ground, hasRoom }: Loading): LoadedFrame {
  const frame = new CoasterFrame(track, supports);
  const solver = new FrameSolver(frame.framework);
  const [groups, lengthsM] = [sizeGroupsOf(frame, hasRoom), bucklingLengthsOf(frame)];
  const trainPlaces = trainPlacesOf(frame, runs, TRAIN_SPACING_M);
  const trainN = GRAVITY_MPS2 * trainMassKg(track.train);

  for (let round = 1; ; round++) {
    const isRough = round <= ROUGH.rounds;
    const places = trainPlaces.filter((_, index) => !isRough || index % ROUGH.every === round % ROUGH.every);
    const shapes: DeflectedShape[] = [];
    const train = solver.factorise().sweep(
      places.map(({ loads }) => loads),
      trainN * NEGLIGIBLE_SHARES[isRough ? 'rough' : 'fine'],
      (index, moves, moved) => {
        const { ridden } = places[index];
        if (ridden && !isRough) shapes.push(shapeOf(ridden, moves, moved));
      },
    );
    const cases = new LoadCases(solver, ground, train);
    const carried = new Map(frame.framework.elements.map((element, index) => [element, cases.demandsOn(index)]));
    const demands: Demands = {
      on: (element) => carried.get(element) ?? [],
      bucklingLengthM: (element) => lengthsM.get(element) ?? element.lengthM,
    };
    if (isRough) resizeAll(groups, demands);
    if (isRough || (round < MOST_ROUNDS && growOverloaded(groups, demands))) continue;
    const { halfGaugeM } = TRACK_CROSS_SECTIONS[track.trackStyle];
    const maxWheelLoadN = Math.max(
      0,
      ...runs.map((run) => greatestWheelLoadN(track.bones, run, track.train, halfGaugeM)),
    );
    const endsEarly = runs.some(({ outcome }) => outcome !== 'completed');
    return { frame, trainPlaces, loads: { ...resultsOf(frame, cases, demands), maxWheelLoadN, endsEarly, shapes } };
  }
}
