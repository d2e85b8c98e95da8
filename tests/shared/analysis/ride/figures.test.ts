import { describe, expect, it } from 'vitest';
import { detailsOf } from '../../../../shared/analysis/report/details';
import { airborneOf } from '../../../../shared/analysis/ride/airtime';
import { designOf, device, G, POINT_MASS, ride, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';

const isAirborne = (vertical, lateral, longitudinal, uprightness = 1) => {
  const column = (value) => new Float64Array(120).fill(value);
  const forces = { vertical: column(vertical), lateral: column(lateral), longitudinal: column(longitudinal) };
  return airborneOf(forces, column(uprightness)).includes(1);
};

describe('airtime', () => {
  it('is never had at rest, however the seat is tilted', () => {
    for (let tiltDeg = 0; tiltDeg <= 180; tiltDeg += 3) {
      for (let towardsDeg = 0; towardsDeg < 360; towardsDeg += 30) {
        const [tilt, towards] = [tiltDeg, towardsDeg].map((angleDeg) => (angleDeg * Math.PI) / 180);
        const across = [Math.sin(tilt) * Math.cos(towards), Math.sin(tilt) * Math.sin(towards)];
        expect(isAirborne(Math.cos(tilt), ...across, Math.cos(tilt)), `${tiltDeg}°`).toBe(false);
      }
    }
  });

  it('is had floating, upside down too, and when thrown from the seat in a twist', () => {
    expect([isAirborne(0, 0, 0), isAirborne(0, 0.1, 0, -1), isAirborne(-1, 0.8, 0)]).toEqual([true, true, true]);
  });

  it('goes on through a brief kick to the side', () => {
    const [vertical, lateral, longitudinal] = [0, 0, 0].map(() => new Float64Array(60));
    expect(airborneOf({ vertical, lateral: lateral.fill(1, 20, 40), longitudinal })).not.toContain(0);
  });

  it('is not had on a vertical lift', () => {
    const lift = section('ramp', { heightM: 40, steepnessDeg: 90, devices: [device('lift')] });
    const report = ride(designOf([station(), lift]));
    expect(report.filtered.vertical.filter((forceG) => forceG < 0.02).length).toBeGreaterThan(120);
    const { statistics, sections } = detailsOf(report);
    expect([report.summary.airtimeS, statistics.airtime.totalS, sections[1].figures.airtimeS]).toEqual([0, 0, 0]);
  });
});

describe('a ride that stalls', () => {
  const valley = [section('drop', { heightM: 20 }), section('hill', { heightM: 30 }), straight(10)];
  const design = designOf([straight(10), section('ramp', { heightM: 20, devices: [device('lift')] }), ...valley], {
    train: { ...POINT_MASS, friction: 0.01 },
  });
  const rocking = ride(design);
  const ended = ride(design, { endsAtRollback: true });

  it('is rated as if it had ended there, however long it rocks', () => {
    expect(rocking.summary.durationS).toBeGreaterThan(3 * ended.summary.durationS);
    const figuresOf = ({ summary: { ratings, g, airtimeS, rideTime } }) => ({ ratings, g, airtimeS, rideTime });
    expect(figuresOf(rocking)).toEqual(figuresOf(ended));
    expect(rocking.summary.rideTime.riddenS).toBe(ended.summary.durationS);
    expect(rocking.summary.maxSpeedMps).toBeLessThan(Math.sqrt(2 * G * 20 + 5 ** 2));
  });

  it('has sections whose times and points add up to that', () => {
    const { sections, statistics } = detailsOf(rocking);
    const totalOf = (figureOf) => sections.reduce((sum, row) => sum + figureOf(row), 0);
    expectNear(
      totalOf(({ figures }) => figures?.durationS ?? 0),
      ended.summary.durationS,
      0.02,
    );
    expectNear(
      totalOf(({ points }) => points.excitement),
      ended.summary.ratings.excitement,
      1e-6,
    );
    expect(statistics).toEqual(detailsOf(ended).statistics);
  });
});
