// Measures one workload, named by its argument, and prints the result as JSON. It runs bundled and in a process of its
// own, as the engine does in the app's worker.

import { readFileSync } from 'node:fs';
import { Bench } from 'tinybench';
import { buildTrack } from '../../shared/build/buildTrack';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { runJob } from '../../shared/host/jobs';
import { words } from '../support/words';
import { buildRideAndJudge, forceCourse, repeatedCourse } from '../support/workloads';
import { medianOf } from './percentiles';

const example = (stem) => readDesign(readFileSync(`assets/coasters/${stem}.coaster`, 'utf8'));

function job(name, input) {
  const result = runJob({ name, input: structuredClone(input) });
  if (!result.ok) throw new Error(words(result.message));
  return result.value;
}

/** A job for each case, as the app sends them. The design is moved first, so that nothing is kept from last time. */
function reviewAfresh(design) {
  design.tracks[0].start.xM += 0.001;
  return job('reviewCases', { design }).map((_, index) => job('reviewCase', { design, index }));
}

const WORKLOADS = {
  pointMass: [forceCourse, (design) => buildTrack(design.tracks[0])],
  course: [() => repeatedCourse(1), buildRideAndJudge],
  tenCourses: [() => repeatedCourse(10), buildRideAndJudge],
  longHorizon: [() => example('long-horizon'), buildRideAndJudge],
  review: [() => example('long-horizon'), reviewAfresh],
};

async function usedBytes() {
  // Typed arrays are freed a moment after they are collected.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** How many times longer the work takes than on one course. They take turns, so that a busy host slows both alike. */
function timesOneCourse(work, design) {
  const course = repeatedCourse(1);
  const meanMs = (input, runs) => {
    const startMs = performance.now();
    for (let run = 0; run < runs; run++) work(input);
    return (performance.now() - startMs) / runs;
  };
  return medianOf(Array.from({ length: 15 }, () => meanMs(design, 1) / meanMs(course, 10)));
}

async function measure(name) {
  const [designOf, work] = WORKLOADS[name];
  const design = designOf();
  const bench = new Bench({ warmupTime: 2000, warmupIterations: 3, time: 4000, iterations: 9, throws: true });
  const [{ result }] = await bench.add('work', () => void work(design)).run();
  const timeRatio = name === 'tenCourses' ? timesOneCourse(work, design) : null;

  const beforeBytes = await usedBytes();
  const results = Array.from({ length: 5 }, () => work(design));
  const heldBytes = ((await usedBytes()) - beforeBytes) / results.length;

  const lengthKm = buildTrack(design.tracks[0]).track.bones.lengthM / 1000;
  console.log(JSON.stringify({ medianMs: result.latency.p50, timeRatio, heldBytes, lengthKm }));
}

void measure(process.argv[2]);
