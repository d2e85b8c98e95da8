// The frame under each load, and the two combinations of them: trains running in a wind, and a storm with no train out.
import { BLOCK } from '../../core';
import { FORWARD, LEFT } from '../../geometry';
import type { Ground } from '../../site';
import { ACTIONS } from '../statics/BeamElement';
import type { FrameSolver, Response, Sweep } from '../statics/FrameSolver';
import { type Demand, peakOverWinds } from '../statics/utilisation';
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
    const moments = [0, 1, 2, 3, 4, 5].map((moment) => at + ACTIONS.moments + moment);
    return COMBINATIONS.map((combination) => {
      const calm = { train: combination.train, storm: 0 };
      const windMomentsOf = (wind: number): number[] =>
        moments.map((moment) => combination.storm * this.storms[wind].actions[moment]);
      const sizeOf = (action: number): number => this.sizeOf('actions', at + action, combination);
      return {
        thrustN: Math.max(0, this.extremeOf('actions', at + ACTIONS.axial, combination, -1)),
        axialN: sizeOf(ACTIONS.axial),
        shearN: this.resultantOf('actions', at + ACTIONS.shearUp, at + ACTIONS.shearSide, combination),
        torqueNm: sizeOf(ACTIONS.torque),
        momentsNm: moments.map((moment) => this.sizeOf('actions', moment, calm)),
        windMomentsNm: [windMomentsOf(0), windMomentsOf(1)],
      };
    });
  }

  deflectionOfM(node: number): number {
    const stormM = this.stormPeakOf('moves', [node * BLOCK, node * BLOCK + 1, node * BLOCK + 2]);
    return Math.max(...COMBINATIONS.map(({ train, storm }) => train * this.train.farthestM[node] + storm * stormM));
  }

  reactionsAt(fixing: number): Omit<LoadedFooter, 'placeM'> {
    const at = fixing * BLOCK;
    const worst = (of: (combination: Combination) => number): number => Math.max(0, ...COMBINATIONS.map(of));
    const level = (first: number): number => worst((each) => this.resultantOf('reactions', first, first + 2, each));
    return {
      deadN: -this.dead.reactions[at + 1],
      maxDownN: worst((each) => this.extremeOf('reactions', at + 1, each, -1)),
      maxUpN: worst((each) => this.extremeOf('reactions', at + 1, each, 1)),
      maxShearN: level(at),
      maxMomentNm: level(at + 3),
    };
  }

  /** Of the vector that some entries make, in a storm from the worst side. */
  private stormPeakOf(quantity: keyof Response, entries: number[]): number {
    const [a, b] = [this.storms[0][quantity], this.storms[1][quantity]];
    let [aa, bb, ab] = [0, 0, 0];
    for (const at of entries) {
      aa += a[at] * a[at];
      bb += b[at] * b[at];
      ab += a[at] * b[at];
    }
    return peakOverWinds(aa, bb, ab);
  }

  private resultantOf(quantity: Quantity, one: number, other: number, { train, storm }: Combination): number {
    const calm = { train, storm: 0 };
    const inCalm = Math.sqrt(this.sizeOf(quantity, one, calm) ** 2 + this.sizeOf(quantity, other, calm) ** 2);
    return inCalm + storm * this.stormPeakOf(quantity, [one, other]);
  }

  /** How far it goes in the direction of `sign`. */
  private extremeOf(quantity: Quantity, at: number, { train, storm }: Combination, sign: 1 | -1): number {
    const inWind = storm && storm * this.stormPeakOf(quantity, [at]);
    const moving = (sign > 0 ? this.train.greatest : this.train.least)[quantity][at];
    return sign * (this.dead[quantity][at] + train * moving) + inWind;
  }

  private sizeOf(quantity: Quantity, at: number, combination: Combination): number {
    return Math.max(this.extremeOf(quantity, at, combination, 1), this.extremeOf(quantity, at, combination, -1));
  }
}
