// No command loses a file, or passes off part of its output as the whole.
// These run with `analyze.test.ts`, on its build, since Vite makes one build of a project at a time.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { designOf, liftLayout, ride, straight, trackOf } from '../support/designs';
import { csvOf, phoneRecording } from '../support/phone';
import { splineTable, textOf } from '../support/splineCsv';

const design = designOf(liftLayout());
const FILES = {
  'a.coaster': writeDesign(design),
  'b.coaster': writeDesign({ ...design, name: 'Café' }),
  'spline.csv': textOf(splineTable(trackOf(designOf([straight(60)])))),
  'real/phone.csv': csvOf(phoneRecording(ride(design).trace.forces, {}).rows, 'time,ax,ay,az'),
  'latin.coaster': Buffer.from(writeDesign({ ...design, name: 'Café' }), 'latin1'),
};

let [script, folder] = ['', ''];
const path = (name) => join(folder, name);
const textIn = (name) => fs.readFileSync(path(name), 'utf8');

/** A line for the shell, in which `camelback` is the command. */
function shell(line) {
  const env = { ...process.env, NODE: process.execPath, SCRIPT: script };
  const command = `camelback() { "$NODE" "$SCRIPT" "$@"; }; ${line}`;
  return spawnSync('sh', ['-c', command], { cwd: folder, encoding: 'utf8', env });
}

function everyFile() {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => fs.lstatSync(path(name)).isFile());
  return Object.fromEntries(names.map((name) => [name, textIn(name)]));
}

function expectOneComplaint({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd()).not.toContain('\n');
  expect(status).toBe(2);
}

/** `buildFolder` gives the folder that holds `cli`. */
export function lostWorkTests(buildFolder) {
  beforeEach(() => {
    script = join(buildFolder(), 'cli/camelback.js');
    folder = fs.mkdtempSync(join(buildFolder(), 'work-'));
    fs.mkdirSync(path('real'));
    for (const [name, contents] of Object.entries(FILES)) fs.writeFileSync(path(name), contents);
    fs.symlinkSync('real', path('alias'));
    fs.symlinkSync('b.coaster', path('link.html'));
    fs.linkSync(path('real/phone.csv'), path('hard.csv'));
  });

  it.each([
    ['analyze --html [ab].coaster', /a.coaster: this would overwrite a design/],
    ['analyze a.coaster --html link.html', /would overwrite a design/],
    ['analyze a.coaster --html new.html --csv spline.csv', /would overwrite a track/],
    ['analyze a.coaster --footers real/phone.csv', /would overwrite a recording/],
    ['analyze a.coaster --calculix b.coaster', /would overwrite a design/],
    ['analyze a.coaster --findings real/phone.csv', /would overwrite a recording/],
    ['analyze real/phone.csv --csv alias/phone.csv', /--csv would overwrite the input/],
    ['analyze real/phone.csv --csv hard.csv', /--csv would overwrite the input/],
    ['analyze a.coaster --csv real/new --html alias/new', /two reports/],
    ['analyze b.coaster a.coaster --html {name}.html --csv {name}.html', /two reports/],
    ['analyze a.coaster --csv --json', /needs a file name, not another option/],
    ['analyze a.coaster --landings --strict', /needs a file name, not another option/],
    ['analyze a.coaster --csv new.csv --html nowhere/new.html', /nowhere.new.html: there is no such/],
    ['analyze a.coaster --csv new.csv --html real', /real: that is a folder/],
    ['analyze real/phone.csv --csv new.csv --sections sections.csv', /no sections/],
    ['analyze a.coaster --json >> a.coaster', /standard output would be written into an input/],
    ['analyze latin.coaster --csv new.csv', /latin.coaster: .*not UTF-8/],
    ['compare a.coaster real/phone.csv --csv alias/phone.csv', /--csv would overwrite the input/],
    ['compare a.coaster real/phone.csv --csv b.coaster', /would overwrite a design/],
    ['compare a.coaster real/phone.csv --csv --no-fit', /needs a file name/],
    ['convert a.coaster alias/phone.csv', /would overwrite a recording/],
    ['convert latin.coaster new.coaster', /not UTF-8/],
  ])('refuses, and writes nothing: %s', (line, message) => {
    const before = everyFile();
    expectOneComplaint(shell(`camelback ${line}`), message);
    expect(everyFile()).toEqual(before);
  });

  it('writes over its own reports, but not over one that it is reading', () => {
    const first =
      'camelback analyze a.coaster --csv 1 --sections 2 --findings 3 --html 4 --dialect semicolon --json > 5';
    const second = 'camelback analyze b.coaster --csv 4 --sections 1 --findings 2 --html 3';
    const third = 'camelback analyze a.coaster > 6 && camelback analyze a.coaster --csv 5 --html 6';
    expect(shell(`${first} && ${second} && ${third}`).status).toBe(0);
    expect(textIn('3')).toContain('<h1>Café</h1>');
    expectOneComplaint(shell('camelback analyze 4 --csv ./4'), /would overwrite the input/);
  });

  it('does not let a report take the place of the file that standard output goes to', () => {
    expectOneComplaint(shell('camelback analyze a.coaster --json --csv out > out'), /both write to standard output/);
    shell('echo earlier > log; camelback analyze a.coaster --sections /dev/stdout >> log');
    expect(textIn('log')).toMatch(/^earlier\nsection,start_m/);
  });

  it('keeps each different design or track that a conversion replaces', () => {
    const { status, stderr } = shell('camelback convert [ab].coaster && camelback convert a.coaster b.coaster');
    expect({ status, stderr }).toEqual({ status: 0, stderr: 'The earlier b.coaster is kept as b.coaster.1.bak\n' });
    shell('camelback convert spline.csv b.coaster; camelback convert a.coaster spline.csv');
    expect(everyFile()).toMatchObject({
      'b.coaster.1.bak': FILES['b.coaster'],
      'b.coaster.2.bak': FILES['a.coaster'],
      'spline.csv.1.bak': FILES['spline.csv'],
    });
  });

  it
    .runIf(fs.existsSync('/dev/full'))
    .each([
      'analyze a.coaster',
      'analyze a.coaster --csv -',
      'analyze a.coaster b.coaster',
      'analyze a.coaster b.coaster --json',
      '--help',
    ])('says in one line that the disk is full: %s', (line) => {
    expectOneComplaint(shell(`camelback ${line} > /dev/full`), /^camelback: standard output: the disk is full$/m);
  });

  it('fails when the disk takes only the start of standard output', () => {
    expectOneComplaint(shell('ulimit -f 8; camelback analyze a.coaster --csv - > part.csv'), /standard output: /);
  });

  it.each(['-', '/dev/stdout'])('ends quietly, with its other reports written, when a pipe at %s is closed', (out) => {
    const line = `{ camelback analyze a.coaster --all-seats --csv ${out} --html page.html; echo $? >&2; } | head -c 6`;
    expect(shell(line)).toMatchObject({ stdout: 'time_s', stderr: expect.stringMatching(/^unjudged: .*\n0\n$/) });
    expect(textIn('page.html')).toContain('</html>');
  });
}
