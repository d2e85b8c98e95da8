import { expect, it } from 'vitest';
import { analyse } from '../../../shared/analysis/report';
import { changeSection, sectionsOf } from '../../../shared/design/edits';
import { findCure } from '../../../shared/solve/cure';
import { designOf, device, ride, rulesOf, section, straight } from '../../support/designs';
import { force, keys } from '../../support/forceSections';
import { bundled } from '../../support/park';

const between = (draft, speedMps) =>
  designOf([straight(40), draft, straight(40)], { train: { cars: 3 }, start: { speedMps, yM: 40 } });

const cureOf = (design) => findCure(design, { sectionId: sectionsOf(design)[1].id });

it.each([
  ['a flat turn', section('turn', { radiusM: 22, bankDeg: 0, turnDeg: 150 }), 24],
  ['a sharp hill', section('hill', { heightM: 9, steepnessDeg: 36 }), 27],
  ['a force section held too high', force({ row: 2, verticalG: keys([0.5, 6.6], [1, 6.6], [1.5, 1]) }), 34],
  ['a harsh brake', straight(30, device('brake', { speedMps: 8, decelerationG: 2.6 })), 26],
])('cures %s, and changes no other section', (_, draft, speedMps) => {
  const design = between(draft, speedMps);
  expect(ride(design).summary.findings.some(({ severity }) => severity === 'error')).toBe(true);
  const cure = cureOf(design);
  expect(rulesOf(ride(cure.design))).toEqual([]);
  expect(cure.changes.length + cure.notes.length).toBeGreaterThan(0);
  expect(sectionsOf(cure.design).toSpliced(1, 1)).toEqual(sectionsOf(design).toSpliced(1, 1));
});

it('says so when the train is far too fast for any such shape', () => {
  expect(() => cureOf(between(section('loop', { heightM: 10 }), 70))).toThrow(/No modest reshaping/);
});

it('judges a boat in its lake', () => {
  const kingfisher = bundled('kingfisher');
  const { id } = sectionsOf(kingfisher).find(({ name }) => name === 'Splashdown');
  const cure = findCure(changeSection(kingfisher, id, { heightM: 17.5 }), { sectionId: id });
  expect(rulesOf(analyse(cure.design.tracks[0], { site: cure.design.site }))).not.toContain('duration');
});
