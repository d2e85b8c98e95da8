// Why a layout cannot run all of its trains, or keep them safe when a launch fails.

import { metres, type Phrase, phrase, quoted, speed } from '../../core';
import { type AtPlace, defineRule, type Measure, place } from './rule';

interface Waiting {
  train: number;
  block: string;
  waitsFor: string;
  isOnSwitch: boolean;
}

type Cause =
  | { cause: 'no-circuit' }
  | { cause: 'too-few-blocks'; blockCount: number }
  | { cause: 'short-block'; block: string }
  /** `moving` is the switch or moving track that is not yet in place, where it is no train that is in the way. */
  | { cause: 'overrun'; block: string; moving?: string }
  | { cause: 'deadlock'; waits: Waiting[] }
  | ({ cause: 'stall' } & AtPlace);

const HINTS: Record<Cause['cause'], string> = {
  'no-circuit':
    'Run one train, or close the circuit. A swing launch needs a switch, with a spike behind it to swing on.',
  'too-few-blocks':
    'Add a block brake, or run fewer trains. If the track ends in a return, Close circuit lays it again with enough blocks.',
  'short-block': 'Move the ends of the block apart, or shorten the train.',
  overrun: 'Make the brake longer or stronger, or slow the train before it.',
  deadlock: 'Run fewer trains, add a block, or move the places where trains wait further from the switches.',
  stall: 'Raise the place where it waits, or lower what follows it.',
};

const describeWait = ({ train, block, waitsFor, isOnSwitch }: Waiting): string =>
  `Train ${train} waits in ${quoted(block)} for ${waitsFor}${isOnSwitch ? ', which it has not cleared' : ''}.`;

function message(found: Cause & Measure): Phrase {
  const { value, limit } = found;
  switch (found.cause) {
    case 'no-circuit':
      return `${value} trains need a closed circuit with a station, on which no train swings back over the line.`;
    case 'too-few-blocks':
      return `${value} trains need ${value + 1} blocks, and the circuit has ${found.blockCount}.`;
    case 'short-block': {
      const room = metres(Math.max(0, value), 1);
      return phrase`The block that ends in ${quoted(found.block)} has ${room} of room for a train of ${metres(limit, 1)}.`;
    }
    case 'overrun':
      return found.moving
        ? phrase`${quoted(found.block)} cannot stop a train, which would pass it at ${speed(value)} before ${found.moving} is in place.`
        : phrase`${quoted(found.block)} cannot stop a train, which would enter the taken block ahead at ${speed(value)}.`;
    case 'deadlock':
      return `No train can move. ${found.waits.map(describeWait).join(' ')}`;
    case 'stall':
      return phrase`A train that has waited for a block gets no further than ${place(found)}.`;
  }
}

type Uncaught = { launch: string } & (
  | ({ cause: 'leaves-block' | 'leaves-rails' } & AtPlace)
  | { cause: 'hits-switch'; switch: string; isMoving: boolean }
);

const UNCAUGHT_HINTS: Record<Uncaught['cause'], string> = {
  'leaves-block': 'Make the launch longer, so that its fins have room to stop the train, or put a brake before it.',
  'leaves-rails': 'Make the launch longer, or put a brake or a spike before it.',
  'hits-switch': 'Make the launch longer, put a brake between it and the switch, or make the switch faster.',
};

function describeUncaught(found: Uncaught & Measure): Phrase {
  const start = `If ${quoted(found.launch)} loses power, the train rolls back through its fins`;
  if (found.cause === 'hits-switch') {
    const state = found.isMoving ? 'while it is moving' : 'which is set against it';
    return phrase`${start} and reaches ${found.switch}, ${state}, at ${speed(found.value)}.`;
  }
  const into = found.cause === 'leaves-rails' ? 'off the rails' : 'into the block of another train';
  return phrase`${start} and runs ${into} at ${place(found)}, at ${speed(found.value)}.`;
}

export const BLOCK_RULES = {
  'failed-launch': defineRule<Uncaught>({
    title: 'A failed launch is not caught',
    severity: 'error',
    message: describeUncaught,
    hint: ({ cause }) => UNCAUGHT_HINTS[cause],
  }),
  blocks: defineRule<Cause>({
    title: 'The trains cannot all run',
    severity: 'error',
    isFixable: true,
    message,
    hint: ({ cause }) => HINTS[cause],
  }),
};
