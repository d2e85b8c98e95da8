import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { BeamElement } from '../../../shared/structure/statics/BeamElement';
import { FrameSolver } from '../../../shared/structure/statics/FrameSolver';
import { PROFILES } from '../../../shared/structure/statics/profiles';
import { effortOf } from '../../../shared/structure/statics/utilisation';

const [E, G] = [210e9, 210e9 / 2.6];
/** EN 10210-2 lists these for a 508 × 12.5 tube. */
const TUBE = { profile: PROFILES['508x12.5'], areaM2: 195e-4, inertiaM4: 59_755e-8, modulusM3: 2353e-6 };
const EI = E * TUBE.inertiaM4;
const UP = new Vector3(0, 1, 0);
const ACROSS = new Vector3(0, 0, 1);
/** It holds a beam up, and lets it turn. */
const PROP = { ...TUBE.profile, areaM2: 100, inertiaM4: { upright: 1e-10, sideways: 1 } };

const within = (actual, expected, share = 0.01) => expect(Math.abs(actual / expected - 1)).toBeLessThan(share);

function solverOf(points, fixed, bars) {
  const places = points.map((point) => new Vector3(...point));
  const elements = bars.map(
    ([from, to, profile = TUBE.profile, up = UP]) => new BeamElement(from, to, places, up, profile),
  );
  return new FrameSolver({ places, fixed, elements }).factorise();
}

/** A node every metre, on a prop at every `spanM`. Its elements come first. */
function continuousBeam(spans, spanM, prop = PROP) {
  const count = spans * spanM;
  const points = Array.from({ length: count + 1 }, (_, at) => [at, 0, 0]);
  const bars = points.slice(1).map((_, at) => [at, at + 1]);
  const fixed = [];
  for (let at = 0; at <= count; at += spanM) {
    fixed.push(points.push([at, -3, 0]) - 1);
    bars.push([at, fixed.at(-1), prop, new Vector3(1, 0, 0)]);
  }
  const cases = Array.from({ length: count + 1 }, (_, at) => [[at, [0, -1e5, 0, 0, 0, 0]]]);
  return { solver: solverOf(points, fixed, bars), cases };
}

describe('a cantilever', () => {
  const L = 8;

  test('bends by PL³/3EI, stretches by PL/EA and twists by TL/GJ, whichever way it points', () => {
    const part = fc.double({ min: -1, max: 1, noNaN: true });
    const turns = fc.tuple(part, part, part).map((parts) => new Quaternion(...parts, 0.3).normalize());
    fc.assert(
      fc.property(turns, (turn) => {
        const [x, y, z] = [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
        ].map((axis) => new Vector3(...axis).applyQuaternion(turn));
        const points = [0, 3, L].map((atM) => x.clone().multiplyScalar(atM).toArray());
        const solver = solverOf(
          points,
          [0],
          [
            [0, 1, TUBE.profile, y],
            [1, 2, TUBE.profile, z],
          ],
        );
        const force = x.clone().multiplyScalar(5e5).addScaledVector(y, 2e4).addScaledVector(z, -1e4);
        const { moves, reactions } = solver.respond([[2, [...force, ...x.clone().multiplyScalar(3e4)]]]);
        const [move, twist] = [12, 15].map((at) => new Vector3().fromArray(moves, at));
        within(move.dot(x), (5e5 * L) / (E * TUBE.areaM2));
        within(move.dot(y), (2e4 * L ** 3) / (3 * EI));
        within(move.dot(z), (-1e4 * L ** 3) / (3 * EI));
        within(twist.dot(x), (3e4 * L) / (G * 2 * TUBE.inertiaM4));
        expect(new Vector3().fromArray(reactions).distanceTo(force)).toBeLessThan(1);
        within(new Vector3().fromArray(reactions, 3).dot(z), 2e4 * L);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test.each([
    ['down', new Vector3(0, -2000, 0), 1, 4],
    ['sideways', new Vector3(0, 0, -2000), 2, 5],
  ])('under an even load %s bends by qL⁴/8EI, with moments of qL²/2, qL²/8 and none', (_, load, axis, moment) => {
    const { moves, actions, reactions } = solverOf(
      [
        [0, 0, 0],
        [L, 0, 0],
      ],
      [0],
      [[0, 1]],
    ).respond([], [load]);
    within(moves[6 + axis], (-2000 * L ** 4) / (8 * EI));
    within(reactions[axis], -2000 * L);
    within(Math.abs(actions[axis]), 2000 * L);
    within(Math.abs(actions[moment]), (2000 * L ** 2) / 2);
    within(Math.abs(actions[moment + 2]), (2000 * L ** 2) / 8);
    expect(actions[moment + 4]).toBeCloseTo(0, 3);
  });

  test('of planks is stiffer in its depth than in its width, by the square of their ratio', () => {
    const solver = solverOf(
      [
        [0, 0, 0],
        [2, 0, 0],
      ],
      [0],
      [[0, 1, PROFILES['2x8']]],
    );
    const { moves } = solver.respond([[1, [0, 100, 100, 0, 0, 0]]]);
    within(moves[7], (100 * 2 ** 3) / (3 * 11e9 * ((0.0381 * 0.18415 ** 3) / 12)));
    within(moves[8] / moves[7], (7.25 / 1.5) ** 2);
  });
});

test('two spans under a moving load sag by 0.207 PL and hog by 0.096 PL, which lifts the far end', () => {
  const { solver, cases } = continuousBeam(2, 20);
  const { least, greatest } = solver.sweep(cases, 0);
  const atStart = (actions) => Array.from({ length: 40 }, (_, element) => actions[10 * element + 4]);
  within(Math.max(...atStart(greatest.actions)), 0.2074 * 1e5 * 20);
  within(atStart(least.actions)[20], -0.0962 * 1e5 * 20);
  within(greatest.reactions[1], 0.0962 * 1e5);
  within(least.reactions[6 + 1], -1e5);
});

test('a portal frame on fixed feet sways and bends as the slope-deflection equations say', () => {
  const [H, span, P] = [10, 15, 5e4];
  const k = H / span;
  const post = (foot, head) => [foot, head, TUBE.profile, ACROSS];
  const solver = solverOf(
    [
      [0, 0, 0],
      [0, H, 0],
      [span, H, 0],
      [span, 0, 0],
    ],
    [0, 3],
    [post(0, 1), [1, 2], post(3, 2)],
  );
  const { moves, reactions } = solver.respond([[1, [P, 0, 0, 0, 0, 0]]]);
  within(moves[6], ((P * H ** 3) / (24 * EI)) * ((6 * k + 4) / (6 * k + 1)));
  within(reactions[0], P / 2);
  within(reactions[5], ((-P * H) / 2) * ((3 * k + 1) / (6 * k + 1)));
  within(reactions[1], ((P * H) / span) * ((3 * k) / (6 * k + 1)));
});

describe('a moving load that is followed only as far as it is felt', () => {
  test('gives the moments of one that is followed everywhere', () => {
    const { solver, cases } = continuousBeam(30, 5, TUBE.profile);
    const [exact, near] = [0, 200].map((negligibleN) => solver.sweep(cases, negligibleN));
    for (const side of ['least', 'greatest']) {
      const errors = near[side].actions.map((action, at) => Math.abs(action - exact[side].actions[at]));
      expect(Math.max(...errors)).toBeLessThan(0.005 * Math.max(...exact.greatest.actions));
    }
  });

  test('moves no more nodes of a beam that is ten times as long', () => {
    const [short, long] = [30, 300].map((spans) => {
      const { solver, cases } = continuousBeam(spans, 5, TUBE.profile);
      let moved = 0;
      solver.sweep(cases, 200, (_index, _moves, nodes) => {
        moved += nodes.length;
      });
      return moved / cases.length;
    });
    expect(long).toBeLessThan(1.5 * short);
  });
});

describe('utilisation', () => {
  const none = [0, 0, 0, 0, 0, 0];
  const idle = { thrustN: 0, axialN: 0, shearN: 0, torqueNm: 0, momentsNm: none, windMomentsNm: [none, none] };

  test('adds a tube’s two moments as vectors, and then its pull', () => {
    const demand = { ...idle, axialN: 4e5, momentsNm: [0, 0, 0, 0, 3e4, 4e4] };
    const { stressPa, utilisation, bucklingMargin } = effortOf(TUBE.profile, demand, 10);
    within(stressPa, 4e5 / TUBE.areaM2 + 5e4 / TUBE.modulusM3);
    within(utilisation, stressPa / 140e6);
    expect(bucklingMargin).toBe(Infinity);
  });

  test('of a post in a wind from any side is that of one side for a tube, and √2 times it at a timber’s corner', () => {
    const demand = {
      ...idle,
      windMomentsNm: [
        [1e3, 0, 0, 0, 0, 0],
        [0, 1e3, 0, 0, 0, 0],
      ],
    };
    within(effortOf(TUBE.profile, demand, 1).stressPa, 1e3 / TUBE.modulusM3);
    within(effortOf(PROFILES['8x8'], demand, 1).stressPa, (Math.SQRT2 * 1e3) / (0.1905 ** 3 / 6));
  });

  test('is 1 for a very slender strut at Euler’s load over 2.5', () => {
    const thrustN = (Math.PI ** 2 * EI) / 200 ** 2 / 2.5;
    const { bucklingMargin, utilisation } = effortOf(TUBE.profile, { ...idle, thrustN, axialN: thrustN }, 200);
    within(bucklingMargin, 2.5);
    within(utilisation, 1);
  });
});
