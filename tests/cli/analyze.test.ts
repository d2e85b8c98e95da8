import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { buildCli, CLI } from '../../scripts/builds.mjs';
import { writeDesign } from '../../shared/formats/coaster/coasterFile';
import { writeReportCsv } from '../../shared/report/reportCsv';
import { designOf, liftLayout, ride, section, straight, trackOf } from '../support/designs';
import { expectNear } from '../support/measure';
import { splineTable, textOf } from '../support/splineCsv';
import { lostWorkTests } from './lostWork';

const design = designOf(liftLayout());
let folder = '';

function camelback(commandLine) {
  const args = [join(folder, 'cli/camelback.js'), ...commandLine.split(' ')];
  return spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'de_DE.UTF-8' },
  });
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'camelback-cli-'));
  // Under `npm test` it is built already.
  vi.stubEnv('NODE_ENV', 'production');
  buildCli();
  vi.unstubAllEnvs();
  cpSync(dirname(CLI), join(folder, 'cli'), { recursive: true });
  const files = {
    'package.json': '{ "type": "module" }',
    'good.coaster': writeDesign(design),
    'stalls.coaster': writeDesign(designOf([straight(20), section('hill')])),
    'level.csv': textOf(splineTable(trackOf(designOf([straight(130)])))),
    'phone.csv': [
      'time_s,g_vertical,g_lateral,g_longitudinal',
      ...Array.from({ length: 151 }, (_, i) => `${i / 50},5,0,0`),
    ].join('\n'),
    'broken.csv': 'PosX,PosY,PosZ,UpX,UpY,UpZ\n0,0,0,0,1,0\n0,0,oops,0,1,0\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe.skipIf(process.platform === 'win32')('the files around a command', () => lostWorkTests(() => folder));

describe('camelback analyze', () => {
  it('keeps the old file when the disk takes only the start of the new one', () => {
    writeFileSync(join(folder, 'kept.csv'), 'old');
    const script = 'ulimit -f 8; exec "$0" cli/camelback.js analyze good.coaster --csv kept.csv';
    expect(spawnSync('sh', ['-c', script, process.execPath], { cwd: folder }).status).not.toBe(0);
    expect(readFileSync(join(folder, 'kept.csv'), 'utf8')).toBe('old');
  });

  it('gives the same answer with no bytecode, as under another version of Node', () => {
    const isBytecode = (path) => path.endsWith('.bytecode');
    expect(readdirSync(join(folder, 'cli')).some(isBytecode)).toBe(true);
    cpSync(join(folder, 'cli'), join(folder, 'bare'), { recursive: true, filter: (path) => !isBytecode(path) });
    const args = ['bare/camelback.js', 'analyze', 'good.coaster', '--json'];
    expect(execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toBe(
      camelback('analyze good.coaster --json').stdout,
    );
  });

  it.each([
    [
      'level.csv --speed 10',
      'pass',
      0,
      /runs the whole test piece\n +Verdict +Passes\n.*Top speed.*within the limits/s,
    ],
    ['good.coaster', 'unjudged', 1, /Verdict +Not judged\n.*\nunjudged: The track has an open end/s],
    ['stalls.coaster', 'fail', 1, /Verdict +Fails, with 1 error\n.*Figures stop at.*\nerror: /s],
  ])(
    'gives %s the verdict %s in the summary, the JSON, the page and the exit status',
    (input, verdict, status, text) => {
      expect(camelback(`analyze ${input} --strict`)).toMatchObject({ status, stdout: expect.stringMatching(text) });
      const { stdout } = camelback(`analyze ${input} --json --html verdict.html`);
      expect(JSON.parse(stdout).verdict).toBe(verdict);
      expect(readFileSync(join(folder, 'verdict.html'), 'utf8')).toContain(`class="verdict ${verdict}"`);
    },
  );

  it('prints footers that carry the whole structure, and writes its other files over earlier ones', () => {
    const files = '--members m.csv --bill b.csv --wheels w.csv --calculix frame.inp';
    const { structure } = JSON.parse(camelback(`analyze good.coaster --structure --json ${files}`).stdout);
    const { status, stdout } = camelback(`analyze good.coaster --footers - ${files}`);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^support,x_m,y_m,z_m,dead_kn,max_down_kn,max_up_kn,max_shear_kn\n/);
    const { data } = Papa.parse(stdout, { header: true, dynamicTyping: true, skipEmptyLines: true });
    const carriedKg = data.reduce((total, footer) => total + (1000 * footer.dead_kn) / 9.80665, 0);
    expect(carriedKg / structure.mass_kg).toBeCloseTo(1, 2);
    expect(readFileSync(join(folder, 'frame.inp'), 'utf8')).toContain('*STEP');
  });

  it('prints the JSON summary, and writes the same report as the app', () => {
    const { status, stdout } = camelback('analyze good.coaster --json --csv out.csv');
    const range = { min: expect.any(Number), max: expect.any(Number) };
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      kind: 'ride',
      outcome: 'completed',
      unjudged: [expect.stringContaining('open end')],
      ride_time_s: expect.any(Number),
      fails_at_s: null,
      closed: false,
      length_m: expect.any(Number),
      duration_s: expect.any(Number),
      max_speed_mps: expect.any(Number),
      airtime_s: expect.any(Number),
      inversions: 0,
      g: { vertical: range, lateral: range, longitudinal: range },
      ratings: { intensity: expect.any(Number), excitement: expect.any(Number), nausea: expect.any(Number) },
      findings: [],
    });
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe(writeReportCsv(ride(design)));
  });

  it('rides with the train that the options describe', () => {
    const train =
      '--cars 3 --car-length 5 --row 3 --heartline -1 --friction 0,05 --friction-model constant --drag 1e-3';
    const { stdout, stderr } = camelback(`analyze level.csv --csv - --speed 20 ${train}`);
    const rows = Papa.parse(stdout, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
    const last = rows.at(-1);
    const offset = (0.05 * 9.80665) / 1e-3;
    expect(stderr).toBe('');
    expect(rows[0]).toMatchObject({ distance_m: 0, speed_mps: 20 });
    expectNear(last.distance_m, 129.5 - 10, 0.3);
    expectNear(last.speed_mps, Math.sqrt((400 + offset) * Math.exp(-2e-3 * last.distance_m) - offset), 0.001);
  });

  it('says on standard error what it assumed', () => {
    const { stdout, stderr } = camelback('analyze level.csv --json');
    expect(JSON.parse(stdout).kind).toBe('ride');
    expect(stderr).toMatch(/^Assumed: .*A station/s);
  });

  it('exits with 0 when the train stalls, or with 1 under --strict', () => {
    expect(camelback('analyze stalls.coaster').status).toBe(0);
    const { status, stdout } = camelback('analyze stalls.coaster --strict --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'rollback', severity: 'error', row: 1 }]);
  });

  it('reviews a design, and writes every report', () => {
    const reports = '--csv all.csv --all-seats --sections s.csv --findings f.csv --html r.html --dialect semicolon';
    const { findings, review } = JSON.parse(camelback(`analyze stalls.coaster --review --json ${reports}`).stdout);
    const written = (name) => readFileSync(join(folder, name), 'utf8');
    expect(findings[0]).toMatchObject({ rule: 'rollback', case: 'As designed', limit: 0, unit: 'm', seat: null });
    expect(review.cases.map((one) => one.case)).toContain('Empty train, high friction');
    expect(written('all.csv')).toMatch(/^time_s;.*;row;seat\n0,00000;/);
    expect(written('s.csv')).toMatch(/^section;start_m;/);
    expect(written('f.csv')).toContain(findings[0].hint);
    expect(written('r.html')).toContain('Design review');
  });

  it('judges a recording, and leaves out what it cannot know', () => {
    const { status, stdout } = camelback('analyze phone.csv --json --strict');
    const json = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(json).toMatchObject({
      kind: 'recording',
      duration_s: 3,
      findings: [{ rule: 'duration', value: 5, limit: 4 }],
    });
    expect(Object.keys(json)).not.toContain('length_m');
  });

  it('takes many files, and a bad one loses none of the others', () => {
    const { status, stdout, stderr } = camelback('analyze good.coaster broken.csv phone.csv --json --html {name}.html');
    expect(status).toBe(2);
    expect(stderr).toMatch(/^camelback: broken.csv: line 3/);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'good.coaster', kind: 'ride' },
      { file: 'broken.csv', error: expect.stringContaining('line 3') },
      { file: 'phone.csv', kind: 'recording' },
    ]);
    expect(readFileSync(join(folder, 'phone.html'), 'utf8')).toContain('<h1>phone.csv</h1>');
  });

  it.each([
    ['analyze good.coaster stalls.coaster --csv out.csv', /--csv needs \{name\}/],
    ['analyze good.coaster level.csv --csv {name}.csv', /level.csv: --csv would overwrite the input/],
    ['analyze good.coaster --csv same --html same', /two reports/],
    ['analyze phone.csv --sections s.csv', /no sections/],
    ['analyze missing.coaster', /missing.coaster: there is no such file/],
    ['analyze broken.csv', /broken.csv: line 3: PosZ is “oops”/],
    ['analyze good.coaster --cars 0', /--cars.*from 1 to 40/],
    ['analyze good.coaster --row 7', /row must be from 1 to 6/],
    ['analyze good.coaster --wings', /unknown option/],
    ['analyze good.coaster --csv - --json', /both write to standard output/],
    ['analyze good.coaster --csv good.coaster', /would overwrite the input/],
    ['analyze good.coaster --csv nowhere/out.csv', /nowhere.out.csv: there is no such/],
    ['analyze', /missing required argument/],
  ])('exits with 2 and one message for: %s', (commandLine, message) => {
    const { status, stdout, stderr } = camelback(commandLine);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr.trimEnd()).not.toContain('\n');
  });

  it('is listed in the help', () => {
    expect(camelback('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('analyze') });
  });
});
