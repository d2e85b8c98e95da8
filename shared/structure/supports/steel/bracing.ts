// Ties and diagonals between the legs of a steel support.
import { type Beam, nodeOn, type SupportNode } from '../support';
import type { Draft } from './Draft';

/** No leg is longer than this between braces, unless it has as many bays as it may. */
const LONGEST_FREE_M = 27;
const MOST_BAYS = 16;
/** Legs that are closer than this all but touch, and a tie would add nothing. */
const NARROWEST_M = 1.3;

export interface Bracing {
  bayM: number;
  /** With fewer bays than this it has only ties. */
  diagonalsFrom: number;
  /** The tops of the legs are apart, and joined by other beams. */
  hasOpenTop?: boolean;
}

/** One size for all of a support's braces, which the longest of them decides. */
const braceRadiusOf = (heightM: number): number => (heightM < 25 ? 0.08 : heightM < 45 ? 0.105 : 0.135);

/** Each leg runs from its top to its footer. Three or more are in order round the support. */
export function addBracing(draft: Draft, legs: Beam[], { bayM, diagonalsFrom, hasOpenTop }: Bracing): void {
  if (draft.isBlocked) return;
  const topM = Math.min(...legs.map(({ from }) => from.y));
  const heightM = topM - Math.max(...legs.map(({ to }) => to.y));
  const bays = Math.min(MOST_BAYS, Math.max(1, Math.round(heightM / bayM)));
  const nodeAt = (leg: Beam, level: number): SupportNode =>
    level === 0 || level === bays
      ? leg.ends[level / bays]
      : nodeOn(leg, (leg.from.y - topM + (heightM * level) / bays) / (leg.from.y - leg.to.y));
  const levels = Array.from({ length: bays + 1 }, (_, level) => legs.map((leg) => nodeAt(leg, level)));
  const faces = legs.length === 2 ? [[0, 1]] : legs.map((_, leg) => [leg, (leg + 1) % legs.length]);
  const join = (from: SupportNode, to: SupportNode): boolean => draft.brace(from, to, braceRadiusOf(heightM)) !== null;

  let [freeBays, mostFreeBays] = [1, 1];
  let tiedAbove = faces.map(([one, other]) => hasOpenTop === true && levels[0][one] !== levels[0][other]);
  for (let level = 1; level <= bays; level++) {
    const [above, here] = [levels[level - 1], levels[level]];
    const isWide = ([one, other]: number[]): boolean => here[one].place.distanceTo(here[other].place) > NARROWEST_M;
    const tied = faces.map((face) => level === bays || (isWide(face) && join(here[face[0]], here[face[1]])));
    for (const [index, face] of faces.entries()) {
      const [high, low] = (level + index) % 2 === 0 ? face : face.toReversed();
      if (bays >= diagonalsFrom && tiedAbove[index] && tied[index]) join(above[high], here[low]);
    }
    freeBays = tied.includes(true) ? 1 : freeBays + 1;
    [mostFreeBays, tiedAbove] = [Math.max(mostFreeBays, freeBays), tied];
  }
  if (bays < MOST_BAYS && (mostFreeBays * heightM) / bays > LONGEST_FREE_M) draft.block();
}

/** From the root of an arm under the track, down to a leg, so that the arm works as one side of a triangle. */
export function addKnee(draft: Draft, root: SupportNode | undefined, leg: Beam): void {
  if (!root || draft.stance.lie === 'hanging') return;
  const [armM, legM] = [root.place.distanceTo(leg.from), leg.from.distanceTo(leg.to)];
  if (armM > 1.5 && legM > 1.5 * armM) draft.brace(root, nodeOn(leg, armM / legM), 0.135, 'leg');
}
