import { expect, test } from 'vitest';
import { ShownNumber } from '../../../../renderer/kit/widgets/shownNumber';
import { UNITS } from '../../../../shared/core/displayUnits';
import { DECLARED_FIELDS } from '../../../support/declaredFields';
import { METRIC_UNIT } from '../../../support/metricUnit';

function textsOf(field) {
  const number = field.type === 'number' && new ShownNumber(field, UNITS.imperial);
  return [field.label, field.hint, ...(number ? [number.symbol, number.parse('none')] : [])];
}

test('with imperial units, no label, hint, unit or complaint of any field is metric', () => {
  expect(DECLARED_FIELDS.length).toBeGreaterThan(200);
  expect(DECLARED_FIELDS.flatMap(textsOf).filter((text) => METRIC_UNIT.test(text))).toEqual([]);
});
