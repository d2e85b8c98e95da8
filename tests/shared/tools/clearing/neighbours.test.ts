import { describe, expect, it } from 'vitest';
import { withFirst } from '../../../../shared/design/document/coasters';
import { newFaultIn } from '../../../../shared/tools/checks/newFault';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import { findFix } from '../../../../shared/tools/fix/findFix';
import { solve } from '../../../../shared/tools/solve/solve';
import { designOf, device, frameOf, LOSSLESS, section, station, straight, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { clashesIn, together } from '../../../support/neighbours';
import { words } from '../../../support/words';

// The envelope's roof is 2.22 m above the rails, and box track reaches 0.85 m below them.
const HEADROOM_M = 2.22 + 0.85;

/** Red climbs from 6 m, and then runs level over Blue, which is at 10 m. */
function crossing(heightM) {
  const settings = { train: { ...LOSSLESS, cars: 2 }, start: { yM: 6, speedMps: 16 } };
  const Red = designOf([straight(20), section('ramp', { heightM }), straight(120)], settings);
  const Blue = designOf([straight(60)], { start: { xM: -30, yM: 10, zM: -110, headingDeg: 90 } });
  return together({ Red, Blue });
}

describe('with another coaster in the way', () => {
  it('Solve lifts the track by just what the other’s riders need', () => {
    const given = crossing(6.5);
    const { design } = solve(given, {
      parameters: [{ sectionId: 's2', key: 'heightM' }],
      goals: [{ sectionId: 's3', measure: 'clearance', target: 0.5 }],
    });
    expectNear(frameOf(trackOf(design), 110).position.y, 10 + HEADROOM_M + 0.5, 0.04);
    expect(design.tracks[1]).toEqual(given.tracks[1]);
  });

  it('Fix it clears the clash, and leaves the other as it is', () => {
    const given = crossing(6.5);
    const { design } = findFix(given, clashesIn(given)[0]);
    expect([design, withFirst(design, 1)].flatMap(clashesIn)).toEqual([]);
    expect(design.tracks[1]).toEqual(given.tracks[1]);
  });

  it('an editing aid tells of a clash that it brings', () => {
    expect(words(newFaultIn(crossing(6.5), crossing(8)))).toContain('of “Blue”');
  });

  it('Close circuit finds a way past it', () => {
    const launch = straight(30, device('launch', { speedMps: 20, accelerationG: 1.2 }));
    const Red = designOf([station(), launch, section('curve', { lengthM: 50, turnDeg: 90, bankDeg: 58 })]);
    // Blue lies across the middle of the way home that Red takes when it is alone.
    const lone = closeCircuit(Red).design;
    const { startM, endM } = trackOf(lone).sections.at(-1);
    const { x, y, z } = frameOf(trackOf(lone), startM + 0.4 * (endM - startM)).position;
    const Blue = designOf([straight(80)], { start: { xM: x - 25, yM: y, zM: z, headingDeg: 90 } });
    expect(clashesIn(together({ Red: lone, Blue }))).not.toEqual([]);

    const given = together({ Red, Blue });
    const { design } = closeCircuit(given);
    expect(trackOf(design).bones.isClosed).toBe(true);
    expect(clashesIn(design)).toEqual([]);
    expect(design.tracks[1]).toEqual(given.tracks[1]);
  });
});
