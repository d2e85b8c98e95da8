import { Line3, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { sitedTrackOf } from '../../../shared/analysis/clearance/gap';
import { supportsAround } from '../../../shared/analysis/clearance/structures';
import { surroundingsOf } from '../../../shared/analysis/ride/surroundings';
import { designOf, LOSSLESS, ride, section, straight, trackOf } from '../../support/designs';
import { together } from '../../support/neighbours';
import { withSupportStyle } from '../../support/supportStyles';

const layout = (sections, start) =>
  designOf(sections, { start: { yM: 20, speedMps: 4, ...start }, train: { ...LOSSLESS, cars: 2 } });
/** It runs north from the origin. The moving track is 16 m long, with its middle at z = −38. */
const moving = (kind, values) => layout([straight(30), section(kind, { lengthM: 16, ...values }), straight(30)]);
const beamsOf = (design, coaster) =>
  supportsAround(sitedTrackOf(design, trackOf(design)))[coaster].flatMap(({ beams }) => beams);

// The riders' reach of 1.44 m, 0.25 m to spare, a guide of 0.45 m, and half of a tower that is 0.9 m square.
const TOWER_OUT_M = 2.59;

it('keeps another coaster’s supports out of an elevator’s towers', () => {
  const towers = [-32.5, -38, -43.5].map(
    (zM) => new Line3(new Vector3(TOWER_OUT_M, 0, zM), new Vector3(TOWER_OUT_M, 30, zM)),
  );
  const nearestM = (beams) =>
    Math.min(
      ...beams.flatMap(({ from, to, radiusM }) =>
        towers.map((tower) => Math.sqrt(tower.distanceSqToLine3(new Line3(from, to))) - radiusM),
      ),
    );
  // Its first column would stand in the first tower.
  const over = withSupportStyle(layout([straight(40)], { xM: TOWER_OUT_M, yM: 45, zM: -31 }), { type: 'column' });
  expect(nearestM(beamsOf(over, 0))).toBeLessThan(0);
  const beams = beamsOf(together({ Red: moving('elevator', { liftM: 8 }), Blue: over }), 1);
  expect(nearestM(beams)).toBeGreaterThan(0.45 * Math.SQRT2);
});

it('finds moving track that has room for no leg', () => {
  const rulesWith = (...sides) => {
    const below = sides.map((side) => [`Below ${side}`, layout([straight(80)], { xM: side * TOWER_OUT_M, yM: 5 })]);
    const design = together({ Red: moving('elevator', { liftM: 8 }), ...Object.fromEntries(below) });
    return ride(design, surroundingsOf(design)).summary.findings.filter(({ rule }) => rule === 'no-frame');
  };
  expect(rulesWith(1)).toEqual([]);
  expect(rulesWith(1, -1)).toMatchObject([{ severity: 'error', sectionId: 's2' }]);
});
