import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { boneCount } from '../../../shared/geometry/bones';
import { FORWARD, UP } from '../../../shared/geometry/frame';
import { designOf, frameOf, oval, POINT_MASS, section, straight, trackOf } from '../../support/designs';
import { expectNear, maxOf, minOf } from '../../support/measure';

const twister = trackOf(designOf(['loop', 'topHat', 'corkscrew', 'immelmann', 'spike'].map((kind) => section(kind))));

const placesAlong = ({ bones }, stepM) =>
  Array.from({ length: Math.floor(bones.lengthM / stepM) }, (_, index) => index * stepM);

describe('bones', () => {
  it('are evenly spaced along the rails, about 0.25 m apart', () => {
    const { spacingM, lengthM } = twister.bones;
    expectNear(spacingM, 0.25, 0.001);
    expectNear((boneCount(twister.bones) - 1) * spacingM, lengthM, 1e-9);
    const chordsM = placesAlong(twister, spacingM).map((atM) =>
      frameOf(twister, atM).position.distanceTo(frameOf(twister, atM + spacingM).position),
    );
    expect(minOf(chordsM)).toBeGreaterThan(0.999 * spacingM);
    expect(maxOf(chordsM)).toBeLessThan(1.0001 * spacingM);
  });

  it('face along the rails and turn at their stated rate, on vertical and inverted track too', () => {
    const halfM = 0.125;
    const errors = placesAlong(twister, 0.37)
      .slice(1, -1)
      .map((atM) => {
        const [before, frame, after] = [-halfM, 0, halfM].map((offsetM) => frameOf(twister, atM + offsetM));
        const turn = before.orientation.clone().invert().multiply(after.orientation);
        const rate = new Vector3(turn.x, turn.y, turn.z).multiplyScalar(Math.sign(turn.w) / halfM);
        return {
          tangentRad: after.position.clone().sub(before.position).angleTo(frame.axis(FORWARD)),
          ratePerM: rate.distanceTo(frame.rate),
          slope: frame.axis(FORWARD).y,
          uprightness: frame.axis(UP).y,
        };
      });
    expect(maxOf(errors.map(({ tangentRad }) => tangentRad))).toBeLessThan(0.002);
    expect(maxOf(errors.map(({ ratePerM }) => ratePerM))).toBeLessThan(0.005);
    expect(maxOf(errors.map(({ slope }) => slope))).toBeGreaterThan(0.9999);
    expect(minOf(errors.map(({ uprightness }) => uprightness))).toBeLessThan(-0.99);
  });

  it('stay on a circle between bones', () => {
    const track = trackOf(
      designOf([section('turn', { radiusM: 5, turnDeg: 300, transitionM: 2 })], { train: POINT_MASS }),
    );
    const frame = frameOf(track, 5);
    const centre = frame.curvature().setLength(5).add(frame.position);
    for (let atM = 3; atM < 20; atM += 0.07) expectNear(frameOf(track, atM).position.distanceTo(centre), 5, 1e-5);
  });

  it.each([1.1, -1.3])('roll about a heartline %d m above the rails', (heartlineM) => {
    const track = trackOf(designOf([section('heartlineRoll', { lengthM: 40 })], { train: { heartlineM } }));
    for (const atM of placesAlong(track, 0.9)) {
      const frame = frameOf(track, atM);
      const heart = frame.position.clone().addScaledVector(frame.axis(UP), heartlineM);
      expectNear(Math.hypot(heart.x, heart.y - 3 - heartlineM), 0, 0.001);
    }
    expectNear(frameOf(track, track.bones.lengthM / 2).position.y, 3 + 2 * heartlineM, 0.001);
  });

  it('wrap round a circuit, and run straight on past an open end', () => {
    const circuit = trackOf(designOf(oval([straight(20)])));
    expectNear(frameOf(circuit, circuit.bones.lengthM + 7).position.z, -7, 1e-6);
    expectNear(frameOf(trackOf(designOf([straight(20)])), 25).position.z, -25, 1e-6);
  });

  it('stay put when the train changes', () => {
    const sections = [section('turn', { autoBank: { lateralG: 0, energyHeightsM: [20] } }), section('loop')];
    const other = designOf(sections, {
      train: { cars: 2, heartlineM: -1, friction: 0.1 },
      designedFor: { heartlineM: 1.1 },
    });
    expect(trackOf(other).bones).toEqual(trackOf(designOf(sections)).bones);
  });
});
