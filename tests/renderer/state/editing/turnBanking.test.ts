import { expect, it } from 'vitest';
import { settingField } from '../../../../renderer/state/editing/fieldChanges';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { SECTION_KINDS } from '../../../../shared/sections/registry';
import { speedFollowerOf } from '../../../../shared/tools/banking/followSpeed';
import { designOf, ride, section, straight } from '../../../support/designs';
import { peakOf } from '../../../support/measure';

const around = (piece, speedMps) => designOf([straight(20), piece, straight(40)], { start: { yM: 40, speedMps } });

function withTurn(design, turnDeg) {
  const [, piece] = sectionsOf(design);
  const field = SECTION_KINDS[piece.kind].fields.turnDeg;
  return speedFollowerOf(design)(settingField(piece, 'turnDeg', field, turnDeg)(design));
}

const lateralG = (design) => peakOf(ride(design).forces.lateral);

it.each([
  ['drop', { heightM: 31 }, 5, 90],
  ['drop', { heightM: 31 }, 5, 180],
  ['hill', { heightM: 16 }, 24, 60],
  ['curve', { lengthM: 80 }, 22, -60],
])('a %s that is given a turn is banked for it', (kind, values, speedMps, turnDeg) => {
  const design = around(section(kind, values), speedMps);
  const flatG = lateralG(changeSection(design, sectionsOf(design)[1].id, { turnDeg }));
  expect(lateralG(withTurn(design, turnDeg))).toBeLessThan(flatG / 2);
});

it.each([{ turnDeg: 45 }, { bankDeg: 20 }])('a drop that was saved with %j keeps its own bank', (values) => {
  expect(sectionsOf(withTurn(around(section('drop', values), 5), 90))[1].autoBank).toBeUndefined();
});
