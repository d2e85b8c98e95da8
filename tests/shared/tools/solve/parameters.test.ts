import { describe, expect, it } from 'vitest';
import { curveExtentOf } from '../../../../shared/design/document/curves';
import {
  addKeyframes,
  moveKeyframes,
  removeKeyframes,
  stretchCurves,
} from '../../../../shared/design/edits/curveEdits';
import { changeSection, removeDevice, sectionsOf } from '../../../../shared/design/edits/edits';
import { keyframe } from '../../../../shared/sections/curves/keyframes';
import { addPiece } from '../../../../shared/tools/pieces/addPiece';
import { defaultParametersOf } from '../../../../shared/tools/solve/defaultParameters';
import { followParameters } from '../../../../shared/tools/solve/followParameters';
import { parameterAt } from '../../../../shared/tools/solve/parameters';
import { measureDesign, solve } from '../../../../shared/tools/solve/solve';
import { designOf, device, ride, section, straight } from '../../../support/designs';

it.each([
  ['exitHeight', 3],
  ['topHeight', -3],
])('by default, a hill keeps its duration and its airtime when its %s changes by %i m', (measure, byM) => {
  const approach = designOf([straight(30)], { start: { speedMps: 28 } });
  const design = addPiece(approach, { piece: 'zeroGHill', side: 'right', index: 1 });
  const [, hill] = sectionsOf(design);
  const goal = { sectionId: hill.id, measure, target: measureDesign(design)[hill.id][measure] + byM };
  const { design: solved } = solve(design, { goals: [goal], parameters: defaultParametersOf(hill) });
  const [, after] = sectionsOf(solved);
  expect(curveExtentOf(after)).toBe(curveExtentOf(hill));
  expect(ride(solved).summary.airtimeS).toBeCloseTo(ride(design).summary.airtimeS, 0);
  expect(after.verticalG.filter(({ value }) => value === 0)).toHaveLength(2);
  for (const [index, { value }] of after.verticalG.entries())
    expect(Math.abs(value - hill.verticalG[index].value)).toBeLessThan(0.5);
});

describe('a chosen value', () => {
  const verticalG = [keyframe(1, 2), keyframe(2, 0.5), keyframe(3, 1)];
  const devices = [device('trim', { speedMps: 11 }), device('trim', { speedMps: 22 })];
  const start = designOf([section('force', { verticalG, devices })]);
  const [{ id }] = sectionsOf(start);
  const curves = (change) => (design) => changeSection(design, id, change(sectionsOf(design)[0]));
  const key = (index) => [{ curve: 'verticalG', index }];

  function valuesAfter(chosen, ...edits) {
    let [design, refs] = [start, [{ sectionId: id, key: chosen }]];
    for (const edit of edits) {
      const edited = edit(design);
      [design, refs] = [edited, followParameters(refs, design, edited)];
    }
    return refs.map((ref) => parameterAt(design, ref).start);
  }

  it('stays with its keyframe as others come and go, and as it moves', () => {
    const edits = [
      curves((force) => addKeyframes(force, [{ ...keyframe(0.5, 3), curve: 'verticalG' }])),
      curves((force) => stretchCurves(force, 6)),
      curves((force) => moveKeyframes(force, key(2), { byPlace: 0.3 })),
      curves((force) => removeKeyframes(force, [...key(0), ...key(1)])),
    ];
    for (let count = 1; count <= edits.length; count++)
      expect(valuesAfter('verticalG.1.value', ...edits.slice(0, count))).toEqual([0.5]);
  });

  it('goes with its keyframe', () => {
    const removal = curves((force) => removeKeyframes(force, key(1)));
    expect(valuesAfter('verticalG.1.value', removal)).toEqual([]);
  });

  it('stays with its device', () => {
    expect(valuesAfter('devices.1.speedMps', (design) => removeDevice(design, id, 0))).toEqual([22]);
  });
});
