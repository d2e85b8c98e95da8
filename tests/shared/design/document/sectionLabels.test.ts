import { expect, test } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { createDesign, createSection, type SectionDraft } from '../../../../shared/design/document/design';
import { labelOf } from '../../../../shared/design/document/sectionLabels';
import { insertSections } from '../../../../shared/design/edits/edits';
import { worded, words } from '../../../support/words';

function labelsOf(...names: string[]): string[] {
  const sections = names.map((name, index) => ({ id: `s${index}`, name }));
  return sections.map((section) => labelOf(sections, section));
}

const trackOf = (...drafts: SectionDraft[]) => insertSections(createDesign('Twins'), 0, drafts).tracks[0];

test('only sections that share a name are numbered, in the order of the track', () => {
  expect(labelsOf('Hill', 'Turn', 'Hill', 'Loop', 'Hill')).toEqual(['Hill #1', 'Turn', 'Hill #2', 'Loop', 'Hill #3']);
});

test('a number never makes the name of another section', () => {
  expect(labelsOf('Hill', 'Hill #2', 'Hill')).toEqual(['Hill #1', 'Hill #2', 'Hill #3']);
  expect(new Set(labelsOf('Hill', 'Hill #1', 'Hill', 'Hill #1')).size).toBe(4);
});

test('a finding says which of two sections of one name it means', () => {
  const turn = (lengthM: number, turnDeg: number) => createSection('curve', { name: 'Turn', lengthM, turnDeg });
  // At 20 m/s, v²/r is 0.1 g in the first and over 4 g in the second.
  const design = trackOf(turn(80, 10), turn(15, 90), createSection('straight', { lengthM: 60 }));
  const { findings } = rideDesign(design, { speedMps: 20 }).summary;
  const messages = findings.filter(({ rule }) => rule === 'duration').map((finding) => worded(finding).message);
  expect(messages).toContainEqual(expect.stringMatching(/Turn #2/));
  expect(design.sections.map(({ name }) => name)).toEqual(['Turn', 'Turn', 'Straight']);
});

test('so does a section that cannot be built', () => {
  const straight = createSection('straight');
  const { problem } = buildTrack(trackOf(straight, createSection('connector'), straight));
  expect(words(problem?.message)).toMatch(/Straight #2/);
});
