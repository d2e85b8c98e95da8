// Seeds a fault for each seed from its first argument to its second, in each bundled coaster by turns, and presses
// Fix it. Prints a line of JSON for each.
import { readdirSync, readFileSync } from 'node:fs';
import { readDesign } from '../../shared/formats/coaster/coasterFile';
import { pressFixIt, seededFault } from '../support/fixSurvey';

const FOLDER = 'assets/coasters';
const designs = readdirSync(FOLDER).map((file) => readDesign(readFileSync(`${FOLDER}/${file}`, 'utf8')));
const rulesOf = (findings) => [...new Set(findings.map(({ rule }) => rule))];

const [first, last] = process.argv.slice(2).map(Number);
for (let seed = first; seed <= last; seed++) {
  const fault = seededFault(designs[seed % designs.length], seed);
  const { findings, presses, refusal } = pressFixIt(fault);
  const rules = { seeded: rulesOf(fault.findings), left: rulesOf(findings) };
  console.log(JSON.stringify({ seed, edit: fault.edit, ...rules, presses, refusal }));
}
