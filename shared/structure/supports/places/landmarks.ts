// Places that supports are counted from. Each depends only on the track near it, so an edit elsewhere moves none.
import { type Bones, FORWARD, Frame, frameAt, type Span, UP } from '../../../geometry';

const SAMPLE_M = 2;
/** A crest or a valley has at least this slope this far to either hand. */
const FLANK = { sine: 0.04, offM: 6 };
/** The lines of a grid on the plan. They are off round figures, along which track often runs. */
const GRID = { cellM: 70, offsetM: 23.7 };
/** A crossing of the grid counts only this far from other landmarks. */
const GRID_APART_M = 30;

export interface Landmark {
  distanceM: number;
  /** A support stands right there. Otherwise it is half way between two. */
  isHeld: boolean;
}

/** Where a measure of the track passes a whole number. */
function crossingsOf({ startM, endM }: Span, measureAt: (distanceM: number) => number): number[] {
  const crossingsM: number[] = [];
  let before = measureAt(startM);
  for (let fromM = startM; fromM < endM; fromM += SAMPLE_M) {
    const toM = Math.min(endM, fromM + SAMPLE_M);
    const after = measureAt(toM);
    const whole = Math.floor(Math.max(before, after));
    if (Math.floor(before) !== Math.floor(after))
      crossingsM.push(fromM + ((toM - fromM) * (whole - before)) / (after - before));
    before = after;
  }
  return crossingsM;
}

/** The top of an inversion is held at its shoulders, as real loops are. */
export function crestsAndValleysOf(bones: Bones, span: Span): Landmark[] {
  const frame = new Frame();
  const slopeAt = (atM: number): number => frameAt(bones, atM, frame).axis(FORWARD).y;
  const hasFlanks = (atM: number): boolean => {
    if (atM - FLANK.offM < span.startM || atM + FLANK.offM > span.endM) return false;
    const [before, after] = [slopeAt(atM - FLANK.offM), slopeAt(atM + FLANK.offM)];
    return before * after < 0 && Math.min(Math.abs(before), Math.abs(after)) > FLANK.sine;
  };
  return crossingsOf(span, (atM) => slopeAt(atM) / 2)
    .filter(hasFlanks)
    .map((distanceM) => ({ distanceM, isHeld: frameAt(bones, distanceM, frame).axis(UP).y > -0.5 }));
}

/** Long track with no hills has only its place in the park to go by. */
export function gridCrossingsOf(bones: Bones, span: Span, others: readonly Landmark[]): Landmark[] {
  const frame = new Frame();
  const crossingsM = (['x', 'z'] as const)
    .flatMap((axis) =>
      crossingsOf(span, (atM) => (frameAt(bones, atM, frame).position[axis] - GRID.offsetM) / GRID.cellM),
    )
    .sort((a, b) => a - b);
  const takenM = [span.startM, span.endM, ...others.map(({ distanceM }) => distanceM)];
  return crossingsM
    .filter((atM, index) => index === 0 || atM - crossingsM[index - 1] > GRID_APART_M)
    .filter((atM) => takenM.every((otherM) => Math.abs(atM - otherM) > GRID_APART_M))
    .map((distanceM) => ({ distanceM, isHeld: false }));
}
