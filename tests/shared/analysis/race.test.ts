import { Box3, Euler, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { riddenCoasterOf } from '../../../shared/analysis/coasters/RiddenCoaster';
import { racesOf } from '../../../shared/analysis/coasters/rivals';
import { CarBox } from '../../../shared/analysis/race/CarBox';
import { hashOf } from '../../../shared/core';
import { withFirst } from '../../../shared/design/document/coasters';
import { changeSettings } from '../../../shared/design/edits/edits';
import { designOf, device, G, LOSSLESS, oval, section, station, straight } from '../../support/designs';
import { together } from '../../support/neighbours';

/**
 * One car, 2 m long. Its two seats of 0.56 m and its sides make it 1.28 m wide, and heads reach 1.6 m above the rails.
 */
const TRAIN = { ...LOSSLESS, cars: 1, carLengthM: 2, seatsPerRow: 2, heartlineM: 1.1 };
const [WIDTH_M, HEIGHT_M] = [1.28, 1.6];

function racer(lengthM, start, { offsetS = 0, group = 1, train = {}, sections = [straight(lengthM)] } = {}) {
  const design = designOf(sections, { train: { ...TRAIN, ...train }, start: { yM: 5, ...start } });
  return changeSettings(design, 'operation', { dispatch: { group, offsetS } });
}

const raceOf = (A, B) => racesOf(together({ A, B }), {})[0];
const heatOf = (A, B) => raceOf(A, B).heats[0];
const leadNear = ({ lead }, atS) => lead.find(({ timeS }) => timeS >= atS);

describe('the lead', () => {
  it('passes to the faster train where v₁t = v₂(t − offset), and ends as the margin', () => {
    const heat = heatOf(racer(200, { speedMps: 10 }), racer(200, { speedMps: 20, xM: 4 }, { offsetS: 3 }));
    expect(heat.finishesS).toEqual([expect.closeTo(20, 1), expect.closeTo(13, 1)]);
    expect(heat).toMatchObject({ winner: 1, marginS: expect.closeTo(7, 1) });
    expect(heat.spells.map(({ leader }) => leader)).toEqual([0, 1]);
    expect(Math.abs(heat.spells[1].fromS - 6)).toBeLessThan(0.4);
    // A was where B is at 2(t − 3), and later B was where A is at 3 + t/2.
    const [early, late] = [leadNear(heat, 4), leadNear(heat, 16)];
    expect(early.leadS).toBeCloseTo(early.timeS - 2 * (early.timeS - 3), 1);
    expect(late.leadS).toBeCloseTo(3 + late.timeS / 2 - late.timeS, 1);
    expect(heat.lead.at(-1).leadS).toBeCloseTo(-7, 1);
  });

  it('goes by the share of each course where they are apart, so twice the length at twice the speed is a dead heat', () => {
    const heat = heatOf(racer(100, { speedMps: 10 }), racer(200, { speedMps: 20, xM: 30 }));
    expect(heat).toMatchObject({ winner: null, spells: [] });
  });

  it('is level while the trains are abreast, though one has further to go', () => {
    const sections = [straight(200), section('turn', { turnDeg: 90, radiusM: 20, bankDeg: 0 })];
    const heat = heatOf(racer(0, { speedMps: 10, xM: 5 }, { sections }), racer(220, { speedMps: 10 }));
    expect(heat.winner).toBe(1);
    expect(heat.spells).toHaveLength(1);
    expect(heat.spells[0].fromS).toBeGreaterThan(20);
  });

  it('goes to the full train over the empty one, which drag slows more', () => {
    const train = { dragPerM: 0.002, carMassKg: 300 };
    const { heats } = raceOf(racer(200, { speedMps: 20 }, { train }), racer(200, { speedMps: 20, xM: 4 }, { train }));
    // With v' = −kv², covering L takes (e^kL − 1) / kv₀. Empty, the 450 kg car weighs 300 kg.
    const timeS = (k) => Math.expm1(k * 200) / (k * 20);
    const marginS = expect.closeTo(timeS(0.002 * 1.5) - timeS(0.002), 1);
    expect(heats).toMatchObject([
      { loads: ['full', 'full'], winner: null },
      { loads: ['full', 'empty'], winner: 0, marginS },
      { loads: ['empty', 'full'], winner: 1, marginS },
      { loads: ['empty', 'empty'], winner: null },
    ]);
  });

  it('starts with the design’s own load, if that is neither', () => {
    const { heats } = raceOf(
      racer(50, { speedMps: 20 }, { train: { loadPercent: 50 } }),
      racer(50, { speedMps: 20, xM: 4 }),
    );
    expect(heats.map(({ loads }) => loads.join(' '))).toEqual([
      'part full',
      'full full',
      'full empty',
      'empty full',
      'empty empty',
    ]);
  });

  it('gives no margin over a train that stalls', () => {
    const sections = [straight(20), section('hill', { heightM: 10 })];
    const heat = heatOf(racer(0, { speedMps: Math.sqrt(G * 10) }, { sections }), racer(100, { speedMps: 5, xM: 30 }));
    expect(heat).toMatchObject({ winner: 1, marginS: null, lead: [], finishesS: [null, expect.closeTo(20, 1)] });
  });
});

describe('a train that runs off an open end', () => {
  const circuit = racer(0, { xM: 100 }, { sections: oval([station({ speedMps: 5 }), straight(40)], device('lift')) });

  it.each([
    ['from a station', [station({ speedMps: 5 }), straight(10)]],
    ['with no station', [straight(20)]],
  ])('%s does not finish', (_, sections) => {
    expect(heatOf(racer(0, { speedMps: 10 }, { sections }), circuit)).toMatchObject({
      finishesS: [null, expect.any(Number)],
      winner: 1,
      marginS: null,
    });
  });
});

it.each([
  ['slowly', { speedMps: 2, zM: -20, headingDeg: 180 }, (20 - 2) / 4],
  ['from the start', { speedMps: 2, xM: 1 }, 0],
])('trains that touch %s collide', (_, start, timeS) => {
  expect(heatOf(racer(20, { speedMps: 2 }), racer(20, start)).nearMisses).toMatchObject([
    { gapM: 0, timeS: expect.closeTo(timeS, 1) },
  ]);
});

describe('a near miss', () => {
  const headOn = (offsetS = 0) => [
    racer(200, { speedMps: 20 }),
    racer(200, { speedMps: 30, xM: 4, zM: -200, headingDeg: 180 }, { offsetS }),
  ];

  it.each([0, 1.234])('head-on closes at the sum of the speeds, when the noses meet (offset %f s)', (offsetS) => {
    const [nearMiss, ...rest] = heatOf(...headOn(offsetS)).nearMisses;
    const timeS = (200 - 2 + 30 * offsetS) / 50;
    expect(rest).toEqual([]);
    expect(nearMiss).toMatchObject({
      kind: 'head-on',
      timeS: expect.closeTo(timeS, 2),
      gapM: expect.closeTo(4 - WIDTH_M, 2),
      closingMps: expect.closeTo(50, 3),
    });
    expect(nearMiss.positionM[0]).toBeCloseTo(2, 2);
    expect(Math.abs(nearMiss.places[0].distanceM - 20 * timeS)).toBeLessThan(0.15);
    expect(Math.abs(nearMiss.places[1].distanceM - 30 * (timeS - offsetS))).toBeLessThan(0.15);
  });

  it('at a right angle closes at √(v₁² + v₂²), from the heads below to the wheels above', () => {
    const over = racer(200, { speedMps: 15, xM: -75, yM: 10, zM: -100, headingDeg: 90 });
    expect(heatOf(racer(200, { speedMps: 20 }), over).nearMisses).toMatchObject([
      {
        kind: 'crossing',
        gapM: expect.closeTo(5 - HEIGHT_M, 2),
        closingMps: expect.closeTo(25, 3),
        timeS: expect.closeTo(4.95, 1),
      },
    ]);
  });

  it('is found when one train overtakes, between the tail of one and the nose of the other', () => {
    const train = { cars: 4 };
    const [slow, fast] = [
      racer(200, { speedMps: 10 }, { train }),
      racer(200, { speedMps: 20, xM: 3 }, { offsetS: 3, train }),
    ];
    // The fast one's nose is 8 m ahead of its tail: 20(t − 3) + 8 = 10t.
    expect(heatOf(slow, fast).nearMisses).toMatchObject([
      {
        kind: 'alongside',
        timeS: expect.closeTo(5.2, 1),
        closingMps: expect.closeTo(10, 3),
        places: [{ car: 4 }, { car: 1 }],
      },
    ]);
  });

  it('is not found between trains that run side by side, pass far apart, or cross at different times', () => {
    const A = racer(200, { speedMps: 20 });
    expect(heatOf(A, racer(200, { speedMps: 20, xM: 3 })).nearMisses).toEqual([]);
    expect(heatOf(A, racer(200, { speedMps: 20, xM: 6.1 + WIDTH_M, zM: -200, headingDeg: 180 })).nearMisses).toEqual(
      [],
    );
    expect(heatOf(A, racer(200, { speedMps: 15, xM: -30, yM: 10, zM: -100, headingDeg: 90 })).nearMisses).toEqual([]);
  });

  it('on a drop track closes at the speed of the fall, √(2gh), with no speed along the rails', () => {
    const sections = [straight(20), section('dropTrack', { lengthM: 10, fallM: 20, brakingM: 20 }), straight(20)];
    const falling = racer(0, { speedMps: 3, yM: 50 }, { sections });
    // This one creeps along beside the drop, 10 m below its top, in a train long enough to be there throughout.
    const below = racer(40, { speedMps: 0.3, xM: 4, yM: 40, zM: -10 }, { train: { cars: 12 } });
    const [{ closingMps, gapM }] = heatOf(falling, below).nearMisses;
    expect(gapM).toBeCloseTo(4 - WIDTH_M, 2);
    expect(Math.abs(closingMps - Math.sqrt(2 * G * (10 - HEIGHT_M)))).toBeLessThan(0.15);
  });

  it('is the same whichever coaster is first', () => {
    const [A, B] = headOn(2);
    const design = together({ A, B });
    expect(racesOf(withFirst(design, 1), {})).toEqual(racesOf(design, {}));
  });
});

it('an edit of one coaster does not ride the other again', () => {
  const design = together({ A: racer(50, {}), B: racer(50, { xM: 9 }) });
  const racersIn = (edited) => structuredClone(edited).tracks.map((coaster) => riddenCoasterOf(coaster, {}).racer);
  const [before, after] = [design, changeSettings(design, 'train', { cars: 3 })].map(racersIn);
  expect(after.map((one, index) => one === before[index])).toEqual([false, true]);
});

it('only coasters of one group race', () => {
  const design = together({ A: racer(50, {}), B: racer(50, { xM: 9 }, { group: 2 }), C: racer(50, { xM: 18 }) });
  expect(racesOf(design, {}).map(({ entrants }) => entrants.map(({ name }) => name))).toEqual([['A', 'C']]);
});

it('the gap between two turned boxes is what projecting from one to the other converges to', () => {
  const bounds = new Box3(new Vector3(-0.6, 0, -1.2), new Vector3(0.6, 1.6, 1.2));
  for (let trial = 0; trial < 60; trial++) {
    const [one, other] = [0, 10].map((first) => {
      const drawn = (from) => [0, 1, 2].map((index) => 6 * hashOf(trial, first + from + index));
      return new CarBox(bounds).place(new Vector3(...drawn(0)), new Quaternion().setFromEuler(new Euler(...drawn(3))));
    });
    const [here, there] = [one.solid.center.clone(), new Vector3()];
    for (let pass = 0; pass < 3000; pass++) one.solid.clampPoint(other.solid.clampPoint(here, there), here);
    expect(one.gapTo(other).gapM).toBeCloseTo(here.distanceTo(there), 3);
    expect(one.leastGapTo(other)).toBeLessThan(here.distanceTo(there) + 1e-6);
  }
});
