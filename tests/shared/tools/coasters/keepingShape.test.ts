import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { moveCoaster, turnCoaster } from '../../../../shared/design/edits/coasterPlacement';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { UP } from '../../../../shared/geometry/frame';
import { mirrorImageOf } from '../../../../shared/tools/coasters/mirrorImage';
import { frameOf, straight, trackOf } from '../../../support/designs';
import { backwardsRide, elevatorRide, storageRide, swingRide } from '../../../support/movingRides';
import { circuitOf, passingLoop } from '../../../support/networks';

const saved = (version) =>
  readDesign(readFileSync(new URL(`../../../fixtures/every-kind-v${version}.coaster`, import.meta.url), 'utf8'));

/** Four times in each section, a place on the rails and one a metre above them, which tells the bank. */
function placesOn(design) {
  const track = trackOf(readDesign(writeDesign(design)));
  return track.sections.flatMap(({ startM, endM }) =>
    [0.1, 0.4, 0.6, 0.9].flatMap((share) => {
      const frame = frameOf(track, startM + share * (endM - startM));
      return [frame.position, frame.axis(UP).add(frame.position)];
    }),
  );
}

const worstMissM = (places, wanted) => Math.max(...places.map((place, at) => place.distanceTo(wanted[at])));

const DESIGNS = {
  'every kind of format 3': () => saved(3),
  'every kind of format 4': () => saved(4),
  'no turn but its connector': () => circuitOf([straight(40)]),
  'a passing loop': () => circuitOf(passingLoop({}, straight(20), straight(20))),
  'a swing launch': swingRide,
  'a turntable and a dead end': backwardsRide,
  'an elevator': elevatorRide,
  'a transfer table': storageRide,
};

describe.each(Object.keys(DESIGNS))('a coaster with %s', (name) => {
  const design = DESIGNS[name]();
  const places = placesOn(design);
  const [sin, cos] = [Math.sin((130 * Math.PI) / 180), Math.cos((130 * Math.PI) / 180)];
  const carried = turnCoaster(moveCoaster(design, new Vector3(70, 5, -20)), 130, [10, 30]);
  // Clockwise from above takes east (+x) towards south (+z).
  const wanted = places.map(({ x, y, z }) => {
    const [east, south] = [x + 70 - 10, z - 20 - 30];
    return new Vector3(10 + east * cos - south * sin, y + 5, 30 + east * sin + south * cos);
  });

  it('keeps its shape when it is moved and turned', () => {
    expect(worstMissM(placesOn(carried), wanted)).toBeLessThan(1e-3);
  });

  it('is mirrored exactly, whichever way it heads', () => {
    const headingRad = (carried.tracks[0].start.headingDeg * Math.PI) / 180;
    const right = new Vector3(Math.cos(headingRad), 0, Math.sin(headingRad));
    const { xM, zM } = carried.tracks[0].start;
    const start = new Vector3(xM, 0, zM);
    const images = wanted.map((place) => place.clone().sub(start).reflect(right).add(start));
    expect(worstMissM(placesOn(mirrorImageOf(carried)), images)).toBeLessThan(1e-3);
  });
});
