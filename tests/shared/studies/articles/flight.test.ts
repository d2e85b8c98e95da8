import { Box3, Quaternion, Vector3 } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { initialValues } from '../../../../shared/core/fields';
import { seededRandom } from '../../../../shared/core/math/random';
import { typicalArticle } from '../../../../shared/design/document/articles';
import { FLAT_GROUND, Ground } from '../../../../shared/site/ground';
import { LAKE_FIELDS } from '../../../../shared/site/lakes';
import { createSite } from '../../../../shared/site/site';
import { articleBody, articleShape } from '../../../../shared/studies/articles/body';
import { landingOf } from '../../../../shared/studies/articles/flight';
import { fly } from '../../../../shared/studies/articles/fly';
import { ParkWorld } from '../../../../shared/studies/physics/ParkWorld';
import { loadRapier, rapier } from '../../../../shared/studies/physics/rapier';
import { SolidPark, solidParkOf } from '../../../../shared/studies/physics/SolidPark';
import { designOf, frameOf, G, ride, straight } from '../../../support/designs';

beforeAll(loadRapier);

const OPEN_FIELD = new SolidPark(FLAT_GROUND);
const inVacuum = (kind, values = {}) => ({ ...typicalArticle(kind), dragCoefficient: 0, ...values });

const motion = (position, velocity = [0, 0, 0], spin = [0, 0, 0], orientation = new Quaternion()) => ({
  position: new Vector3(...position),
  orientation,
  velocityMps: new Vector3(...velocity),
  spinRadPerS: new Vector3(...spin),
});
const launch = (article, ...moving) => ({ name: article.kind, article, step: 0, motion: motion(...moving) });
const rules = (steps, collisions = 'all') => ({ collisions, nearbyM: 15, isOver: (flyer) => flyer.steps >= steps });

const placeAt = ({ poses }, step) => new Vector3().fromArray(poses, step < 0 ? poses.length + 7 * step : 7 * step);
const velocityAt = (flight, step) =>
  placeAt(flight, step)
    .sub(placeAt(flight, step - 1))
    .multiplyScalar(60);

describe('in the air', () => {
  test.each([
    [10, 30, 2],
    [30, 45, 40],
    [50, 0, 20],
    [50, -30, 10],
  ])('with no drag, a throw at %d m/s and %d° from %d m has the parabola’s range', (speed, angleDeg, height) => {
    const [across, up] = [Math.cos, Math.sin].map((part) => speed * part((angleDeg * Math.PI) / 180));
    const ball = inVacuum('ball', { widthCm: 2 });
    const thrown = launch(ball, [0, height + 0.01, 0], [across, up, 0], [3, 4, 5]);
    const [flight] = fly(OPEN_FIELD, [thrown], {
      ...rules(0),
      isOver: (flyer) => flyer.hasLanded || flyer.steps > 600,
    });
    const range = (across * (up + Math.sqrt(up ** 2 + 2 * G * height))) / G;
    expect(Math.abs(landingOf(flight).placeM[0] / range - 1)).toBeLessThan(0.01);
    const mass = ball.densityKgPerM3 * (4 / 3) * Math.PI * 0.01 ** 3;
    expect(landingOf(flight).energyJ / (mass * (speed ** 2 / 2 + G * height))).toBeCloseTo(1, 1);
  });

  test('a ball falls towards its terminal speed as v·tanh(g·t/v)', () => {
    const ball = { ...typicalArticle('ball'), widthCm: 10, densityKgPerM3: 100, dragCoefficient: 0.5 };
    const terminal = Math.sqrt((4 * 100 * 0.1 * G) / (3 * 1.225 * 0.5));
    const [flight] = fly(OPEN_FIELD, [launch(ball, [0, 200, 0])], rules(300));
    for (const seconds of [1, 5]) {
      const expected = terminal * Math.tanh((G * seconds) / terminal);
      expect(Math.abs(-velocityAt(flight, 60 * seconds).y / expected - 1)).toBeLessThan(0.015);
    }
  });

  test('a box has the mass and the inertia of its density and its sides', () => {
    const world = new ParkWorld(OPEN_FIELD);
    const box = { ...typicalArticle('shoe'), lengthCm: 30, widthCm: 20, thicknessCm: 10, densityKgPerM3: 500 };
    const { rigid } = world.add('box', articleBody(motion([0, 5, 0])), articleShape(box), 0.2);
    expect(rigid.mass()).toBeCloseTo(3, 4);
    const inertias = new Vector3().copy(rigid.principalInertia()).toArray().sort();
    expect(inertias).toEqual([0.05, 0.1, 0.13].map((squares) => expect.closeTo((3 * squares) / 12, 5)));
    world.free();
  });
});

describe('on striking', () => {
  test.each([5, 50])('two spheres that meet off centre at %d m/s conserve momentum, and both spin', (speed) => {
    const [light, heavy] = [500, 1500].map((densityKgPerM3) => inVacuum('ball', { densityKgPerM3 }));
    const launches = [launch(light, [-1.3, 50, 0.03], [speed, 0, 0]), launch(heavy, [0, 50, 0], [-2, 0, 0])];
    const [first, second] = fly(OPEN_FIELD, launches, rules(20));
    const momentum = velocityAt(first, 20).multiplyScalar(500).addScaledVector(velocityAt(second, 20), 1500);
    expect(first.hits[0].struck.kind).toBe('body');
    expect(first.hits[0].speedMps).toBeCloseTo(speed + 2, 2);
    expect(velocityAt(second, 20).z).toBeLessThan(-0.05 * speed);
    expect(Math.hypot(momentum.x - (500 * speed - 3000), momentum.z) / (500 * speed)).toBeLessThan(1e-4);
    for (const { poses } of [first, second]) expect(Math.abs(poses.at(-3))).toBeGreaterThan(0.01);
  });

  const report = ride(designOf([straight(60)], { start: { yM: 12 } }));

  /** Level shots from outside the left rail, at its middle, tumbling, and each in a world of its own. */
  function shotsThrough(count, collisions) {
    const park = solidParkOf(report, []);
    const random = seededRandom(8);
    const kinds = ['phone', 'keys', 'ball', 'bottle', 'camera'];
    const rails = frameOf(report.track, 0);
    const toRails = rails.orientation.clone().conjugate();
    let through = 0;
    for (let fired = 0; fired < count; fired += 50) {
      const launches = Array.from({ length: 50 }, (_, shot) => {
        const from = rails.axis(new Vector3(0.9 + 0.83 * random(), 0.06 * (random() - 0.5), 4 + shot + 0.3 * random()));
        const [spin, turn] = [3, 4].map((length) => Array.from({ length }, () => 20 * (random() - 0.5)));
        const velocity = rails.axis(new Vector3(-50, 0, 0));
        return launch(
          inVacuum(kinds[shot % 5]),
          from.add(rails.position),
          velocity,
          spin,
          new Quaternion(...turn).normalize(),
        );
      });
      for (const [flight] of launches.map((one) => fly(park, [one], rules(2, collisions)))) {
        const path = [0, 1, 2].map((step) => placeAt(flight, step).sub(rails.position).applyQuaternion(toRails));
        // A shot may glance over or under the rail. It is through if its middle crosses the rail's own middle plane within it.
        const crosses = (to, step) => {
          const from = path[step - 1];
          if (!from || from.x < 0.55 || to.x >= 0.55) return false;
          return Math.abs(from.y + ((to.y - from.y) * (from.x - 0.55)) / (from.x - to.x)) < 0.06;
        };
        if (path.some(crosses)) through++;
      }
    }
    return through;
  }

  test('none of 1,000 shots at 50 m/s passes through a rail, as most do with continuous collision off', () => {
    expect(shotsThrough(1000, 'all')).toBe(0);
    expect(shotsThrough(50, 'off')).toBeGreaterThan(25);
  });

  test('a paddle on a turning car strikes with the speed of its own place, and not that of the car’s origin', () => {
    const [armM, radPerS] = [2, 3];
    const paddle = {
      surface: { kind: 'car', train: 0, car: 0 },
      bounds: new Box3(new Vector3(-0.02, -1, armM - 0.3), new Vector3(0.02, 1, armM + 0.3)),
      describe: () => rapier().ColliderDesc.cuboid(0.02, 1, 0.3).setTranslation(0, 0, armM),
    };
    const turned = (step) => new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), (radPerS * (step - 3.5)) / 60);
    const motionAt = (step) => motion([0, 30, 0], [0, 0, 0], [0, radPerS, 0], turned(step));
    const park = new SolidPark(FLAT_GROUND, [], [], [{ radiusM: 3, shapes: [paddle], motionAt }]);
    const [flight] = fly(park, [launch(inVacuum('ball', { bouncePercent: 50 }), [0, 30, armM])], rules(8));
    expect(velocityAt(flight, 8).x / (armM * radPerS * (1 + 0.5 * 0.8))).toBeCloseTo(1, 1);
  });

  test.each([
    ['all', 15, true],
    ['nearby', 15, true],
    ['nearby', 0, false],
    ['off', 15, false],
  ])('set to %s within %d m, a thin plate at 50 m/s strikes a ball in its way: %s', (collisions, nearbyM, strikes) => {
    const plate = {
      radiusM: 2,
      shapes: [
        {
          surface: { kind: 'car', train: 0, car: 0 },
          bounds: new Box3(new Vector3(-0.02, -1, -1), new Vector3(0.02, 1, 1)),
          describe: () => rapier().ColliderDesc.cuboid(0.02, 1, 1),
        },
      ],
      motionAt: (step) => motion([-2.9 + (50 * step) / 60, 30, 0], [50, 0, 0]),
    };
    const park = new SolidPark(FLAT_GROUND, [], [], [plate]);
    const ball = inVacuum('ball', { bouncePercent: 50 });
    const [flight] = fly(park, [launch(ball, [0, 30, 0])], { ...rules(8, collisions), nearbyM });
    // A wall at u sends a ball off at (1 + e)·u, and a car's finish keeps 0.8 of the bounce.
    expect(velocityAt(flight, 8).x).toBeCloseTo(strikes ? 50 * (1 + 0.5 * 0.8) : 0, 0);
  });

  test('on hills, even with continuous collision off, articles come to rest on the ground', () => {
    const ground = new Ground({ ...createSite().terrain, landform: 'hills', hillHeightM: 15 });
    const park = new SolidPark(ground);
    for (const [index, kind] of ['phone', 'keys', 'cap', 'shoe', 'wallet'].entries()) {
      const thrown = launch(typicalArticle(kind), [150 + 37 * index, 30, -90 * index], [20, -45, 5], [9, 3, 1]);
      const [flight] = fly(park, [thrown], rules(900, 'off'));
      expect(flight.fate).toBe('resting');
      expect(Math.abs(ground.clearanceOf(placeAt(flight, -1)))).toBeLessThan(0.2);
    }
  });
});

describe('in a lake', () => {
  const lake = { ...initialValues(LAKE_FIELDS), xM: 0, zM: 0, levelM: -1, depthM: 2, waveHeightM: 0 };
  const park = new SolidPark(new Ground({ ...createSite().terrain, lakes: [lake] }));
  const dropped = (article) => fly(park, [launch(article, [0, 4, 0])], rules(900))[0];

  test('a phone splashes at the speed of its fall, and sinks to the bed', () => {
    const flight = dropped({ ...typicalArticle('phone'), dragCoefficient: 0.05 });
    expect(flight.hits[0].struck.kind).toBe('water');
    expect(flight.hits[0].speedMps / Math.sqrt(2 * G * 5)).toBeCloseTo(1, 1);
    expect(flight.fate).toBe('sunk');
    expect(placeAt(flight, -1).y).toBeCloseTo(-3, 1);
  });

  test.each([
    [100, 1],
    [250, 10],
    [750, 10],
  ])(
    'a slab of %d kg/m³, %d cm thick, floats with that share of a thousand under water',
    (densityKgPerM3, thicknessCm) => {
      const flight = dropped({ ...typicalArticle('shoe'), widthCm: 28, thicknessCm, densityKgPerM3 });
      expect(flight.fate).toBe('floating');
      expect(0.5 + (-1 - placeAt(flight, -1).y) / (thicknessCm / 100)).toBeCloseTo(densityKgPerM3 / 1000, 1);
    },
  );
});
