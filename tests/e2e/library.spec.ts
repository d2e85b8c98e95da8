// The library, packed and installed into a project that has no other package. Its examples come from the manual.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { marked } from 'marked';
import { type PreviewServer, preview } from 'vite';
import { tool } from '../../scripts/setup/shell.mjs';
import { CHROMIUM, findProgram } from '../../scripts/setup/testPrograms.mjs';
import { workbookOf } from '../support/workbook';
import { expect, ROOT, test } from './app';
import { pack, run } from './npm';

const examplesIn = (language) =>
  marked
    .lexer(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))
    .flatMap(({ type, lang, text }) => (type === 'code' && lang === language ? text : []));

let project: string;
let server: PreviewServer;
/** What each of the manual's examples printed. */
const printed: string[] = [];

const write = (name, contents) => writeFileSync(join(project, name), contents);
const read = (name) => readFileSync(join(project, name));
const runScript = (script) => run(project, process.execPath, '--input-type=module', '--eval', script);
const command = (line) =>
  run(project, process.execPath, 'node_modules/camelback/out/cli/camelback.js', ...line.split(' '));

/** The value of an expression, in which `file(name, options)` opens a file. */
const evaluate = async (expression) =>
  JSON.parse(
    await runScript(`
      import { readFileSync } from 'node:fs';
      import { analyze, compare, open } from 'camelback';
      const file = (name, options) => open(readFileSync(name), { name, ...options });
      console.log(JSON.stringify(${expression}));`),
  );

test.skip(process.platform === 'win32', 'npm can be run there only through a shell');
test.describe.configure({ mode: 'serial' });
test.use({ launchOptions: { executablePath: findProgram(CHROMIUM) } });

test.beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), 'camelback-library-'));
  write('package.json', '{ "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--omit=optional', await pack(project));
  for (const example of examplesIn('js')) printed.push((await runScript(example)).trim());
});

test.afterAll(async () => {
  await server?.close();
  rmSync(project, { recursive: true });
});

test('runs the examples of its manual', async () => {
  const [built, flowing, raced, swept, exported, recorded, refused] = printed;
  // The train leaves the lift at 4 m/s, and falls 24 m. Friction takes a little of that.
  const [verdict, topSpeedMps] = built.split(' ');
  expect(verdict).toBe('pass');
  expect(topSpeedMps / Math.sqrt(4 ** 2 + 2 * 9.81 * 24)).toBeCloseTo(0.96, 1);
  // An intense crest is shaped for −0.9 g.
  expect(flowing).toMatch(/^pass -(0\.[89]|1\.0)/);
  // Over a lower hill, a train keeps more of its speed.
  expect(raced).toMatch(/^\[ 'Red', 'Blue' \] Blue \d/);
  // No train climbs higher than it fell.
  expect(swept).toMatch(/^13 pass [1-9].*^25 fail .*rollback/ms);
  expect(exported).toMatch(/only the shape of the track.*\d g in /s);
  expect((await validateBytes(new Uint8Array(read('first-flight.glb')))).issues.numErrors).toBe(0);
  expect(String(read('report.html'))).toMatch(/First flight.*mph/s);
  expect(recorded).toBe('pass good');
  expect(refused).toMatch(/heightM must be a number from/);
});

test('agrees with the command line, on a design, an import and a recording', async () => {
  const rows = String(read('forces.csv')).trim().split('\n').slice(0, 1500);
  write('forces.xlsx', workbookOf({ Forces: rows.map((row) => [0, 6, 7, 8].map((column) => row.split(',')[column])) }));
  for (const [line, expression] of [
    [
      'analyze first-flight.coaster --row 1 --article keys',
      `analyze(await file('first-flight.coaster'), { row: 1, article: 'keys' })`,
    ],
    ['analyze first-flight.nl2elem', `analyze(await file('first-flight.nl2elem'))`],
    [
      'analyze first-flight.nl2elem --smoothing 2 --speed 25 --cars 2',
      `analyze(await file('first-flight.nl2elem', { smoothing: 2 }), { speed: 25, cars: 2 })`,
    ],
    [
      'analyze forces.xlsx --mirror --restraint shoulder',
      `analyze(await file('forces.xlsx', { mirror: true }), { restraint: 'shoulder' })`,
    ],
    [
      'compare first-flight.coaster forces.csv --no-fit',
      `compare(await file('first-flight.coaster'), await file('forces.csv'), { fit: false })`,
    ],
  ])
    expect(await evaluate(`(await ${expression}).summary`), line).toEqual(JSON.parse(await command(`${line} --json`)));
  expect(String(read('forces.csv'))).toBe(await command('analyze first-flight.coaster --csv -'));
});

test('has strict types that need no other package, and that name every key of a summary', async () => {
  for (const [index, example] of examplesIn('js').entries()) write(`example${index}.ts`, example);
  write(
    'node.d.ts',
    `declare module 'node:fs/promises' {
      function readFile(path: string): Promise<Uint8Array>;
      function writeFile(path: string, contents: string | Uint8Array): Promise<void>;
    }`,
  );
  write(
    'checks.ts',
    `import { analyze, type ComparisonSummary, createDesign, type RideSummary } from 'camelback';
    export const ride: RideSummary = ${await command('analyze first-flight.coaster --review --articles --friction 0.04 --json')};
    export const comparison: ComparisonSummary = ${await command('compare first-flight.coaster forces.csv --row 2 --json')};
    // @ts-expect-error
    await analyze(createDesign(), { rows: 1 });
    // @ts-expect-error
    (await analyze(createDesign())).summary.top_speed;`,
  );
  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const compilerOptions = { strict: true, noEmit: true, skipLibCheck: false, types: [], target: 'es2022' };
    write('tsconfig.json', JSON.stringify({ compilerOptions: { ...compilerOptions, module, moduleResolution } }));
    expect(await run(project, ...tool('typescript', 'tsc')).catch(({ stdout }) => stdout)).toBe('');
  }
});

test('runs in a browser, from the manual’s page', async ({ page }) => {
  write('index.html', examplesIn('html')[0]);
  // It serves the files as they are, and bundles nothing.
  server = await preview({ configFile: false, build: { outDir: project }, preview: { host: '127.0.0.1', port: 0 } });
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator('input').setInputFiles(join(project, 'first-flight.coaster'));
  const { g } = JSON.parse(await command('analyze first-flight.coaster --json'));
  await expect(page.locator('output')).toContainText('pass, ');
  // Engines differ in the last digit of a sine.
  expect(Number((await page.locator('output').textContent()).split(' ')[1])).toBeCloseTo(g.vertical.max, 3);

  // These two load their parts on first use.
  const lazily = await page.evaluate(async () => {
    const { analyze, open } = await import('camelback');
    const design = await open(await (await fetch('first-flight.coaster')).text());
    const { bytes } = await design.export('glb');
    const { summary } = await analyze(design, { articles: true });
    return [new TextDecoder().decode(bytes.subarray(0, 4)), summary.articles.article];
  });
  expect(lazily).toEqual(['glTF', 'phone']);
});
