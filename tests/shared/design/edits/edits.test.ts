import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rideTrack } from '../../../../shared/analysis/report/report';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { validateDesign } from '../../../../shared/design/document/schema';
import { insertSections, mirrorSections, moveSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { designOf, ride, section, straight } from '../../../support/designs';
import { designAfter, editSequences } from '../../../support/editSequences';
import { exactForceSteps, forceStepAt } from '../../../support/joins';
import { differences, peakOf } from '../../../support/measure';
import { planarTrack } from '../../../support/planarTrack';
import { words } from '../../../support/words';

const idsOf = (design) => sectionsOf(design).map(({ id }) => id);

describe('any sequence of pieces and edits', () => {
  it('gives a valid design with finite results, and no step in force at a join', () => {
    const isSound = fc.property(editSequences, (sequence) => {
      const [design] = validateDesign(designAfter(sequence)).tracks;
      const { track, problem } = buildTrack(design);
      if (problem) expect(words(problem.message)).toMatch(/^“.+” .+\.$/);
      if (!track) return;

      const { run, forces, trace, intensity, summary } = rideTrack(design, track, problem, {});
      const columns = [track.bones.data, run.speedMps, trace.rollRateDps, intensity, ...Object.values(forces)];
      for (const column of [...columns, Object.values(summary.ratings)])
        expect(column.every(Number.isFinite)).toBe(true);
      for (const { join, stepG } of exactForceSteps(design)) expect(stepG, join).toBeLessThan(0.005);
    });
    fc.assert(isSound, { seed: 11, numRuns: 50, endOnFailure: true });
  });

  it('gives mirrored forces when the design is mirrored', () => {
    const mirrors = fc.property(editSequences, (sequence) => {
      const design = designAfter(sequence);
      fc.pre(!buildTrack(design.tracks[0]).problem);
      const mirrored = mirrorSections(design, idsOf(design));
      expect(mirrorSections(mirrored, idsOf(design))).toEqual(design);

      const [right, left] = [design, mirrored].map((each) => ride(each, { endsAtRollback: true }));
      const opposite = (column) => column.map((value) => -value);
      expect(left.run.frontM.length).toBe(right.run.frontM.length);
      expect(peakOf(differences(left.forces.vertical, right.forces.vertical))).toBeLessThan(0.001);
      expect(peakOf(differences(left.forces.longitudinal, right.forces.longitudinal))).toBeLessThan(0.001);
      expect(peakOf(differences(left.forces.lateral, opposite(right.forces.lateral)))).toBeLessThan(0.001);
      expect(peakOf(differences(left.trace.rollRateDps, opposite(right.trace.rollRateDps)))).toBeLessThan(0.1);
    });
    fc.assert(mirrors, { seed: 12, numRuns: 20, endOnFailure: true });
  });
});

describe('the measure of a step in force', () => {
  it('sees a straight that meets a circle', () => {
    const track = planarTrack(40, (distanceM) => (distanceM < 20 ? 0 : 1 / 50));
    expect(forceStepAt(track, 20)).toBeGreaterThan(0.4);
  });
});

describe('edits', () => {
  const design = designOf([straight(10), straight(20), section('connector')]);

  it('give pasted sections ids of their own', () => {
    expect(new Set(idsOf(insertSections(design, 1, sectionsOf(design).slice(0, 2)))).size).toBe(5);
  });

  it('keep the connector last', () => {
    const [first, second, connector] = idsOf(design);
    expect(idsOf(moveSections(design, [first], 3))).toEqual([second, first, connector]);
    expect(moveSections(design, [connector], 0)).toBe(design);
  });
});
