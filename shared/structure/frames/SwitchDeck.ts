// Where the deck stands on which a switch's table slides. It is drawn, loaded and kept clear of supports from this.

import { Matrix4, Vector3 } from 'three';
import { evenSteps } from '../../core';
import type { RailEnd } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { Ground } from '../../site';
import { piecesOf } from '../rails/occupiedSpans';
import type { StyledRails, SwitchTable } from '../rails/switchTables';
import { type Gauge, gaugeOf } from './gauge';
import { type Bearer, footOf, type Member, type Members } from './member';

/** Depths, from the spine outwards: the table's cross beams, and the slideways that they run on. */
export const DECK_M = { tie: 0.25, slideway: 0.3, post: 0.3 };

const BAY_M = 3.5;
const INSET_M = 0.4;
const MARGIN_M = 0.5;
/** The floor is in the way as planks of this width, side by side. */
const PLANK_M = 0.5;
const FULL_SIZE = new Vector3(1, 1, 1);
const UPSIDE_DOWN = new Matrix4().makeRotationZ(Math.PI);

export interface DeckBay {
  /** On the way that is further towards its spine, which the deck follows. It is on the gauge's axes. */
  place: { matrix: Matrix4; distanceM: number };
  /** Where the other way is on those axes, with the table set for the main line. */
  other: Vector3;
  otherM: number;
}

const originOf = ({ matrix }: DeckBay['place']): Vector3 => new Vector3().setFromMatrixPosition(matrix);
const onAxesOf = ({ matrix }: DeckBay['place'], point: Vector3): Vector3 => point.applyMatrix4(matrix.clone().invert());

function baysOf({ bones, train }: StyledRails, { heels, lengthM, motion }: SwitchTable): DeckBay[] {
  const placeOn = ({ atM, inward }: RailEnd, intoM: number, shift: Vector3): DeckBay['place'] => {
    const distanceM = atM + inward * intoM;
    const { position, orientation } = frameAt(bones, distanceM, new Frame());
    const matrix = new Matrix4().compose(position.sub(shift), orientation, FULL_SIZE);
    return { matrix: train.heartlineM < 0 ? matrix.multiply(UPSIDE_DOWN) : matrix, distanceM };
  };
  const betweenM = lengthM - 2 * INSET_M;
  const pairs = evenSteps(betweenM, piecesOf(betweenM, BAY_M)).map((intoM) => [
    placeOn(heels.main, INSET_M + intoM, new Vector3()),
    placeOn(heels.branch, INSET_M + intoM, new Vector3(...motion.shiftM)),
  ]);
  const bayOf = ([place, other]: DeckBay['place'][]): DeckBay => ({
    place,
    other: onAxesOf(place, originOf(other)),
    otherM: other.distanceM,
  });
  const isBranchLower = bayOf(pairs[pairs.length - 1]).other.y < -0.05;
  return pairs.map((pair) => bayOf(isBranchLower ? pair.toReversed() : pair));
}

/** Members are given whether or not there is room for them. */
export class SwitchDeck {
  readonly gauge: Gauge;
  readonly bays: DeckBay[];
  /** On the bays' axes: its two sides, and its floor. */
  readonly edgesM: number[];
  readonly floorM: number;

  constructor(
    track: StyledRails,
    readonly table: SwitchTable,
    private readonly ground: Ground,
  ) {
    this.gauge = gaugeOf(track.train, track.trackStyle);
    this.bays = baysOf(track, table);
    const [{ place }] = this.bays;
    const travelM = onAxesOf(place, originOf(place).add(new Vector3(...table.motion.shiftM))).x;
    const reachesM = this.bays.flatMap(({ other }) => [0, other.x, travelM, other.x + travelM]);
    const spareM = this.gauge.trackM + MARGIN_M;
    this.edgesM = [Math.min(...reachesM) - spareM, Math.max(...reachesM) + spareM];
    this.floorM = -this.gauge.deckM - DECK_M.tie - DECK_M.slideway;
  }

  /** From one side to the other, at a height above the floor. */
  across({ place }: DeckBay, widthM: number, aboveM = 0): Member {
    const [from, to] = this.edgesM.map((xM) => new Vector3(xM, this.floorM + aboveM, 0).applyMatrix4(place.matrix));
    return { from, to, widthM };
  }

  slideway(bay: DeckBay): Member {
    return this.across(bay, DECK_M.slideway, DECK_M.slideway / 2);
  }

  /** Every other bay has two, as has the last. */
  posts(bay: DeckBay): Member[] {
    if (this.bays.indexOf(bay) % 2 === 1 && bay !== this.bays.at(-1)) return [];
    const { from, to } = this.across(bay, 0);
    return [from, to].map((head) => ({ from: head, to: footOf(head, this.ground), widthM: DECK_M.post }));
  }

  members(): Members {
    const floor = this.bays.slice(1).flatMap((bay, index) => {
      const [start, end] = [this.bays[index], bay].map((each) => this.across(each, PLANK_M));
      return evenSteps(1, BAY_M / PLANK_M).map((share) => ({
        from: start.from.clone().lerp(end.from, share),
        to: start.to.clone().lerp(end.to, share),
        widthM: PLANK_M,
      }));
    });
    const slideways = this.bays.map((bay) => this.slideway(bay));
    return { legs: this.bays.flatMap((bay) => this.posts(bay)), beams: [...slideways, ...floor] };
  }

  bearers(): Bearer[] {
    return this.bays.map((bay) => ({
      heldM: [bay.place.distanceM, bay.otherM],
      legs: this.posts(bay),
      beams: [this.slideway(bay)],
    }));
  }
}
