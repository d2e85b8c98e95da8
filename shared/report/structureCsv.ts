// The structure's tables. Scripts rely on the columns' names: add columns, but never rename one.
import type { Report, Structure } from '../analysis';
import { InputError, MAX_TABLE_ROWS } from '../core';
import { STEP_S, WHEELS, wheelLoadsOf } from '../dynamics';
import { type Column, type Columns, type CsvDialect, csvHeader, csvRows, numbers, writeCsv } from '../formats';
import { placeOnTrack, sectionAt } from '../geometry';
import {
  billOf,
  type Envelope,
  type LoadedFooter,
  SIZES,
  type StructureLoads,
  TRACK_CROSS_SECTIONS,
} from '../structure';
import { type BillRow, billRowsOf } from './shown/billTables';
import { coasterColumn } from './tableCsv';

/** A margin past this is that of a member with no thrust, but for rounding. */
const GREATEST_MARGIN = 1e6;

const kilonewtons = <Row>(newtonsOf: (row: Row) => number): Column<Row> => numbers(3, (row) => newtonsOf(row) / 1000);

function placeColumns<Row>(prefix: string, placeOf: (row: Row) => readonly number[]): Columns<Row> {
  return Object.fromEntries(
    ['x', 'y', 'z'].map((axis, index) => [`${prefix}${axis}_m`, numbers(3, (row: Row) => placeOf(row)[index])]),
  );
}

type FooterRow = LoadedFooter & { support: string };

const FOOTER_COLUMNS: Columns<FooterRow> = {
  support: { text: ({ support }) => support },
  ...placeColumns<FooterRow>('', ({ placeM }) => placeM),
  dead_kn: kilonewtons(({ deadN }) => deadN),
  max_down_kn: kilonewtons(({ maxDownN }) => maxDownN),
  max_up_kn: kilonewtons(({ maxUpN }) => maxUpN),
  max_shear_kn: kilonewtons(({ maxShearN }) => maxShearN),
};

export function writeFootersCsv({ supports }: StructureLoads, dialect: CsvDialect, coasterName?: string): string {
  const rows = supports.flatMap(({ id, footers }) => footers.map((footer) => ({ ...footer, support: id })));
  return writeCsv({ ...FOOTER_COLUMNS, ...coasterColumn(coasterName) }, rows, dialect);
}

/** A beam of a support, or a few metres of track. */
interface MemberRow extends Record<'role' | 'material' | 'size', string> {
  support?: string;
  member?: number;
  distanceM: number;
  ends: number[][];
  lengthM: number;
  massKg: number;
  /** Null if nothing joins it to the ground. */
  envelope: Envelope | null;
}

function memberRowsOf({ loads, frame }: Structure): MemberRow[] {
  const { places } = frame.framework;
  const ofSupports = loads.supports.flatMap(({ id, distanceM, beams }, index) =>
    beams.map((loaded, member): MemberRow => {
      const beam = frame.supports[index].beams[member];
      const isStanding = frame.elementsOf.get(beam)?.every((element) => frame.isStanding(element));
      return {
        ...loaded,
        support: id,
        member: member + 1,
        role: beam.role,
        material: SIZES[loaded.size].material,
        distanceM,
        ends: [beam.from.toArray(), beam.to.toArray()],
        envelope: isStanding ? loaded : null,
      };
    }),
  );
  const pieces = frame.bays.flatMap((bay) => bay.pieces);
  const ofTrack = loads.track.map((span, index): MemberRow => {
    const { element } = pieces[index];
    return {
      ...span,
      role: 'track',
      distanceM: (span.startM + span.endM) / 2,
      ends: [element.from, element.to].map((node) => places[node].toArray()),
      lengthM: element.lengthM,
      envelope: frame.isStanding(element) ? span : null,
    };
  });
  return [...ofSupports, ...ofTrack];
}

export function writeMembersCsv(
  report: Report,
  structure: Structure,
  dialect: CsvDialect,
  coasterName?: string,
): string {
  const columns: Columns<MemberRow> = {
    support: { text: ({ support }) => support ?? '' },
    member: numbers(0, ({ member }) => member),
    role: { text: ({ role }) => role },
    material: { text: ({ material }) => material },
    size: { text: ({ size }) => size },
    section: { text: ({ distanceM }) => sectionAt(report.track.sections, distanceM).section.name },
    distance_m: numbers(2, ({ distanceM }) => distanceM),
    ...placeColumns<MemberRow>('from_', ({ ends }) => ends[0]),
    ...placeColumns<MemberRow>('to_', ({ ends }) => ends[1]),
    length_m: numbers(3, ({ lengthM }) => lengthM),
    mass_kg: numbers(1, ({ massKg }) => massKg),
    max_stress_mpa: numbers(2, ({ envelope }) => envelope && envelope.stressPa / 1e6),
    buckling_margin: numbers(2, ({ envelope }) =>
      envelope && envelope.bucklingMargin < GREATEST_MARGIN ? envelope.bucklingMargin : null,
    ),
    max_deflection_m: numbers(5, ({ envelope }) => envelope?.deflectionM),
    utilisation: numbers(4, ({ envelope }) => envelope?.utilisation),
    ...coasterColumn(coasterName),
  };
  return writeCsv(columns, memberRowsOf(structure), dialect);
}

const BILL_COLUMNS: Columns<BillRow> = {
  part: { text: ({ part }) => part },
  material: { text: ({ material }) => material },
  size: { text: ({ size }) => size },
  pieces: numbers(0, ({ pieces }) => pieces),
  length_m: numbers(1, ({ lengthM }) => lengthM),
  mass_kg: numbers(0, ({ massKg }) => massKg),
};

export const writeBillCsv = (loads: StructureLoads, dialect: CsvDialect, coasterName?: string): string =>
  writeCsv({ ...BILL_COLUMNS, ...coasterColumn(coasterName) }, billRowsOf(billOf(loads)), dialect);

/** The whole ride of each car in turn, on the clock of the table of forces. */
export function writeWheelsCsv(
  { track, run, train, trackStyle }: Report,
  dialect: CsvDialect,
  coasterName?: string,
): string {
  const rows = train.cars * run.frontM.length;
  if (rows > MAX_TABLE_ROWS)
    throw new InputError(`the wheel loads would take ${rows} rows, past the limit of ${MAX_TABLE_ROWS}`);
  return Array.from({ length: train.cars }, (_, car) => {
    const loads = wheelLoadsOf(track.bones, run, train, car, TRACK_CROSS_SECTIONS[trackStyle].halfGaugeM);
    const ofWheels = Object.entries(loads).flatMap(([side, bogie]) =>
      WHEELS.map((wheels) => [`${side}_${wheels}_kn`, kilonewtons((step: number) => bogie[wheels][step])]),
    );
    const columns: Columns<number> = {
      time_s: numbers(5, (step) => step * STEP_S),
      car: numbers(0, () => car + 1),
      distance_m: numbers(4, (step) => placeOnTrack(track.bones, run.frontM[step] - car * train.carLengthM)),
      ...Object.fromEntries(ofWheels),
      ...coasterColumn(coasterName),
    };
    return (car === 0 ? csvHeader(columns, dialect) : '') + csvRows(columns, run.frontM.keys(), dialect);
  }).join('');
}
