// Where things are in the editor's plot, in pixels from its top left corner.
import { sum } from 'd3-array';
import type { CurveName } from '../../../shared/sections';
import { atShare, type Range, shareOf } from '../../kit/range';
import type { CurveWindow } from './curveWindow';
import type { LaneName, Line } from './lines';

const LANE_GAP_PX = 5;
/** The first lane holds the curves that shape most. */
const LANE_WEIGHTS = [1.8, 1, 1];

export class Lane {
  constructor(
    readonly name: LaneName,
    readonly lines: Line[],
    readonly values: Range,
    readonly top: number,
    readonly height: number,
  ) {}

  yOf(value: number): number {
    return this.top + this.height * (1 - shareOf(this.values, value));
  }

  valueAt(y: number): number {
    return atShare(this.values, 1 - (y - this.top) / this.height);
  }
}

export class Plot {
  readonly places: Range;
  readonly lanes: Lane[];

  /** A lane with none of `lines` in it takes no room. */
  constructor(
    lines: Line[],
    window: CurveWindow,
    readonly width: number,
    readonly height: number,
  ) {
    const names = [...new Set(lines.map(({ lane }) => lane))];
    const totalWeight = sum(LANE_WEIGHTS.slice(0, names.length));
    const pxPerWeight = Math.max(1, height - LANE_GAP_PX * (names.length - 1)) / totalWeight;
    let top = 0;
    this.places = window.places;
    this.lanes = names.map((name, index) => {
      const own = lines.filter(({ lane }) => lane === name);
      const lane = new Lane(name, own, window[name], top, pxPerWeight * LANE_WEIGHTS[index]);
      top += lane.height + LANE_GAP_PX;
      return lane;
    });
  }

  xOf(place: number): number {
    return this.width * shareOf(this.places, place);
  }

  placeAt(x: number): number {
    return atShare(this.places, x / this.width);
  }

  laneAt(y: number): Lane | undefined {
    return this.lanes.find(({ top, height }) => y <= top + height + LANE_GAP_PX / 2) ?? this.lanes.at(-1);
  }

  laneOf(curve: CurveName): Lane | undefined {
    return this.lanes.find(({ lines }) => lines.some(({ name }) => name === curve));
  }
}

/** An SVG path through points. */
export const pathThrough = (points: [x: number, y: number][]): string =>
  points.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)},${y.toFixed(1)}`).join('');
