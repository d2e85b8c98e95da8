// A switch's deck and the table that slides on it, and the buffer stop at the end of a branch.
import { Vector3 } from 'three';
import type { RailEnd } from '../../dynamics';
import { DECK_M, type SwitchDeck } from '../../structure';
import { BOTH_SIDES, type MeshFrame } from '../builder/MeshBuilder';
import { slab } from '../builder/outlines';
import { pointAt } from '../builder/TrackSpan';
import type { Steelwork } from './Steelwork';

/** Cross beams that hold the two ways together. */
export function addSwitchTable(steel: Steelwork, { gauge, bays }: SwitchDeck): void {
  const { spineM, deckM, trackM } = gauge;
  for (const { place, other } of bays) {
    const sizeM: [number, number, number] = [Math.abs(other.x) + 2 * trackM, DECK_M.tie, 0.35];
    steel.mesh
      .at(place)
      .paint('warning')
      .box([other.x / 2, -deckM - DECK_M.tie / 2, 0], sizeM);
    for (const { x, y } of [new Vector3(), other])
      steel.bar(pointAt(place, x, -deckM), pointAt(place, x, Math.max(-deckM, y - spineM)), 0.25, 0.25, 'iron');
  }
}

export function addSwitchDeck(steel: Steelwork, deck: SwitchDeck): void {
  const { bays, edgesM, floorM, gauge } = deck;
  for (const bay of bays) {
    const { from, to } = deck.slideway(bay);
    steel.beam(from, to, 0.25, DECK_M.slideway, 'iron');
    for (const post of deck.posts(bay)) steel.leg(post);
  }
  const hasRoom = bays
    .map((bay) => deck.across(bay, 0.5))
    .every(({ from, to, widthM }) => steel.isClear(from, to, widthM));
  if (!hasRoom) return;
  const rings = bays.map(({ place }) => place).sort((a, b) => a.distanceM - b.distanceM);
  // Over a hanging train a floor would be a roof, and hide the switch.
  if (!gauge.isHanging)
    steel.mesh.paint('galvanised', 0.8).solid(rings, slab(edgesM[0], floorM - 0.08, edgesM[1], floorM));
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
