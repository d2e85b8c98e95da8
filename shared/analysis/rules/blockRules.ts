// Why a layout cannot run all of its trains.

import { metres, type Phrase, phrase, quoted, speed } from '../../core';
import { type AtPlace, defineRule, type Measure, place } from './rule';

type Cause =
  | { cause: 'no-circuit' }
  | { cause: 'too-few-blocks'; blockCount: number }
  | { cause: 'short-block' | 'overrun'; block: string }
  | ({ cause: 'stall' } & AtPlace);

const HINTS: Record<Cause['cause'], string> = {
  'no-circuit': 'Run one train, or close the circuit and do without swing launches.',
  'too-few-blocks':
    'Add a block brake, or run fewer trains. If the track ends in a return, Close circuit lays it again with enough blocks.',
  'short-block': 'Move the ends of the block apart, or shorten the train.',
  overrun: 'Make the brake longer or stronger, or slow the train before it.',
  stall: 'Raise the block brake before this place, or lower what follows it.',
};

function message(found: Cause & Measure): Phrase {
  const { value, limit } = found;
  switch (found.cause) {
    case 'no-circuit':
      return `${value} trains need a closed circuit with a station, on which no train runs backwards.`;
    case 'too-few-blocks':
      return `${value} trains need ${value + 1} blocks, and the circuit has ${found.blockCount}.`;
    case 'short-block': {
      const room = metres(Math.max(0, value), 1);
      return phrase`The block that ends in ${quoted(found.block)} has ${room} of room for a train of ${metres(limit, 1)}.`;
    }
    case 'overrun':
      return phrase`${quoted(found.block)} cannot stop a train, which would enter the taken block ahead at ${speed(value)}.`;
    case 'stall':
      return phrase`A train that has waited for a block gets no further than ${place(found)}.`;
  }
}

export const BLOCK_RULES = {
  blocks: defineRule<Cause>({
    title: 'The trains cannot all run',
    severity: 'error',
    isFixable: true,
    message,
    hint: ({ cause }) => HINTS[cause],
  }),
};
