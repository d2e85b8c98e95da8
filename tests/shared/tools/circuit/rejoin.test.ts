import { expect, it } from 'vitest';
import { insertSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { seriousFindingsIn } from '../../../../shared/tools/checks/newFault';
import { addSwitchAfter, rejoinBranch } from '../../../../shared/tools/circuit/branching';
import { straight } from '../../../support/designs';
import { named } from '../../../support/paletteRides';
import { stored } from '../../../support/park';

it('a fast branch in the midst of a twisting layout finds a way round the other track', () => {
  const given = stored('firecrest');
  const switched = addSwitchAfter(given, named(given, 'Loop').id, 'right');
  const curve = named(switched, 'Branch curve');
  const design = insertSections(switched, sectionsOf(switched).indexOf(curve) + 1, [straight(26)]);
  expect(seriousFindingsIn(rejoinBranch(design, curve.id, named(design, 'Zero-g roll').id).design)).toEqual([]);
});
