import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { sensorNamed, withInstruments, withoutBoat } from '../../../../shared/design/edits/instrumentEdits';
import { createBody } from '../../../../shared/dynamics/train/carBodies';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { writeAllSeatsCsv } from '../../../../shared/report/reportCsv';
import { designOf, G, LOSSLESS, ride, section, straight } from '../../../support/designs';
import { expectNear, passing } from '../../../support/measure';

const CARS = { ...LOSSLESS, cars: 2, carLengthM: 2.6, rowsPerCar: 2 };
const turning = (train) =>
  designOf([straight(10), section('turn', { turnDeg: 180, radiusM: 20, bankDeg: 0 }), section('heartlineRoll')], {
    train,
    start: { speedMps: 12 },
  });

it.each([
  ['fixed', CARS],
  ['spinning', { ...CARS, body: createBody('spinning') }],
  ['backward', { ...CARS, seating: 'backward' }],
])('a sensor at a seat of a %s car has that seat’s forces', (_, train) => {
  const sensed = ride(turning(train), { sensor: { name: 'Chest', car: 2, pointM: [-0.28, 1.1, -0.65] } });
  expect(sensed.row).toBe(4);
  expect(sensed.forces).toEqual(ride(turning(train), { row: 4, seat: 2 }).forces);
});

it('a sensor out on a boom feels ω²·r at its own radius, and is listed after the seats', () => {
  const boom = { name: '=Boom', car: 1, pointM: [3, 0, 0] };
  const report = ride(turning(CARS), { sensor: boom, sensors: [boom] });
  expectNear(passing(report, report.forces.lateral, 45), -((12 / 20) ** 2 * 23) / G, 0.002);
  const { data } = Papa.parse(writeAllSeatsCsv(report).trim(), { header: true });
  expect([data[0], data.at(-1)]).toMatchObject([
    { row: '1', seat: '1', sensor: '' },
    { seat: '3', sensor: "'=Boom" },
  ]);
});

it('instruments are saved with the design, and follow their boats', () => {
  const camera = { name: 'Bow', pointM: [0, 1, 3], normal: [0, 1, 0], turnDeg: 0, tiltDeg: 0, on: 'boat' };
  const cameras = [1, 2, 3].map((lake) => ({ ...camera, lake, name: `Boat ${lake}` }));
  const design = withInstruments(turning(CARS), { cameras, sensors: [{ name: 'Nose', car: 1, pointM: [0, 0.5, 1] }] });
  expect(readDesign(writeDesign(design))).toEqual(design);
  expect(withoutBoat(design, 2).instruments.cameras).toMatchObject([
    { name: 'Boat 1', lake: 1 },
    { name: 'Boat 3', lake: 2 },
  ]);
  expect(() => sensorNamed(design, 'Tail')).toThrow('there is no sensor named “Tail”. The design has “Nose”');
});
