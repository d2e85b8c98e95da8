import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { mirrorCoaster, moveCoaster, turnCoaster } from '../../../../shared/design/edits/coasterPlacement';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { UP } from '../../../../shared/geometry/frame';
import { frameOf, trackOf } from '../../../support/designs';

const saved = (version) =>
  readDesign(readFileSync(new URL(`../../../fixtures/every-kind-v${version}.coaster`, import.meta.url), 'utf8'));

/** Four times in each section, a place on the rails and one a metre above them, which tells the bank. */
function placesOn(design) {
  const track = trackOf(readDesign(writeDesign(design)));
  return track.sections.flatMap(({ startM, endM }) =>
    [0, 0.25, 0.5, 0.75].flatMap((share) => {
      const frame = frameOf(track, startM + share * (endM - startM));
      return [frame.position, frame.axis(UP).add(frame.position)];
    }),
  );
}

const worstMissM = (places, wanted) => Math.max(...places.map((place, at) => place.distanceTo(wanted[at])));

describe.each([2, 3, 4])('a coaster with every kind of section of format %i', (version) => {
  const design = saved(version);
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
    expect(worstMissM(placesOn(mirrorCoaster(carried)), images)).toBeLessThan(1e-3);
  });
});
