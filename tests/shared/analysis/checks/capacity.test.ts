import { describe, expect, it } from 'vitest';
import { capacityOf } from '../../../../shared/analysis/checks/capacity';
import { waitsToListOf } from '../../../../shared/analysis/checks/timetable';
import { signallingOf } from '../../../../shared/analysis/report/signalling';
import { UNITS } from '../../../../shared/core/displayUnits';
import { timeChartSection } from '../../../../shared/report/html/timeChartSection';
import { capacityAdvice, capacityFigures } from '../../../../shared/report/shown/capacityTables';
import { timeChartOf } from '../../../../shared/report/shown/timeChart';
import { designOf, device, ride, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import {
  blockBrake,
  branch,
  circuitOf,
  deadEnd,
  launch,
  passingLoop,
  swingLaunch,
  turn,
} from '../../../support/networks';
import { stored } from '../../../support/park';

const named = (name, piece) => ({ ...piece, name });
const wayHome = () => [
  launch(8),
  turn(180),
  blockBrake(30),
  launch(8),
  straight(60),
  named('Last', blockBrake(20)),
  launch(8),
];
const riddenOf = (sections, options) => ride(circuitOf([...sections, ...wayHome()], options), { checks: 'none' });
const adviceOn = (capacity) => capacityAdvice(capacity, UNITS.metric);

describe('the timetable', () => {
  const report = riddenOf([], { trains: 2, dwellS: 120 });
  const { timetable, intervalS } = report.circulation.capacity;

  it('has each train wait for the other, for as long as the station makes its lap longer', () => {
    const loneLapS = capacityOf({ ...report, operation: { trains: 1, dwellS: 120 } }).intervalS;
    const waits = waitsToListOf(timetable);
    expect(waits.map(({ train, waitsFor, block }) => [train, waitsFor, timetable.blocks[block].name]).sort()).toEqual([
      [0, 1, 'Last'],
      [1, 0, 'Last'],
    ]);
    // Stopping and setting off again take a few seconds too.
    for (const { startS, endS } of waits) expectNear(endS - startS, 2 * intervalS - loneLapS - 3, 3);
  });

  it('has the ridden train in the block that it is in, at every moment that is played', () => {
    const { played } = signallingOf(report);
    for (let step = 0; step < report.run.frontM.length; step += 30) {
      const [timeS, atM] = [step / 60, report.trace.distanceM[step]];
      const { visits } = played.blocks.find(({ rails }) =>
        rails.some(({ startM, endM }) => atM >= startM && atM <= endM),
      );
      expect(visits.filter(({ startS, endS }) => timeS >= startS && timeS <= endS)).toMatchObject([{ train: 0 }]);
    }
  });

  it('does not take a pause on a holding brake for a wait', () => {
    const { timetable } = ride(stored('plumb-line'), { checks: 'none' }).circulation.capacity;
    expect(waitsToListOf(timetable)).toEqual([]);
  });

  it('is charted with names kept as text', () => {
    const blocks = timetable.blocks.map((block) => ({ ...block, name: '<script>' }));
    const { source } = timeChartSection({ ...timetable, blocks }, UNITS.metric);
    expect(source).toMatch(/Train 2 waits \d+ s in “&lt;script&gt;” for train 1/);
    expect(source).not.toContain('<script>');
  });

  it('is not charted for one block', () => {
    expect(signallingOf(ride(circuitOf([launch(10), turn(180)]))).charted).toBeNull();
  });

  it('runs on past a deadlock, to show who is left waiting for what', () => {
    const tooShort = branch({ layout: 'deadEnd' }, named('Stub', straight(4, device('stop'))));
    const { charted } = signallingOf(ride(designOf([station(), straight(20), ...tooShort, turn(60)])));
    const { rows, faultAt } = timeChartOf(charted, 'steady', UNITS.metric);
    const afterFault = rows.flatMap(({ bars }) => bars).filter(({ from, width }) => from + width > faultAt);
    expect(afterFault.map(({ description }) => description)).toContain('Train 1 waits in “Stub” for “Switch”');
  });

  it('runs up to a switch that is late for a lone train', () => {
    const { charted } = signallingOf(riddenOf(swingLaunch({ moveS: 30 })));
    expect(charted.hasFault).toBe(true);
    expect(charted.switches[0].moves.at(-1).endS).toBe(charted.endS);
  });
});

describe('the capacity of a network', () => {
  it('is twice as high with two platforms in turn as either allows', () => {
    const platform = (name) => named(name, station({ stopS: 150 }));
    const sections = [
      launch(6),
      blockBrake(),
      straight(20),
      ...passingLoop({ isInTurn: true }, platform('Left'), platform('Right')),
    ];
    const { capacity } = riddenOf(sections, { trains: 4 }).circulation;
    const { limitingBlock, intervalS, blocks } = capacity;
    expect(
      blocks
        .filter(({ isInTurn }) => isInTurn)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Left', 'Right']);
    expect(new Set(blocks.map(({ name }) => name)).size).toBe(blocks.length);
    expectNear(intervalS, limitingBlock.leastIntervalS, 5);
    expect(intervalS).toBeLessThan(150);
    expect(adviceOn(capacity)).toMatch(/by every other train, 150 s of it at rest.*Shorten the stop there\.$/);
  });

  it('is limited by moving track, which has to go back for the next train', () => {
    const sections = [launch(6), blockBrake(), section('elevator', { lengthM: 12, liftM: 1, durationS: 40 })];
    const { capacity } = riddenOf(sections, { trains: 3 }).circulation;
    expect(capacity.limitingBlock).toMatchObject({ kind: 'moving-track', resetS: 40 });
    expectNear(capacity.intervalS, capacity.limitingBlock.leastIntervalS, 3);
    expect(capacityFigures(capacity, UNITS.metric)['Limited by']).toBe('Moving track');
    expect(adviceOn(capacity)).toContain('with 40 s more for its track to move back');
  });

  it('is not to be raised by a brake in the middle of a swing', () => {
    const sections = [
      ...swingLaunch({ moveS: 3 }),
      straight(130, device('brake', { speedMps: 1 })),
      straight(60, device('blockBrake', { decelerationG: 0.8 })),
    ];
    const { capacity } = riddenOf(sections, { trains: 3, dwellS: 0 }).circulation;
    expectNear(capacity.intervalS, capacity.limitingBlock.leastIntervalS, 2);
    expect(adviceOn(capacity)).toMatch(
      /with 3 s more for its switch, and trains wait for it\. No brake can split a swing/,
    );
  });

  it('falls if too few blocks are left free, and says so', () => {
    const thereAndBack = () => [launch(5), straight(20), ...deadEnd(), straight(25)];
    const design = circuitOf([...thereAndBack(), ...thereAndBack(), launch(8), turn(180), blockBrake(30), launch(8)]);
    const report = ride(design, { checks: 'none' });
    const [two, three] = [2, 3].map((trains) => capacityOf({ ...report, operation: { trains, dwellS: 5 } }));
    expect(three.ridersPerHour).toBeLessThan(two.ridersPerHour);
    expect(adviceOn(three)).toMatch(/too few blocks are free\. Add a block brake, or try one train fewer\.$/);

    // A train that is on its way out of a dead end still keeps the way in, and that explains every wait.
    const { blocks } = two.timetable;
    for (const { block, waitsFor, startS, endS } of waitsToListOf(two.timetable)) {
      const [{ visits, kept }, middleS] = [blocks[(block + 1) % blocks.length], (startS + endS) / 2];
      const there = [...visits, ...kept].filter((each) => each.startS < middleS && middleS < each.endS);
      if (typeof waitsFor === 'number') expect(there.map(({ train }) => train)).toContain(waitsFor);
    }
    expect(adviceOn(two)).toContain('It shares rails with the next block');
  });
});
