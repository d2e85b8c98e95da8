import { beforeAll, describe, expect, it } from 'vitest';
import { surveyClosures } from '../../../support/closureSurvey';

describe('Close circuit, on 200 seeded open layouts', () => {
  let layouts = [];
  beforeAll(() => {
    layouts = surveyClosures(200, 1);
  });

  it('joins every one smoothly', () => {
    expect(layouts).toHaveLength(200);
    expect(layouts.filter(({ isClosed, stepG }) => !isClosed || stepG > 0.1)).toEqual([]);
  });

  it('brings 95% of those with the energy home above ground and in comfort', () => {
    const qualified = layouts.filter(({ hasEnergy }) => hasEnergy);
    const passed = qualified.filter(({ isRideable }) => isRideable);
    expect(qualified.length).toBeGreaterThan(120);
    expect(passed.length / qualified.length).toBeGreaterThanOrEqual(0.95);
  });

  it('says so whenever the return is not rideable', () => {
    expect(layouts.filter(({ isRideable, advice }) => !isRideable && advice === null)).toEqual([]);
  });
});
