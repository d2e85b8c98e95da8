import { Quaternion, Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { changeArticleSettings } from '../../../../shared/design/edits/articleEdits';
import { changeTerrain } from '../../../../shared/design/edits/siteEdits';
import { loadRapier } from '../../../../shared/studies/physics/rapier';
import { G } from '../../../support/designs';
import { bareSite, lakeSite, placeOfBody, Visit, velocityOfBody } from '../../../support/exploring';
import { expectNear, maxOf } from '../../../support/measure';

beforeAll(loadRapier);

const EAST = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 2);

function driving(design, position, orientation = EAST) {
  const visit = new Visit(design);
  visit.act('drive');
  visit.explorer.cart.putAt({ position, orientation });
  return visit;
}

describe('the hover cart', () => {
  // Four points, 0.2 m below its middle, each lift by 3,400 N × (1 − gap / 1.5 m)², and it weighs 220 kg.
  const restingM = 0.2 + 1.5 * (1 - Math.sqrt((220 * G) / (4 * 3400)));

  it.each([
    ['grass', bareSite(), 0],
    ['water', lakeSite({ waveHeightM: 0 }), -0.5],
  ])('settles over %s where its lift equals its weight', (surface, design, levelM) => {
    const visit = driving(design, new Vector3(100, 1.5, 0));
    visit.hold({}, 4);
    expectNear(placeOfBody(visit.explorer.cart).y - levelM, restingM, 0.002);
    expect(visit.status.cartSurface).toBe(surface);
  });

  it('climbs a slope of 30° from rest, and holds still on it', () => {
    const risesCm = Array.from({ length: 256 }, (_, node) => Math.round(400 * (node % 16) * Math.tan(Math.PI / 6)));
    const visit = driving(
      changeTerrain(bareSite(), { patches: [{ east: 1, south: 0, risesCm }] }),
      new Vector3(72, 6.2, 30),
    );
    visit.hold({}, 4);
    const from = placeOfBody(visit.explorer.cart);
    expect(velocityOfBody(visit.explorer.cart).length()).toBeLessThan(0.05);
    visit.hold({ ahead: 1 }, 6);
    const climbed = placeOfBody(visit.explorer.cart).sub(from);
    expect(climbed.y).toBeGreaterThan(10);
    expectNear(climbed.y / climbed.x, Math.tan(Math.PI / 6), 0.02);
  });

  it.each([
    ['rolled', new Vector3(0, 0, 1)],
    ['pitched', new Vector3(1, 0, 0)],
  ])('rights itself within 3 s when it has %s onto its back', (_, axis) => {
    const visit = driving(bareSite(), new Vector3(100, 0.2, 0), new Quaternion().setFromAxisAngle(axis, Math.PI));
    const tiltsRad = visit.hold({}, 4, () => visit.up().angleTo(new Vector3(0, 1, 0)));
    expect(tiltsRad[0]).toBeGreaterThan(3);
    expect(maxOf(tiltsRad.slice(180))).toBeLessThan(0.05);
  });

  it('is slower on grass than on water, slides more on water, and comes back from out of bounds', () => {
    const [onGrass, onWater] = [bareSite(), lakeSite({ waveHeightM: 0 })].map((design) => {
      const visit = driving(design, new Vector3(60, 1, 0));
      visit.hold({ ahead: 1 }, 6);
      const speedMps = visit.status.speedMps;
      visit.hold({ ahead: 1, right: 1 }, 1);
      const heading = new Vector3(0, 0, 1).applyQuaternion(visit.explorer.pose().orientation);
      return { speedMps, slipRad: heading.angleTo(velocityOfBody(visit.explorer.cart)) };
    });
    expectNear(onGrass.speedMps, (8 / 0.6) * (1 - Math.exp(-0.6 * 6)), 0.2);
    expect(onWater.speedMps).toBeGreaterThan(onGrass.speedMps + 2);
    expect(onWater.slipRad).toBeGreaterThan(1.5 * onGrass.slipRad);

    const stray = driving(bareSite(), new Vector3(295, 1, 0));
    stray.hold({ ahead: 1 }, 2);
    expect(placeOfBody(stray.explorer.cart).length()).toBeLessThan(40);
  });
});

describe('the boat', () => {
  it('displaces its own mass, ignores thrust while it is docked, and docks only at its jetty', () => {
    const visit = new Visit(lakeSite({ waveHeightM: 0 }));
    const [boat] = visit.explorer.boats;
    const berth = placeOfBody(boat);
    visit.act('sail');
    visit.hold({ ahead: 1, right: 1 }, 4);
    expect(visit.status.helm).toMatchObject({ throttle: 1, isDocked: true });
    expect(placeOfBody(boat).distanceTo(berth)).toBeLessThan(0.001);
    expectNear(1000 * 6 * 2.4 * (-0.5 - (berth.y - 0.35)), 2800, 3);

    visit.act('dock');
    visit.hold({ ahead: 1 }, 3);
    visit.act('dock');
    visit.hold({}, 6);
    expect(placeOfBody(boat).distanceTo(berth)).toBeLessThan(0.05);
    visit.act('dock');
    visit.hold({ ahead: 1 }, 8);
    visit.act('dock');
    expect(placeOfBody(boat).distanceTo(berth)).toBeGreaterThan(20);
    expect(visit.status).toMatchObject({ helm: { isDocked: false }, refusal: expect.stringMatching(/jetty/) });
  });
});

describe('a tether', () => {
  it('pulls two free bodies together, and leaves their momentum as gravity alone would', () => {
    const visit = new Visit(changeArticleSettings(bareSite(), { kind: 'shoe', dragCoefficient: 0 }));
    const { articles } = visit.exploration;
    const holders = [0, 6].map((xM) =>
      articles.throwFrom(
        { position: new Vector3(100 + xM, 60, 0), orientation: new Quaternion() },
        new Vector3(xM / 6, 5, -7),
      ),
    );
    const bodies = holders.map((holder) => ({ rigid: visit.park.freeBodyOf(holder) }));
    bodies[1].rigid.collider(0).setDensity(700);
    visit.step();
    const momentum = () =>
      bodies.reduce((sum, body) => sum.addScaledVector(velocityOfBody(body), body.rigid.mass()), new Vector3());
    const [before, massKg] = [momentum(), bodies[0].rigid.mass() + bodies[1].rigid.mass()];
    visit.exploration.tether = holders.map((holder) => ({ holder, pointM: [0.03, 0, 0.1], normal: [0, 1, 0] }));
    visit.hold({}, 1.5);
    expect(placeOfBody(bodies[0]).distanceTo(placeOfBody(bodies[1]))).toBeLessThan(3);
    expect(
      momentum()
        .sub(before)
        .divideScalar(massKg)
        .distanceTo(new Vector3(0, -1.5 * G, 0)),
    ).toBeLessThan(0.001);
  });

  it('hauls a thrown article to a point that is picked by eye', () => {
    const visit = new Visit(bareSite());
    visit.look = { rightRad: Math.PI, upRad: 0.5 };
    visit.act('throw');
    const [{ position }] = visit.hold({}, 3, ({ articles }) => articles).at(-1);
    visit.aimAt(new Vector3(...position));
    visit.act('tether');
    const post = visit.feet().add(new Vector3(0, 0, 3));
    visit.aimAt(post);
    visit.act('tether');
    const [hauled] = visit.hold({}, 5, ({ articles }) => articles).at(-1);
    expect(post.distanceTo(new Vector3(...position))).toBeGreaterThan(4);
    expect(post.distanceTo(new Vector3(...hauled.position))).toBeLessThan(1.2);
  });
});

it('the same inputs replay to the same state, however the steps are grouped', () => {
  const script = [
    [{ ahead: 1, look: { rightRad: 0.4, upRad: -0.2 }, actions: ['throw'] }, 40],
    [{ look: { rightRad: 1, upRad: -0.3 }, actions: ['jump'] }, 70],
    [{ ahead: 1, right: 0.3, actions: ['drive'] }, 200],
    [{ ahead: 1, right: -0.5, actions: ['sail', 'dock'] }, 200],
  ];
  const replay = (atOnce) => {
    const visit = new Visit(lakeSite());
    return script.map(([controls, steps]) =>
      Array.from({ length: steps / atOnce }, (_, index) =>
        visit.step({ ...controls, ...(index > 0 && { actions: [] }) }, atOnce),
      ).at(-1),
    );
  };
  const once = replay(1);
  expect(once.map(({ seat }) => seat)).toEqual(['foot', 'foot', 'cart', 'boat']);
  expect(replay(10)).toEqual(once);
});
