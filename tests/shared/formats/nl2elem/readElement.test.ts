import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { exportTrack } from '../../../../shared/formats/exportTrack';
import { UP } from '../../../../shared/geometry/frame';
import { designOf, frameOf, section, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { element, opened, roll, vertex } from '../../../support/trackFiles';
import { words } from '../../../support/words';

const trackIn = (text, options = {}) => trackOf(opened(text, { infersNothing: true, ...options }).design);
const leanRadAt = (track, atM) => {
  const up = frameOf(track, atM).axis(UP);
  return Math.atan2(up.x, up.y);
};
const straight = [vertex([0, 0, 0]), vertex([0, 0, -40])];
/** Along −Z, leaning to the right. */
const lean = (coord, rad, isStrict = false) =>
  roll(coord, [Math.sin(rad), Math.cos(rad), 0], [Math.cos(rad), -Math.sin(rad), 0], isStrict);

describe('a NoLimits 2 element', () => {
  it('makes a circular arc of three weighted vertices', () => {
    const track = trackIn(
      element(vertex([0, 0, 0]), vertex([0, 0, -20], false, `<weight>${Math.SQRT1_2}</weight>`), vertex([20, 0, -20])),
    );
    expectNear(track.bones.lengthM, 10 * Math.PI, 0.002);
    expectNear(frameOf(track, 15).position.distanceTo(new Vector3(20, 0, 0)), 20, 0.002);
  });

  it('passes a sixth of the way from a free vertex to each neighbour, and through a strict one', () => {
    const heights = [0, 0, 0, 6, 0, 0, 0];
    const topOf = (isStrict) => {
      const track = trackIn(element(heights.map((y, index) => vertex([0, y, -60 * index], isStrict && y > 0))));
      return frameOf(track, track.bones.lengthM / 2).position.y;
    };
    expectNear(topOf(false), 4, 0.002);
    expectNear(topOf(true), 6, 0.15);
  });

  it('eases the roll between nodes, by arc length, and rests at a strict one', () => {
    const uneven = [vertex([0, 0, 0]), vertex([0, 0, -1], true), vertex([0, 0, -40])];
    const track = trackIn(element(uneven, lean(0, 0), lean(0, 2), lean(0.5, 1, true), lean(1, 2)));
    expectNear(leanRadAt(track, 5), 5 / 32, 0.002);
    expectNear(leanRadAt(track, 20), 1, 0.002);
    expectNear(frameOf(track, 20).rate.z, 0, 0.006);
    expectNear(frameOf(trackIn(element(straight, lean(0, 0), lean(0.5, 1), lean(1, 2))), 20).rate.z, 0.075, 0.001);
  });

  it('takes the bank from "right" where "up" lies along the track', () => {
    expectNear(leanRadAt(trackIn(element(straight, roll(0, [0, 0, 1], [0, -1, 0]))), 10), Math.PI / 2, 1e-4);
  });

  it('rounds a corner off and says so, and reads feet', () => {
    const corner = element(vertex([0, 0, 0]), vertex([0, 0, -30], true), vertex([30, 0, -30]));
    expect(opened(corner).omissions.map(words)).toEqual([
      'A corner of 90° at 30 m is rounded off, since rails cannot follow it.',
    ]);
    expectNear(trackIn(element(straight), { unit: 'ft' }).bones.lengthM, 12.192, 1e-4);
  });

  it.each([{}, { infersNothing: true }])('lies on the heartline if FVD++ wrote it, with %o', (options) => {
    const rolling = element(straight, lean(0, 0), lean(1, Math.PI / 2));
    const railsRiseM = (text, more) => {
      const track = trackOf(opened(text, { ...options, ...more }).design);
      return frameOf(track, track.bones.lengthM).position.y - frameOf(track, 0).position.y;
    };
    const fromFvd = rolling.replace('Test', 'FVD++ Export Data');
    // A quarter of a roll swings the rails from under the heartline to its side.
    expectNear(railsRiseM(fromFvd), 1.1, 0.005);
    expectNear(railsRiseM(fromFvd, { line: 'rails' }), 0, 0.005);
    expectNear(railsRiseM(rolling), 0, 0.005);
  });

  it.each([
    ['rails', 1.1],
    ['heartline', 0.8],
    ['heartline', -1.4],
  ])('comes back with the same rails from our own export of the %s, at %d m', async (line, heartlineM) => {
    const source = designOf([section('curve', { lengthM: 60, turnDeg: 180, bankDeg: 70 })], {
      designedFor: { heartlineM },
    });
    const { contents } = await exportTrack({ ...source, name: 'FVD++ & me' }, 'nl2elem', { line });
    const { design, answers, assumptions } = opened(contents);
    expectNear(trackOf(design).bones.lengthM, trackOf(source).bones.lengthM, 0.02);
    expect(answers).toMatchObject({ line, heartlineM });
    expect(assumptions.map(words).join()).not.toContain('centre of the rails');
  });

  it.each([
    ['cut short', element(straight).slice(0, -30), 'cut short'],
    ['with a tag left open', element(straight).replace('</y>', ''), 'line 5: the XML is damaged'],
    ['with a word for a number', element(vertex([0, 0, 0]), vertex([0, 'abc', 9])), 'vertex 2: y is “abc”'],
    ['with one vertex', element(straight[0]), 'from 2 to 200000 vertices'],
    ['with entities', `<!DOCTYPE r [<!ENTITY a "aaaa">]>${element(straight)}`, 'document type'],
    ['of 900 km', element(vertex([0, 0, 0]), vertex([9e5, 0, 0])), 'limit of 100 km'],
    ['that doubles back', element(vertex([0, 0, 0]), vertex([30, 0, 0], true), vertex([5, 0, 0])), 'doubles back'],
    ['that is other XML', '<root><note/></root>', 'not a NoLimits 2 element'],
  ])('is declined %s', (_, text, message) => {
    expect(() => opened(text)).toThrow(message);
  });
});
