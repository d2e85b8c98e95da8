// Times the same work on two builds by turns, so that whatever else the machine is doing slows both alike.
//
// A benchmark imports nothing from the product. It drives a build through its command line, its worker's messages or
// its window, and so runs on commits whose source is laid out differently.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { median } from 'd3-array';

/** Milliseconds, by the name of what was timed. */
export type Times = Record<string, number>;

/** A build that is ready to do the work. */
interface Contender {
  run(): Promise<Times> | Times;
  stop?(): unknown;
}

export interface Benchmark {
  /** `build` holds a commit's `out`, and `scratch` is an empty folder. */
  start(build: string, scratch: string): Promise<Contender> | Contender;
  /** Each round starts both builds afresh, since no two processes optimise the same code alike. */
  rounds?: number;
  /** The turns of a round that are not timed, and those that are. */
  warmUps: number;
  turns: number;
}

export const BASE = process.env.CAMELBACK_BENCH_BASE as string;
const HEAD = process.env.CAMELBACK_BENCH_HEAD as string;
const GREATEST_RATIO = 1.15;

/** These files never change, so that every commit is given the same work. */
export const inputPath = (name: string): string => fileURLToPath(new URL(`inputs/${name}`, import.meta.url));

/** Starts one side of a comparison. */
type Side = (scratch: string) => Promise<Contender> | Contender;

type Turns = Omit<Benchmark, 'start'>;

/** The times of each turn, for each of two sides. */
async function playRound(sides: Side[], { warmUps, turns }: Turns, round: number): Promise<Times[][]> {
  const contenders: Contender[] = [];
  const times: Times[][] = [[], []];
  try {
    for (const [side, start] of sides.entries()) {
      const scratch = test.info().outputPath(`${round}-${side}`);
      mkdirSync(scratch, { recursive: true });
      contenders.push(await start(scratch));
    }
    for (let turn = -warmUps; turn < turns; turn++) {
      // Each goes first as often as the other.
      for (const side of (turn + round) % 2 ? [1, 0] : [0, 1]) {
        const taken = await contenders[side].run();
        if (turn >= 0) times[side].push(taken);
      }
    }
  } finally {
    for (const contender of contenders) await contender.stop?.();
  }
  return times;
}

const middle = (values: number[]): number => median(values) ?? Number.NaN;

function report(name: string, rounds: Times[][][], greatestRatio: number): void {
  const ratios = rounds.map(([base, head]) => middle(head.map((times, turn) => times[name] / base[turn][name])));
  const [baseMs, headMs] = [0, 1].map((side) => middle(rounds.flatMap((round) => round[side].map((t) => t[name]))));
  const [ratio, least, most] = [middle(ratios), Math.min(...ratios), Math.max(...ratios)].map((r) => r.toFixed(2));
  console.log(`  ${name.padEnd(24)}${ratio} (${least} to ${most})   ${baseMs.toFixed(1)} → ${headMs.toFixed(1)} ms`);
  // Chance alone can slow a round or two.
  expect.soft(Math.min(...ratios), `${name} is too slow in every round`).toBeLessThanOrEqual(greatestRatio);
}

/** Prints the median ratio of the second side to the first, with its range over the rounds. */
function compareSides(title: string, sides: Side[], turns: Turns, greatestRatio: number): void {
  test(title, async () => {
    const rounds: Times[][][] = [];
    for (let round = 0; round < (turns.rounds ?? 5); round++) rounds.push(await playRound(sides, turns, round));
    console.log(`\n${title}`);
    for (const name of Object.keys(rounds[0][0][0])) report(name, rounds, greatestRatio);
  });
}

/** The head against the base. */
export function compare(title: string, benchmark: Benchmark): void {
  const sides = [BASE, HEAD].map((build) => (scratch: string) => benchmark.start(build, scratch));
  compareSides(title, sides, benchmark, GREATEST_RATIO);
}

/** Four coasters against one, both on the head. */
export function compareFourWithOne(title: string, benchmarkOf: (coasters: number) => Benchmark): void {
  const sides = [1, 4].map((count) => (scratch: string) => benchmarkOf(count).start(HEAD, scratch));
  compareSides(`four coasters against one, ${title}`, sides, benchmarkOf(1), 4);
}

/** Ten times the track against once, both on the head. */
export function compareTenWithOne(title: string, benchmarkOf: (times: number) => Benchmark): void {
  const sides = [1, 10].map((times) => (scratch: string) => benchmarkOf(times).start(HEAD, scratch));
  compareSides(`ten times the track, ${title}`, sides, benchmarkOf(1), 10 * GREATEST_RATIO);
}

/** A design in which all that follows the station comes that many times. */
export function lengthened(design, times: number) {
  const [coaster] = design.tracks;
  const [station, ...stretch] = coaster.sections;
  const sections = [station, ...Array(times).fill(stretch).flat()].map((section, at) => ({
    ...section,
    id: `s${at + 1}`,
  }));
  return { ...design, tracks: [{ ...coaster, sections }] };
}

/** Long Horizon is 135 m wide, so its copies stand side by side. */
const APART_M = 150;

/** A design whose coaster stands that many times, as the head reads it. */
export function withCopies(design, count: number) {
  const [coaster] = design.tracks;
  const tracks = Array.from({ length: count }, (_, index) => ({
    ...coaster,
    id: `c${index + 1}`,
    name: `Copy ${index + 1}`,
    start: { ...coaster.start, xM: coaster.start.xM + index * APART_M },
    sections: coaster.sections.map((section, at) => ({
      ...section,
      id: `s${1000 * index + at + 1}`,
      pin: section.pin && {
        ...section.pin,
        position: section.pin.position.with(0, section.pin.position[0] + index * APART_M),
      },
    })),
  }));
  return { ...design, tracks };
}
