import { describe, expect, it } from 'vitest';
import { limitFindingsOf } from '../../../../shared/analysis/checks/riderLimits';
import { limitPlotsOf } from '../../../../shared/analysis/limits/plots';
import { detailsOf } from '../../../../shared/analysis/report/details';
import { AXES } from '../../../../shared/dynamics/forces/seatForces';
import { designOf, device, G, LOSSLESS, POINT_MASS, ride, section, straight } from '../../../support/designs';
import { differences, expectNear, maxOf, minOf, passing, peakOf } from '../../../support/measure';
import { worded } from '../../../support/words';

const HIGH = { yM: 20 };
const flatTurn = (values = {}) =>
  section('turn', { side: 'left', turnDeg: 180, radiusM: 20, bankDeg: 0, transitionM: 20, ...values });

describe('a seat off the centre line', () => {
  it('goes round a flat turn on its own radius', () => {
    const design = designOf([straight(5), flatTurn(), straight(5)], { train: { ...POINT_MASS, seatsPerRow: 8 } });
    for (const [seat, leftM] of [
      [1, 1.96],
      [8, -1.96],
    ]) {
      const report = ride(design, { speedMps: 10, seat });
      const lateralG = passing(report, report.forces.lateral, report.track.bones.lengthM / 2);
      expectNear(lateralG, ((10 / 20) ** 2 * (20 - leftM)) / G, 1e-3);
    }
  });

  it('must be in the train', () => {
    expect(() => ride(designOf([straight(30)]), { seat: 3 })).toThrow('seat must be from 1 to 2');
  });
});

describe('the whole train', () => {
  const train = { cars: 3, rowsPerCar: 2, seatsPerRow: 3, seating: 'backward' };
  const design = designOf([straight(10), section('corkscrew', { heightM: 12 }), straight(10)], { train, start: HIGH });
  const report = ride(design, { speedMps: 20 });
  const alone = Array.from({ length: 18 }, (_, index) => {
    return ride(design, { speedMps: 20, row: 1 + Math.floor(index / 3), seat: 1 + (index % 3) });
  });

  it('gives each seat the extremes that it has when traced alone', () => {
    const { seats } = detailsOf(report).spread.filtered;
    expect(seats).toHaveLength(18);
    for (const [index, { row, seat, g }] of seats.entries()) {
      expect(alone[index]).toMatchObject({ row, seat });
      for (const axis of AXES) {
        expectNear(g[axis].min, minOf(alone[index].filtered[axis]), 1e-6);
        expectNear(g[axis].max, maxOf(alone[index].filtered[axis]), 1e-6);
      }
    }
  });

  it('is plotted against the limits as the worst of its seats, each plotted alone', () => {
    const { durations, ellipses } = detailsOf(report).limits;
    const ofSeats = alone.map(({ filtered }) => limitPlotsOf(filtered, 60, 'shoulder'));
    for (const [plot, { sign, trainG }] of durations.entries()) {
      const mostG = trainG.map((_, at) => maxOf(ofSeats.map((seat) => sign * seat.durations[plot].seatG[at])));
      expect(peakOf(differences(trainG.map(Math.abs), mostG))).toBeLessThan(0.0011);
    }
    expectNear(ellipses[0].worst.share, maxOf(ofSeats.map((seat) => seat.ellipses[0].worst.share)), 1e-5);
  });

  it('has an envelope that is the least and the most of them, and plain details', () => {
    const details = detailsOf(report);
    const { min, max } = details.spread.raw.envelope.vertical;
    const over = (pick) => min.map((_, step) => pick(...alone.map(({ forces }) => forces.vertical[step])));
    expect(peakOf(differences(min, over(Math.min)))).toBeLessThan(1e-9);
    expect(peakOf(differences(max, over(Math.max)))).toBeLessThan(1e-9);
    expect(details.back.raw).toEqual(alone[16].forces);
    expect(structuredClone(details)).toEqual(details);
  });
});

describe('a limit finding', () => {
  it('is one for the whole train, at the middle of the fault, in the outer seat', () => {
    const design = designOf([straight(20), flatTurn({ name: 'Tight' }), straight(30)], { train: LOSSLESS });
    const { summary, track } = ride(design, { speedMps: 22 });
    expect(summary.findings).toMatchObject([
      { rule: 'duration', severity: 'error', seat: 2, unit: 'g', sectionId: 's2' },
    ]);
    const [{ value, limit, distanceM, timeS, row, message, hint }] = summary.findings.map(worded);
    const middleM = (track.sections[1].startM + track.sections[1].endM) / 2;
    expect(value).toBeGreaterThan(limit);
    expect(value).toBeLessThan(((22 / 20) ** 2 * 20.28) / G + 0.02);
    // The filter's lag would put it 1.8 m late.
    expectNear(distanceM, middleM, 0.3);
    expectNear(timeS, (middleM - 12 + (row - 1) * 2.4) / 22, 0.02);
    expect(message).toMatch(/“Tight”.*as publicly reported.*12 of the 12 seats/);
    expect(hint).toMatch(/Bank/);
  });

  it('is made late in a ride that times out', () => {
    const crawl = (lengthM) => straight(lengthM, device('brake', { speedMps: 0.5 }));
    const launch = straight(60, device('launch', { speedMps: 22 }));
    const design = designOf([crawl(400), launch, flatTurn(), crawl(1000)], { train: POINT_MASS });
    const { outcome, findings } = ride(design, { speedMps: 0.5 }).summary;
    expect(outcome).toBe('timed-out');
    expect(findings.find(({ rule }) => rule === 'duration').timeS).toBeGreaterThan(400 / 0.5);
  });

  it('goes by the corner seats of a huge train that is past a limit for minutes, and says so', () => {
    const train = { ...LOSSLESS, cars: 40, carLengthM: 1, rowsPerCar: 4, seatsPerRow: 10 };
    const helix = () => section('helix', { side: 'left', turnDeg: 1440, radiusM: 290, riseM: -20, bankDeg: 0 });
    const design = designOf([helix(), helix()], { train, start: { yM: 60 } });
    const [finding] = limitFindingsOf(ride(design, { speedMps: 80 }));
    expect(finding).toMatchObject({ rule: 'duration', seat: 10 });
    expect(worded(finding).message).toContain('It affects at least 160 of the 1600 seats.');
  });

  it('is one for each of two faults', () => {
    const design = designOf([straight(20), flatTurn(), straight(30), flatTurn({ side: 'right' }), straight(20)], {
      train: LOSSLESS,
    });
    const { findings } = ride(design, { speedMps: 22 }).summary;
    expect(findings.map(({ sectionId, seat }) => [sectionId, seat])).toEqual([
      ['s2', 2],
      ['s4', 1],
    ]);
  });

  it('is made for a wing seat when the centre line is within the limits', () => {
    const roll = [straight(20), section('heartlineRoll', { lengthM: 60, rolls: 3 }), straight(20)];
    const findingsWith = (train) =>
      ride(designOf(roll, { train: { ...POINT_MASS, ...train }, start: HIGH }), { speedMps: 12 }).summary.findings;
    expect(findingsWith({ seatsPerRow: 1 })).toEqual([]);
    expect(findingsWith({ seatsPerRow: 2, seatGapM: 4 }).map(({ rule }) => rule)).toContain('duration');
  });
});
