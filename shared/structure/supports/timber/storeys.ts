// The levels at which timber is braced.
import { least, range } from 'd3-array';
import { clamp } from '../../../core';
import type { Rod } from '../../../geometry';

/** Storeys lie at the same heights all over the park, so that they run level from bent to bent. */
export const STOREY = { heightM: 4, firstM: 0.9, belowHeadM: 0.7, aboveFootM: 0.5 };
/** A very tall bent has storeys only at every second level, or third, and so on. */
const MOST_STOREYS = 40;

/** Members that would meet a post nearer together than this meet at one joint. */
const SAME_JOINT_M = 0.35;

const storeyAt = (heightM: number): number => (heightM - STOREY.firstM) / STOREY.heightM;

export const levelOf = (storey: number): number => STOREY.firstM + storey * STOREY.heightM;

/** Those that all the posts pass, from the top down. */
export function storeysOf(...posts: { topM: number; bottomM: number; untiedM: number }[]): number[] {
  const highest = Math.floor(storeyAt(Math.min(...posts.map(({ topM, untiedM }) => topM - untiedM))));
  const lowest = Math.ceil(storeyAt(Math.max(...posts.map(({ bottomM }) => bottomM)) + STOREY.aboveFootM));
  const stride = Math.max(1, Math.ceil((highest - lowest) / MOST_STOREYS));
  return range(highest, lowest - 1, -1).filter((storey) => storey % stride === 0);
}

/** How far down a post a member meets it, as a share: at an end or a storey, if one is near that height. */
export function shareAt({ from, to }: Rod, heightM: number): number {
  const endM = least([from.y, to.y], (atM) => Math.abs(atM - heightM)) ?? heightM;
  const jointM = [endM, levelOf(Math.round(storeyAt(heightM)))].find((atM) => Math.abs(atM - heightM) < SAME_JOINT_M);
  return clamp((from.y - (jointM ?? heightM)) / (from.y - to.y), 0, 1);
}
