import { InvalidArgumentError, Option } from 'commander';
import { MAX_RECORDING_S, parseTypedNumber } from '../shared/core';
import { TRAIN_FIELDS } from '../shared/dynamics';
import {
  type AxisChoice,
  type ColumnChoice,
  FORCE_UNITS,
  PHONE_DIRECTIONS,
  type RecordingOptions,
  SAMPLE_RATE_HZ,
  TIME_UNITS,
} from '../shared/studies';

const parseColumn = (text: string): ColumnChoice => (/^\s*[1-9]\d*\s*$/.test(text) ? Number(text) : text.trim());

function parseForceColumns(text: string): RecordingOptions['forceColumns'] {
  const [x, y, z, ...more] = text.split(',').map(parseColumn);
  if (!x || !y || !z || more.length > 0)
    throw new InvalidArgumentError('It must be three names or numbers, such as ax,ay,az or 2,3,4.');
  return [x, y, z];
}

function parseRate(text: string): number {
  const { min, max } = SAMPLE_RATE_HZ;
  const rateHz = parseTypedNumber(text);
  if (rateHz >= min && rateHz <= max) return rateHz;
  throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
}

const TIME_RANGE = `from 0 to ${MAX_RECORDING_S}`;
const isTime = (timeS: number): boolean => timeS >= 0 && timeS <= MAX_RECORDING_S;

function parseAxis(text: string): AxisChoice {
  const direction = PHONE_DIRECTIONS.find((name) => name === text.toLowerCase().replace(/^\+/, ''));
  const timeS = parseTypedNumber(text);
  if (direction || isTime(timeS)) return direction ?? timeS;
  throw new InvalidArgumentError(`It must be ${PHONE_DIRECTIONS.join(', ')} or a time in seconds ${TIME_RANGE}.`);
}

function parseTrim(text: string): RecordingOptions['trim'] {
  if (text === 'waiting' || text === 'none') return text;
  const [from, to, ...more] = text.split(':');
  const [startS, endS] = [from ? parseTypedNumber(from) : 0, to === '' ? Infinity : parseTypedNumber(to ?? '')];
  if (more.length === 0 && isTime(startS) && endS > startS) return { startS, endS };
  throw new InvalidArgumentError(
    `It must be waiting, none, or seconds from and to, such as 12:95: a start ${TIME_RANGE}, and a later end.`,
  );
}

export const recordingOptions = (): Option[] =>
  [
    new Option('--time-column <column>', 'the name or number of the column of times').argParser(parseColumn),
    new Option('--force-columns <x,y,z>', 'the names or numbers of the three columns of forces').argParser(
      parseForceColumns,
    ),
    new Option('--sample-rate <Hz>', 'for rows that have no times')
      .argParser(parseRate)
      .conflicts(['timeColumn', 'timeUnit']),
    new Option('--time-unit <unit>', 'of the times').choices(Object.keys(TIME_UNITS)),
    new Option('--force-unit <unit>', 'of the forces').choices(Object.keys(FORCE_UNITS)),
    new Option(
      '--phone-up <axis|s>',
      'the phone’s axis that points up, such as -y, or a time in the station',
    ).argParser(parseAxis),
    new Option('--phone-forward <axis|s>', 'the axis that points ahead, or a time on the lift or launch').argParser(
      parseAxis,
    ),
    new Option('--seating <seats>', 'how the rider sat (default: forward, or as in the design)').choices(
      Object.keys(TRAIN_FIELDS.seating.options),
    ),
    new Option('--mirror', 'swap left and right'),
    new Option('--trim <from:to>', 'the seconds to keep, or none, or waiting to keep only the ride').argParser(
      parseTrim,
    ),
  ].map((option) => option.helpGroup('Options for a recording, each found from the file if it is left out:'));
