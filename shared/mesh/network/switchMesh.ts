// A switch's deck and the table that slides on it, and the buffer stop at the end of a branch.
import { Vector3 } from 'three';
import { evenSteps } from '../../core';
import type { RailEnd } from '../../dynamics';
import type { SwitchTable } from '../../structure';
import { BOTH_SIDES, type MeshFrame } from '../builder/MeshBuilder';
import { slab } from '../builder/outlines';
import { pointAt, TrackSpan } from '../builder/TrackSpan';
import type { NetworkTrack } from './movingSpans';
import type { Steelwork } from './Steelwork';

const BAY_M = 3.5;
const INSET_M = 0.4;
/** Depths, from the spine outwards: the table's cross beams, and the slideways that they run on. */
const TIE_M = 0.25;
const SLIDEWAY_M = 0.3;
const MARGIN_M = 0.5;

/** The way that is further towards its spine, which the deck follows, and where the other then is on its axes. */
interface Bay {
  place: MeshFrame;
  other: Vector3;
}

/** With the table set for the main line. */
function baysOf({ bones, train }: NetworkTrack, { heels, lengthM, spans, motion }: SwitchTable): Bay[] {
  const trackSpan = new TrackSpan(bones, spans.main, train.heartlineM < 0);
  const placeOn = ({ atM, inward }: RailEnd, intoM: number): MeshFrame => trackSpan.placeAt(atM + inward * intoM);
  const shift = new Vector3(...motion.shiftM);
  const betweenM = lengthM - 2 * INSET_M;
  const pairs = evenSteps(betweenM, Math.ceil(betweenM / BAY_M)).map((intoM) => {
    const [main, branch] = [placeOn(heels.main, INSET_M + intoM), placeOn(heels.branch, INSET_M + intoM)];
    branch.matrix.setPosition(pointAt(branch, 0, 0).sub(shift));
    return [main, branch];
  });
  const bayOf = ([place, other]: MeshFrame[]): Bay => ({
    place,
    other: pointAt(other, 0, 0).applyMatrix4(place.matrix.clone().invert()),
  });
  const isBranchLower = bayOf(pairs[pairs.length - 1]).other.y < -0.05;
  return pairs.map((pair) => bayOf(isBranchLower ? pair.toReversed() : pair));
}

/** Cross beams that hold the two ways together. */
export function addSwitchTable(steel: Steelwork, track: NetworkTrack, table: SwitchTable): void {
  const { spineM, deckM, trackM } = steel.site.gauge;
  for (const { place, other } of baysOf(track, table)) {
    const sizeM: [number, number, number] = [Math.abs(other.x) + 2 * trackM, TIE_M, 0.35];
    steel.mesh
      .at(place)
      .paint('warning')
      .box([other.x / 2, -deckM - TIE_M / 2, 0], sizeM);
    for (const { x, y } of [new Vector3(), other])
      steel.bar(pointAt(place, x, -deckM), pointAt(place, x, Math.max(-deckM, y - spineM)), 0.25, 0.25, 'iron');
  }
}

export function addSwitchDeck(steel: Steelwork, track: NetworkTrack, table: SwitchTable): void {
  const { deckM, trackM, isHanging } = steel.site.gauge;
  const bays = baysOf(track, table);
  const [first] = bays;
  const travelM = new Vector3(...table.motion.shiftM)
    .add(pointAt(first.place, 0, 0))
    .applyMatrix4(first.place.matrix.clone().invert()).x;
  const reachesM = bays.flatMap(({ other }) => [0, other.x, travelM, other.x + travelM]);
  const edgesM = [Math.min(...reachesM) - trackM - MARGIN_M, Math.max(...reachesM) + trackM + MARGIN_M];
  const [topM, floorM] = [-deckM - TIE_M, -deckM - TIE_M - SLIDEWAY_M];
  const endsOf = ({ place }: Bay, yM: number): Vector3[] => edgesM.map((xM) => pointAt(place, xM, yM));

  for (const [index, bay] of bays.entries()) {
    const [from, to] = endsOf(bay, (topM + floorM) / 2);
    steel.beam(from, to, 0.25, SLIDEWAY_M, 'iron');
    if (index % 2 === 0 || index === bays.length - 1) for (const head of endsOf(bay, floorM)) steel.post(head, 0.3);
  }
  const hasRoom = bays.every((bay) => {
    const [from, to] = endsOf(bay, floorM);
    return steel.isClear(from, to, 0.5);
  });
  if (!hasRoom) return;
  const rings = bays.map(({ place }) => place).sort((a, b) => a.distanceM - b.distanceM);
  // Over a hanging train a floor would be a roof, and hide the switch.
  if (!isHanging) steel.mesh.paint('galvanised', 0.8).solid(rings, slab(edgesM[0], floorM - 0.08, edgesM[1], floorM));
  for (const edgeM of edgesM)
    steel.mesh.paint('support').solid(rings, slab(edgeM - 0.12, floorM - 0.3, edgeM + 0.12, floorM + 0.12));
  // The motor.
  const motorM = Math.abs(edgesM[0]) > Math.abs(edgesM[1]) ? edgesM[1] + 0.45 : edgesM[0] - 0.45;
  steel.mesh
    .at(bays[bays.length >> 1].place)
    .paint('trim')
    .box([motorM, floorM + 0.1, 0], [0.8, 0.7, 1.3]);
}

/** Just past the end of the rails, and facing them. */
export function addBuffer({ mesh, site }: Steelwork, place: MeshFrame, inward: RailEnd['inward']): void {
  const { spineM } = site.gauge;
  const past = (byM: number): number => -inward * byM;
  mesh
    .at(place)
    .paint('warning')
    .box([0, 0.6, past(0.55)], [1.7, 0.45, 0.25]);
  mesh.paint('iron').box([0, -spineM + 0.15, past(0.95)], [1.1, 0.3, 1.9]);
  for (const side of BOTH_SIDES) {
    const xM = side * 0.45;
    mesh.paint('iron').box([xM, (0.8 - spineM) / 2, past(0.75)], [0.18, 0.8 + spineM, 0.18]);
    mesh.rod([xM, 0.7, past(0.8)], [xM, -spineM + 0.2, past(1.8)], 0.08, 6);
    mesh.paint('padding').box([xM, 0.6, past(0.3)], [0.32, 0.32, 0.3]);
  }
  mesh.paint('lamp').box([0, 0.92, past(0.55)], [0.18, 0.18, 0.18]);
}
