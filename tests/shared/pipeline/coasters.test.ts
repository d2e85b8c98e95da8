import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { verdictOf } from '../../../shared/analysis/findings/verdict';
import { withFirst } from '../../../shared/design/document/coasters';
import { changeSettings } from '../../../shared/design/edits/edits';
import { analyseOpened } from '../../../shared/pipeline/analyse';
import { designOf, device, LOSSLESS, oval, section, station, straight } from '../../support/designs';
import { clashesIn, together } from '../../support/neighbours';

const level = (lengthM, start) => designOf([straight(lengthM)], { train: LOSSLESS, start: { speedMps: 20, ...start } });
const stalls = designOf([straight(20), section('hill')], { start: { xM: 60 } });
const loop = (xM) =>
  designOf(oval([station({ speedMps: 5 }), straight(40)], device('lift', { speedMps: 5 })), {
    train: LOSSLESS,
    start: { xM },
  });
const racing = (design, offsetS = 0) => changeSettings(design, 'operation', { dispatch: { group: 1, offsetS } });
const analysed = (designs, choices = {}) => analyseOpened({ design: together(designs) }, choices);
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

describe('picking a coaster', () => {
  const pair = { Red: level(100), Blue: level(150, { xM: 30 }) };

  it('changes the figures, and keeps the list in the file’s order', async () => {
    const coasters = ['Red', 'Blue'];
    expect((await analysed(pair)).summary()).toMatchObject({ coaster: 'Red', coasters, length_m: expect.closeTo(100) });
    expect((await analysed(pair, { coaster: 'blue' })).summary()).toMatchObject({
      coaster: 'Blue',
      coasters,
      length_m: expect.closeTo(150),
      verdict: 'pass',
      races: [],
    });
  });

  it('lists the names if it is not one of them', async () => {
    await expect(analysed(pair, { coaster: 'Green' })).rejects.toThrow(
      'no coaster named “Green”. It has “Red”, “Blue”',
    );
  });

  it('is named in every report', async () => {
    const blue = await analysed(pair, { coaster: 'Blue' });
    expect(blue.text()).toContain('Figures are for Blue, one of 2 coasters');
    expect(blue.write('html')).toContain('<h1>Test: Blue</h1>');
    for (const kind of ['seat', 'allSeats', 'sections']) expect(rowsOf(blue.write(kind)).at(-1).coaster).toBe('Blue');
  });

  it('gives a lone coaster the design’s name, and no new column', async () => {
    const lone = await analyseOpened({ design: stalls }, { coaster: 'Test' });
    expect(lone.summary()).toMatchObject({ coasters: ['Test'], findings: [{ coaster: 'Test' }] });
    expect(rowsOf(lone.write('findings'))[0]).not.toHaveProperty('coaster');
  });
});

describe('the verdict', () => {
  it.each([false, true])('has the same findings whichever is picked (review: %s)', async (review) => {
    const designs = { Good: level(100), Bad: stalls, Close: level(100, { xM: 1 }) };
    const all = await Promise.all(Object.keys(designs).map((coaster) => analysed(designs, { coaster, review })));
    const [first, ...rest] = all.map((one) =>
      one
        .summary()
        .findings.map((finding) => JSON.stringify(finding))
        .sort(),
    );
    expect(rest).toEqual([first, first]);
    const faults = all[0].summary().findings.map(({ coaster, rule }) => `${coaster} ${rule}`);
    expect(faults).toEqual(expect.arrayContaining(['Good clearance', 'Bad rollback']));
  });

  it('lists a clash once, though each of the two coasters has it', async () => {
    const crossing = level(100, { xM: -50, zM: -50, headingDeg: 90 });
    const designs = { Along: level(100), Across: crossing };
    const { findings } = (await analysed(designs, { coaster: 'Across' })).summary();
    expect(findings.filter(({ message }) => message.startsWith('The track and riders'))).toMatchObject([
      { coaster: 'Along' },
    ]);
    expect(clashesIn(withFirst(together(designs), 1))).not.toEqual([]);
  });

  it('lists a station that stands on the start of another circuit once', async () => {
    const lines = (await analysed({ Red: loop(0), Blue: loop(2) })).text().split('\n');
    // Each of the two buildings meets the other's track.
    expect(lines.filter((line) => line.includes('station building'))).toHaveLength(2);
    expect(new Set(lines).size).toBe(lines.length);
  });

  it.each(['Whole', 'Piece'])('is no pass with open track beside a circuit (%s picked)', async (coaster) => {
    expect((await analysed({ Whole: loop(100), Piece: level(100) }, { coaster })).summary()).toMatchObject({
      verdict: 'unjudged',
      unjudged: [expect.stringMatching(/^Piece: .*no station/)],
    });
  });

  it('fails for another coaster’s fault, which the reports list under its name', async () => {
    const good = await analysed({ Good: level(100), '=Bad<b>': stalls });
    expect([verdictOf(good), good.summary().outcome]).toEqual(['fail', 'completed']);
    expect(good.text()).toContain('\nerror: =Bad<b>: ');
    expect(good.write('html')).toContain('=Bad&lt;b&gt; · error');
    expect(rowsOf(good.write('findings'))[0].coaster).toBe("'=Bad<b>");
  });

  it('fails for what only another coaster’s review finds', async () => {
    const train = { cars: 1, heartlineM: 0, friction: 0.02, frictionModel: 'constant', dragPerM: 0 };
    // v²/2g = μL: it just gets to the end, and with 15% more friction it does not.
    const marginal = designOf([straight(200)], {
      train,
      start: { xM: 30, speedMps: Math.sqrt(2 * 9.81 * 0.02 * 215) },
    });
    const designs = { Good: level(100), Marginal: marginal };
    expect(verdictOf(await analysed(designs))).toBe('pass');
    const { verdict, findings } = (await analysed(designs, { review: true })).summary();
    expect([verdict, findings[0].coaster, findings[0].case]).toEqual([
      'fail',
      'Marginal',
      expect.stringContaining('high friction'),
    ]);
  });

  it('is no pass while a coaster is empty', async () => {
    const designs = { Empty: designOf([]), Good: level(100) };
    expect((await analysed(designs)).summary()).toMatchObject({
      coaster: 'Good',
      verdict: 'unjudged',
      unjudged: ['Empty: It has no track to ride.'],
    });
    await expect(analysed(designs, { coaster: 'Empty' })).rejects.toThrow(
      '“Empty” has no sections. The design also has “Good”',
    );
  });
});

it('stations that dispatch together both go by the longer interval', async () => {
  const circuit = (xM, dwellS) => {
    const sections = oval([station({ speedMps: 5 }), straight(40)], device('lift', { speedMps: 5 }));
    return changeSettings(designOf(sections, { train: LOSSLESS, start: { xM } }), 'operation', { dwellS });
  };
  const capacityOf = async (designs, coaster) => (await analysed(designs, { coaster })).summary().capacity;
  const [Quick, Slow] = [circuit(0, 20), circuit(100, 50)];
  const alone = await capacityOf({ Quick, Slow });
  const linked = { Quick: racing(Quick), Slow: racing(Slow, 5) };
  const intervalS = alone.interval_s + 30;
  expect(await capacityOf(linked)).toMatchObject({
    interval_s: expect.closeTo(intervalS),
    riders_per_hour: expect.closeTo((alone.riders_per_hour * alone.interval_s) / intervalS),
    limited_by: 'dispatch',
  });
  expect(await capacityOf(linked, 'Slow')).toMatchObject({
    interval_s: expect.closeTo(intervalS),
    limited_by: 'trains',
  });
});

it('trains that touch are a collision in the JSON, the text and the HTML', async () => {
  const duel = await analysed({ Red: racing(level(200)), Blue: racing(level(200, { zM: -200, headingDeg: 180 })) });
  expect(duel.summary().races[0].heats[0]).toMatchObject({ near_misses: [], collisions: [{ kind: 'head-on' }] });
  expect(duel.text()).toMatch(/The trains collide.*Collision at [\d.]+ s, head-on: closing at 40\.0 m\/s/s);
  expect(duel.text()).not.toContain('Near miss');
  expect(duel.write('html')).toContain('Collision, head-on');
});

it('the race is in the JSON, the text and the HTML', async () => {
  const duel = await analysed({
    Red: racing(level(200)),
    Blue: racing(level(200, { xM: 4, zM: -200, headingDeg: 180 }), 1.5),
  });
  const [race] = duel.summary().races;
  expect(race).toMatchObject({ coasters: ['Red', 'Blue'], dispatch_s: [0, 1.5] });
  expect(race.heats).toHaveLength(4);
  expect(race.heats[0]).toMatchObject({
    winner: 'Red',
    margin_s: expect.closeTo(1.5),
    near_misses: [
      { kind: 'head-on', closing_speed_mps: expect.closeTo(40), places: [{ coaster: 'Red' }, { coaster: 'Blue' }] },
    ],
  });
  expect(duel.text()).toMatch(
    /Both full: Red wins by 1\.5 s\.\n.*Red leads.*\n.*head-on: 2\.7 m apart, closing at 40\.0 m\/s/,
  );
  expect(duel.write('html')).toMatch(/Race: Red against Blue.*Lead against time.*Head-on/s);
});
