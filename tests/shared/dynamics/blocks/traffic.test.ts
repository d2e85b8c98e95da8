import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { capacityOf } from '../../../../shared/analysis/checks/capacity';
import { conditionsOf } from '../../../../shared/analysis/report/report';
import { UNITS } from '../../../../shared/core/displayUnits';
import { trafficOn } from '../../../../shared/dynamics/blocks/opening';
import { Traffic } from '../../../../shared/dynamics/blocks/traffic';
import { writeReportHtml } from '../../../../shared/report/html/reportHtml';
import { capacityAdvice } from '../../../../shared/report/shown/capacityTables';
import {
  designOf,
  device,
  liftLayout,
  ride,
  rulesOf,
  section,
  station,
  straight,
  trackOf,
} from '../../../support/designs';
import { expectNear, minOf } from '../../../support/measure';
import { worded } from '../../../support/words';

const TRAIN = { cars: 2, carLengthM: 2.5, friction: 0.003, dragPerM: 0 };
const blockBrake = (lengthM, values = {}) => straight(lengthM, device('blockBrake', { speedMps: 3, ...values }));
const launch = (speedMps) => straight(15, device('launch', { speedMps, accelerationG: 0.8 }));

/** A level circuit, with the given straights on the far side from the station. */
function circuit(farSide, nearSide = []) {
  const lengthOf = (sections) => sections.reduce((total, { lengthM }) => total + lengthM, 0);
  const near = [station(), ...nearSide];
  const sideM = 1 + Math.max(lengthOf(near), lengthOf(farSide));
  const halfTurn = section('turn', { turnDeg: 180, radiusM: 10, bankDeg: 10, transitionM: 6 });
  const side = (sections) => [...sections, straight(sideM - lengthOf(sections)), halfTurn];
  return designOf([...side(near), ...side(farSide)], { train: TRAIN });
}

const operated = (design, trains, dwellS = 5) => ride(design, { operation: { trains, dwellS } });

describe('trains on blocks', () => {
  it('are never two in one block, whatever the layout, and never deadlock', () => {
    const brakes = fc.array(
      fc.tuple(fc.integer({ min: 3, max: 20 }), fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 15 })),
      { minLength: 1, maxLength: 4 },
    );
    const layouts = fc.tuple(
      brakes,
      fc.integer({ min: 4, max: 12 }),
      fc.integer({ min: 2, max: 4 }),
      fc.integer({ min: 0, max: 40 }),
    );
    const seen = { ran: 0, refused: 0, waited: 0 };
    const property = fc.property(layouts, ([sizes, launchMps, wanted, dwellS]) => {
      const farSide = sizes.flatMap(([lengthM, tenthsG, gapM]) => [
        blockBrake(lengthM, { decelerationG: tenthsG / 10 }),
        straight(gapM),
      ]);
      const design = circuit(farSide, [launch(launchMps)]);
      const track = trackOf(design);
      const { course, train } = conditionsOf(design.tracks[0], track, {});
      const traffic = trafficOn(course, train, { trains: Math.min(wanted, sizes.length + 1), dwellS });
      if (!(traffic instanceof Traffic)) {
        seen.refused++;
        return;
      }
      // Read from the sections themselves, and not from the engine's blocks.
      const endsM = track.sections
        .filter(({ section }) => /station|blockBrake/.test(section.devices[0]?.kind))
        .map(({ endM }) => endM);
      const blockAt = (atM) =>
        Math.max(
          0,
          endsM.findIndex((endM) => atM % track.bones.lengthM < endM),
        );
      let hasWaited = false;
      for (let step = 0; traffic.trains.some(({ laps }) => laps < 2); step++) {
        const taken = traffic
          .frontsM()
          .flatMap((frontM) => [...new Set([blockAt(frontM + 1.25), blockAt(frontM - 3.75)])]);
        if (new Set(taken).size < taken.length) throw new Error(`Two trains share a block at step ${step}.`);
        if (step > 60 * 1200) throw new Error('The trains are stuck.');
        traffic.advance();
        hasWaited ||= traffic.trains.some(({ state, laps }) => laps > 0 && state.hold && state.speedMps === 0);
        if (traffic.fault) break;
      }
      seen[traffic.fault ? 'refused' : 'ran']++;
      if (hasWaited) seen.waited++;
    });
    fc.assert(property, { seed: 13814, numRuns: 24 });
    expect(minOf(Object.values(seen))).toBeGreaterThan(2);
  });

  const roomy = circuit([blockBrake(15), straight(80), blockBrake(15)], [launch(8)]);

  it('leave the ridden train’s run exactly as it is, if they are never in its way', () => {
    const [alone, among] = [operated(roomy, 1), operated(roomy, 2, 0)];
    expect(alone.otherFrontsM).toEqual([]);
    expect(among.summary.findings).toEqual([]);
    expect(among.otherFrontsM.map(({ length }) => length)).toEqual([alone.run.frontM.length]);
    expect(among.run).toEqual(alone.run);
  });

  it('hold it on the last block brake until the station is clear', () => {
    const { run, otherFrontsM, summary, track } = operated(roomy, 2, 120);
    const waiting = run.frontM.filter(
      (_, step) => step > 0 && step < run.frontM.length - 1 && run.speedMps[step] === 0,
    );
    expect(summary).toMatchObject({ outcome: 'completed', endsInStation: true, findings: [] });
    expect(waiting.length / 60).toBeGreaterThan(60);
    expectNear(waiting[0] + 1.25, track.sections.findLast(({ section }) => section.devices.length).endM - 0.5, 0.1);
    expect(otherFrontsM[0].at(-1)).toBeGreaterThan(track.bones.lengthM + 20);
  });

  it('note when it waits, which is the whole of the time that it stands still on the way', () => {
    const { run } = operated(roomy, 2, 120);
    const standing = [...run.speedMps.keys()].slice(1, -1).filter((step) => run.speedMps[step] === 0);
    expect(run.waits[0].startStep).toBe(standing[0]);
    expect(run.waits).toEqual([{ startStep: standing[0], endStep: standing.at(-1) }]);
    expect(operated(roomy, 2, 0).run).not.toHaveProperty('waits');
  });

  it('wait on a lift, which has no brake of its own', () => {
    const hill = [
      section('ramp', { heightM: 5, bendM: 6, devices: [device('lift')], flowsOn: false }),
      section('drop', { heightM: 5, steepnessDeg: 20, flowsOn: false }),
    ];
    const home = section('connector', { runInM: 30, devices: [device('blockBrake', { speedMps: 3, fromM: -25 })] });
    const { run, summary, track } = operated(designOf([station(), ...hill, home], { train: TRAIN }), 2, 0);
    expect(summary).toMatchObject({ outcome: 'completed', findings: [] });
    const slow = designOf([station(), ...hill, straight(300), home], { train: TRAIN });
    const capacity = capacityOf(operated(slow, 2, 0));
    expect(capacity).toMatchObject({ trains: 2, limitedBy: 'blocks', finding: null });
    expect(capacity.intervalS).toBeGreaterThan(capacity.limitingBlock.occupiedS - 0.1);
    expectNear(run.frontM.at(-1) - run.frontM[0], track.bones.lengthM, 0.1);
  });

  it.each([
    ['open track', designOf(liftLayout()), 2, /closed circuit/],
    ['too few blocks', roomy, 3, /3 trains need 4 blocks, and the circuit has 3/],
    [
      'a short block',
      circuit([blockBrake(15), blockBrake(4, { speedMps: 2 })], [launch(8)]),
      2,
      /3\.5 m of room for a train of 5\.0 m/,
    ],
  ])('are explained, and one runs alone, given %s', (_, design, trains, message) => {
    const report = operated(design, trains);
    expect(report.summary.findings.map(worded)).toMatchObject([
      { rule: 'blocks', severity: 'error', message: expect.stringMatching(message) },
    ]);
    expect(report.run).toEqual(operated(design, 1).run);
  });

  it('are refused if a brake is too weak to keep them apart', () => {
    const weak = { decelerationG: 0.05, speedMps: 20 };
    const design = circuit([blockBrake(10, weak), straight(10), blockBrake(10, weak)], [launch(8)]);
    expect(rulesOf(operated(design, 1))).toEqual(['block-brake', 'block-brake']);
    expect(operated(design, 2, 120).summary.findings.map(worded)).toMatchObject([
      { rule: 'blocks', message: expect.stringContaining('cannot stop') },
      { rule: 'block-brake' },
      { rule: 'block-brake' },
    ]);
  });
});

describe('capacity', () => {
  const design = circuit([blockBrake(15), straight(40), blockBrake(15), straight(40), blockBrake(15)], [launch(8)]);
  const rideS = operated(design, 1).summary.durationS;

  it.each([1, 2])('with %d trains that never wait is seats × trains an hour of laps', (trains) => {
    const capacity = capacityOf(operated(design, trains, 5));
    expect(capacity).toMatchObject({ trains, seatsPerTrain: 4, limitedBy: 'trains' });
    expectNear(capacity.ridersPerHour, (4 * trains * 3600) / (rideS + 5), 1);
  });

  it('is set by the station when the dwell is long, and more trains do not help', () => {
    const [two, three] = [2, 3].map((trains) => capacityOf(operated(design, trains, 90)));
    expect(three).toMatchObject({ limitedBy: 'blocks', limitingBlock: three.blocks.at(-1) });
    expect(three.intervalS).toBeGreaterThan(three.limitingBlock.occupiedS);
    expectNear(three.intervalS, two.intervalS, 0.5);
  });

  it('advises a shorter dwell when that is the limit, and a block brake only when a block is', () => {
    const adviceOn = (report) => capacityAdvice(report.circulation.capacity, UNITS.metric);
    expect(adviceOn(operated(design, 3, 90))).toMatch(/90 s of it in dwell.*Shorten the dwell\.$/);
    const crawl = straight(150, device('brake', { speedMps: 2 }));
    expect(
      adviceOn(operated(circuit([crawl, blockBrake(15), straight(1), blockBrake(15)], [launch(8)]), 2, 5)),
    ).toMatch(/block brake\.$/);
  });

  it('is reported as for one train if the others cannot run', () => {
    expect(writeReportHtml('Ride', operated(design, 9))).toContain('Capacity with one train');
    expect(writeReportHtml('Ride', operated(design, 2))).not.toContain('with one train');
  });

  it('leaves the wait for the station out of the ride time', () => {
    const { run, summary } = operated(design, 2, 200);
    const firstStopS = run.speedMps.findIndex((speedMps, step) => step > 60 && speedMps === 0) / 60;
    expect(summary.durationS).toBeGreaterThan(200);
    expect(summary.rideTime.riddenS).toBe(firstStopS);
    expect(firstStopS).toBeLessThan(rideS);
    expect(operated(design, 1).summary.rideTime.riddenS).toBe(rideS);
  });

  it('leaves a wait in mid-course out of the ride time, but not the ride after it', () => {
    const launched = circuit(
      [blockBrake(15), straight(1), blockBrake(15), launch(12), straight(40), blockBrake(25)],
      [launch(8)],
    );
    const { run, summary } = operated(launched, 3, 200);
    const withLongerDwell = operated(launched, 3, 300).summary;
    const launchedS = run.speedMps.findLastIndex((speedMps) => speedMps > 10) / 60;
    expect(launchedS).toBeGreaterThan(200);
    expect(summary.rideTime.endS).toBeGreaterThan(launchedS);
    expectNear(summary.rideTime.riddenS, withLongerDwell.rideTime.riddenS, 0.05);
    expect(summary.rideTime.riddenS).toBeLessThan(100);
  });

  it('counts a cable lift after a wait in the ride time, however slowly the train goes from there', () => {
    const cable = straight(15, device('cableLift', { speedMps: 5 }));
    const hauled = circuit(
      [blockBrake(15), straight(1), blockBrake(15), cable, straight(40), blockBrake(25)],
      [launch(7)],
    );
    const { run, summary } = operated(hauled, 3, 200);
    const firstStopS = run.speedMps.findIndex((speedMps, step) => step > 60 && speedMps === 0) / 60;
    const hauledS = run.speedMps.findLastIndex((speedMps) => speedMps > 4.5) / 60;
    expect(hauledS).toBeGreaterThan(firstStopS + 100);
    expect(summary.rideTime.endS).toBeGreaterThan(hauledS);
  });

  it('is unknown for a ride that does not come home', () => {
    expect(capacityOf(ride(designOf(liftLayout())))).toBeNull();
  });
});
