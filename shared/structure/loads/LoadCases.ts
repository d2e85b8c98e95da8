// The frame under each load, and the two combinations of them: trains running in a wind, and a storm with no train out.
import { BLOCK } from '../../core';
import { FORWARD, LEFT } from '../../geometry';
import type { Ground } from '../../site';
import { ACTIONS } from '../statics/BeamElement';
import { type FrameSolver, moveOfM, type Response, type Sweep } from '../statics/FrameSolver';
import type { Demand } from '../statics/utilisation';
import { stormLoadsOf, WINDS_MPS, weightsOf } from './steadyLoads';
import type { LoadedFooter } from './structureLoads';

interface Combination {
  train: number;
  storm: number;
}

const COMBINATIONS: Combination[] = [
  { train: 1, storm: (WINDS_MPS.running / WINDS_MPS.storm) ** 2 },
  { train: 0, storm: 1 },
];

type Quantity = 'actions' | 'reactions';

export class LoadCases {
  private readonly dead: Response;
  /** Towards the east and the south. */
  private readonly storms: Response[];

  constructor(
    solver: FrameSolver,
    ground: Ground,
    private readonly train: Sweep,
  ) {
    const { framework } = solver;
    this.dead = solver.respond([], weightsOf(framework));
    this.storms = [LEFT, FORWARD].map((way) => solver.respond([], stormLoadsOf(framework, ground, way)));
  }

  /** One for each combination. */
  demandsOn(element: number): Demand[] {
    const at = element * ACTIONS.count;
    return COMBINATIONS.map((combination) => {
      const sizeOf = (action: number): number => this.sizeOf('actions', at + action, combination);
      return {
        thrustN: Math.max(0, this.extremeOf('actions', at + ACTIONS.axial, combination, -1)),
        axialN: sizeOf(ACTIONS.axial),
        shearN: Math.hypot(sizeOf(ACTIONS.shearUp), sizeOf(ACTIONS.shearSide)),
        torqueNm: sizeOf(ACTIONS.torque),
        momentsNm: [0, 1, 2, 3, 4, 5].map((moment) => sizeOf(ACTIONS.moments + moment)),
      };
    });
  }

  deflectionOfM(node: number): number {
    const stormM = Math.hypot(...this.storms.map(({ moves }) => moveOfM(moves, node)));
    return Math.max(...COMBINATIONS.map(({ train, storm }) => train * this.train.farthestM[node] + storm * stormM));
  }

  reactionsAt(fixing: number): Omit<LoadedFooter, 'placeM'> {
    const at = fixing * BLOCK;
    const worst = (of: (combination: Combination) => number): number => Math.max(0, ...COMBINATIONS.map(of));
    const level = (first: number): number =>
      worst((each) => Math.hypot(this.sizeOf('reactions', first, each), this.sizeOf('reactions', first + 2, each)));
    return {
      deadN: -this.dead.reactions[at + 1],
      maxDownN: worst((each) => this.extremeOf('reactions', at + 1, each, -1)),
      maxUpN: worst((each) => this.extremeOf('reactions', at + 1, each, 1)),
      maxShearN: level(at),
      maxMomentNm: level(at + 3),
    };
  }

  /** How far it goes in the direction of `sign`. A wind at θ gives a·cos θ + b·sin θ, which peaks at √(a² + b²). */
  private extremeOf(quantity: Quantity, at: number, { train, storm }: Combination, sign: 1 | -1): number {
    const a = this.storms[0][quantity][at];
    const b = this.storms[1][quantity][at];
    const moving = (sign > 0 ? this.train.greatest : this.train.least)[quantity][at];
    return sign * (this.dead[quantity][at] + train * moving) + storm * Math.sqrt(a * a + b * b);
  }

  private sizeOf(quantity: Quantity, at: number, combination: Combination): number {
    return Math.max(this.extremeOf(quantity, at, combination, 1), this.extremeOf(quantity, at, combination, -1));
  }
}
