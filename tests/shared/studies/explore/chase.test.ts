import { Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { levelToward } from '../../../../shared/studies/explore/anchor';
import { chasePoseOf } from '../../../../shared/studies/explore/chase';
import { loadRapier } from '../../../../shared/studies/physics/rapier';
import { designOf, station, straight } from '../../../support/designs';
import { placeOfBody, Visit } from '../../../support/exploring';

beforeAll(loadRapier);

// It runs north from the origin for 20 m. Its platforms stand on walls, whose faces are over 3.5 m from the rails.
const design = designOf([station(), straight(40)], { start: { yM: 4.5 } });
const WALL_M = 3.5;

test('the cart, called from a station, is not put under it', () => {
  const visit = new Visit(design, 10);
  visit.act('drive');
  const { x, z } = placeOfBody(visit.explorer.cart);
  expect(Math.abs(x) > 6 || z > 2 || z < -22).toBe(true);
});

test('the chase camera stays outside the station’s wall, and backs off again in the open', () => {
  const visit = new Visit(design);
  visit.act('drive');
  const cameraFrom = (xM) => {
    visit.explorer.cart.putAt({ position: new Vector3(xM, 1, -15), orientation: levelToward(new Vector3(1, 0, 0)) });
    const { chaseM } = visit.step({}, 60);
    return chasePoseOf('cart', visit.explorer.pose(), visit.look, chaseM).position;
  };
  expect(cameraFrom(8).x).toBeGreaterThan(WALL_M);
  expect(cameraFrom(30).x).toBeLessThan(25);
});
