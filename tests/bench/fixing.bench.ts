// Fix it, over seeded faults in every bundled coaster.
import { execFileSync } from 'node:child_process';
import { ROOT, test } from '../e2e/app';
import { bundle } from './bundling';
import { report } from './figures';
import { medianOf } from './percentiles';

const SEEDS = ['1001', '1100'];

test('fixing: 100 seeded faults', async () => {
  const output = execFileSync(process.execPath, [await bundle('fixingProcess'), ...SEEDS], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const faults = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const clean = faults.filter(({ left }) => left.length === 0);
  const presses = faults.flatMap((fault) => fault.presses);
  const timesS = presses.map(({ cpuS }) => cpuS);
  report('Rules that the seeded faults break', new Set(faults.flatMap(({ seeded }) => seeded)).size);
  report('End with a clean review', clean.length, '', { atLeast: 95 });
  report('Of those, at the first press', clean.filter((fault) => fault.presses.length === 1).length);
  report('Fixes that bring a new fault', presses.filter(({ newFaults }) => newFaults > 0).length, '', { atMost: 0 });
  report('Fixes that misreport what is left', presses.filter(({ isMisreported }) => isMisreported).length, '', {
    atMost: 0,
  });
  report('Processor time for a press, median', medianOf(timesS), 's');
  report('Processor time for a press, longest', Math.max(...timesS), 's');
  for (const { edit, left, refusal } of faults.filter((fault) => !clean.includes(fault))) {
    console.log(`  ${edit} leaves ${left.join(', ')}. ${refusal ?? ''}`);
  }
});
