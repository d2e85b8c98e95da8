import { describe, expect, it } from 'vitest';
import { adviceIn, characterOf, review, reviewSubjectOf } from '../../../../shared/analysis';
import { sectionsOf, validateDesign } from '../../../../shared/design';
import { findCure } from '../../../../shared/tools/flow/findCure';
import { toSpline } from '../../../../shared/tools/reshape/toSpline';
import { designOf, frameOf, ride, section, straight, trackOf } from '../../../support/designs';
import { stored } from '../../../support/park';
import { dawdling, pumping } from '../../../support/pumping';
import { words } from '../../../support/words';

const adviceOf = (design) => adviceIn(characterOf(ride(design, { site: design.site })));
const endOf = (design) => trackOf(design).sections.at(-1).exitFrame.position;

/** Cures the first piece of advice, and checks all that a cure promises. */
function cured(design) {
  const [advice, ...others] = adviceOf(design);
  const preview = findCure(design, advice);
  const after = validateDesign(JSON.parse(JSON.stringify(preview.design)));
  expect(adviceOf(after).length).toBeLessThanOrEqual(others.length);
  expect(review(reviewSubjectOf(after.tracks[0], { site: after.site })).findings).toEqual([]);
  expect(endOf(after).distanceTo(endOf(design))).toBeLessThan(0.1);
  const { vertical } = ride(after).filtered;
  const around = (reachS: number) => vertical.subarray(60 * (advice.timeS - reachS), 60 * (advice.timeS + reachS));
  return { advice, after, around, notes: preview.notes.map(words).join(' ') };
}

describe('a pump', () => {
  const asSpline = (design) => {
    const ids = sectionsOf(design).map(({ id }) => id);
    return toSpline(design, ids, false);
  };

  it.each([
    ['on a short straight between two turns', pumping()],
    ['inside one spline', asSpline(pumping())],
  ])('%s becomes one broad pull, no lower than it was', (_, design) => {
    const { advice, after, around } = cured(design);
    expect(advice.kind).toBe('pump');
    expect(Math.min(...around(0.7))).toBeGreaterThan(1.6);
    const lowestM = (version): number => Math.min(...ride(version).trace.yM);
    expect(lowestM(after)).toBeGreaterThan(lowestM(design) - 0.2);
  });

  it('between a drop and a hill leaves them as elements, which share the valley', () => {
    const elements = [section('drop', { heightM: 25 }), section('hill', { heightM: 14 })];
    const settings = { train: { cars: 3 }, start: { speedMps: 8, yM: 40 } };
    const { after } = cured(designOf([straight(20), ...elements, straight(30)], settings));
    expect(sectionsOf(after).slice(1, 3)).toMatchObject([
      { kind: 'drop', shapedBy: 'force' },
      { kind: 'hill', shapedBy: 'force' },
    ]);
    const { trace, filtered } = ride(after);
    const valleyM = trackOf(after).sections[2].startM;
    expect(filtered.vertical[trace.distanceM.findIndex((distanceM) => distanceM > valleyM)]).toBeGreaterThan(2.2);
  });

  it('between two elements of a circuit shapes them by force, and sizes them to end where they did', () => {
    const design = stored('slingshot');
    const { after, notes } = cured(design);
    expect(notes).toContain('Shapes “Ejector hill”, “Ground turn” and “Twisted hill” by force');
    expect(sectionsOf(after).map(({ kind }) => kind)).toEqual(sectionsOf(design).map(({ kind }) => kind));
    expect(trackOf(after).bones.isClosed).toBe(true);
  });

  it('that takes splines to cure leaves each element its name and about its length, and says which', () => {
    const drawn = pumping();
    const sections = sectionsOf(drawn).map((each, index) => ({ ...each, name: `Part ${index}` }));
    const design = { ...drawn, tracks: [{ ...drawn.tracks[0], sections }] };
    const { after, notes } = cured(design);
    // The straights at the two ends are cut, and what is taken from them is a valley.
    const [was, is] = [design, after].map((version) =>
      trackOf(version).sections.filter(({ label }) => /[1-3]$/.test(label) && label.startsWith('Part')),
    );
    expect(was).toHaveLength(3);
    expect(is.map(({ label }) => label)).toEqual(was.map(({ label }) => label));
    for (const [index, { section, label, startM, endM }] of is.entries()) {
      expect(Math.abs((endM - startM) / (was[index].endM - was[index].startM) - 1)).toBeLessThan(0.15);
      expect(notes.includes(`“${label}”`)).toBe(section.kind === 'spline');
    }
  });

  it('between opposite turns no longer rests at 1 g', () => {
    const leastG = Math.min(...cured(pumping('right')).around(0.5));
    expect(Math.abs(leastG - 1)).toBeGreaterThan(0.4);
  });

  it('in slack track on a circuit leaves the circuit closed', () => {
    expect(trackOf(cured(stored('whirligig')).after).bones.isClosed).toBe(true);
  });

  it('that has gone is not cured', () => {
    expect(() => findCure(dawdling(), adviceOf(pumping())[0])).toThrow('no longer has this');
  });
});

describe('a dead stretch', () => {
  it('becomes a speed hill with airtime', () => {
    const { advice, around, notes } = cured(dawdling());
    expect(advice.kind).toBe('deadStretch');
    expect(notes).toContain('speed hill');
    expect(Math.min(...around(2))).toBeLessThan(0.4);
  });

  it('becomes an S-bend where a hill would break the height limit', () => {
    const design = dawdling();
    const capped = { ...design, site: { ...design.site, plot: { boundaryM: null, heightCapM: 34 } } };
    const { after, notes, advice } = cured(capped);
    expect(notes).toContain('S-bend');
    const middleOf = (version) => frameOf(trackOf(version), advice.distanceM).position;
    expect(middleOf(after).distanceTo(middleOf(design))).toBeGreaterThan(2);
  });
});
