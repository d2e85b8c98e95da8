// The findings that Fix it takes on: those that a change of shape, or of a device's settings, can put right.
import type { Fault } from '../analysis/finding';
import { isLimitRule } from '../analysis/limits/breach';

const OF_SPEED = ['stall', 'rollback', 'crest-margin', 'out-of-speed', 'overrun', 'ran-off-end', 'blocks'];
const OF_STOPS = ['weak-brake', 'block-brake', 'holding-brake', 'station-arrival', 'station-speed', 'short-station'];
const OF_PLACE = ['clearance', 'underground', 'ground-clearance', 'boundary', 'height-cap', 'pin', 'geometry'];
const OF_CARS = ['spin-rate', 'spin-parking', 'submerged', 'swamped', 'channel-tilt', 'channel-level'];
const RULES = new Set([...OF_SPEED, ...OF_STOPS, ...OF_PLACE, ...OF_CARS]);

/** Too many trains is the fault of no section. */
export const isCurable = ({ rule, unit }: Pick<Fault, 'rule' | 'unit'>): boolean =>
  isLimitRule(rule) || (RULES.has(rule) && unit !== 'trains');
