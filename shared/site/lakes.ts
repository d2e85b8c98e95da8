import { initialValues, type NumberField, numberField, type ValuesOf } from '../core';
import { ANYWHERE, metresField } from './siteFields';

const bearing = (label: string, hint: string, initial: number): NumberField =>
  numberField({ label, hint, unit: '°', min: -360, max: 360, step: 5, initial });

export const LAKE_FIELDS = {
  levelM: metresField(
    'Level',
    'The height of the still surface. The banks rise or fall to meet it.',
    [-1000, 0, 1000],
    0.1,
  ),
  depthM: metresField('Depth', 'Away from the shore.', [1, 2.5, 30], 0.5),
  xM: metresField('East', 'Where the middle of the lake lies.', ANYWHERE, 1),
  zM: metresField('South', 'Where the middle of the lake lies.', ANYWHERE, 1),
  lengthM: metresField('Length', 'From shore to shore, along its heading.', [20, 80, 600], 2),
  widthM: metresField('Width', 'From shore to shore, across its heading.', [20, 50, 600], 2),
  headingDeg: bearing('Heading', 'The way its length points, clockwise from north.', 0),
  waveHeightM: metresField(
    'Wave height',
    'From trough to crest, at the most. At 0 the lake is still.',
    [0, 0.16, 2],
    0.02,
  ),
  waveLengthM: metresField('Wavelength', 'Of the main waves. Longer and shorter ones cross them.', [4, 9, 60], 1),
  waveHeadingDeg: bearing('Waves run to', 'Clockwise from north.', 60),
};

export type Lake = { name: string } & ValuesOf<typeof LAKE_FIELDS>;

export const createLake = (values: Partial<Lake> = {}): Lake => ({
  name: 'Lake',
  ...initialValues(LAKE_FIELDS),
  ...values,
});
