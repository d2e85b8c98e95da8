import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { supportFindings } from '../../../shared/analysis/clearance/structures';
import { analyse } from '../../../shared/analysis/report';
import { changeSettings } from '../../../shared/design/edits';
import { createSite } from '../../../shared/design/site';
import { designOf, LOSSLESS, ride, rulesOf, section, straight } from '../../support/designs';
import { expectNear } from '../../support/measure';

// With the chest 1.1 m up, the envelope's roof is 2.22 m above the rails and its sides 1.44 m out.
// Box track reaches 0.85 m below its rails.
const ROOF_M = 2.22;
const SIDE_M = 1.44;
const findingsOf = (design, options = {}) => ride(design, { speedMps: 14, ...options }).summary.findings;

describe('other track', () => {
  const crossing = (riseM) => {
    const helix = section('helix', { turnDeg: 270, radiusM: 20, riseM, bankDeg: 0, transitionM: 10 });
    return designOf([straight(60), helix, straight(60)], { train: LOSSLESS });
  };

  it('may pass just over the riders', () => {
    expect(findingsOf(crossing(ROOF_M + 0.85 + 0.1))).toEqual([]);
  });

  it('is found, once, with how far it reaches in', () => {
    const findings = findingsOf(crossing(ROOF_M + 0.85 - 0.4));
    expect(findings).toMatchObject([{ rule: 'clearance', severity: 'error', sectionId: 's1', limit: 0, unit: 'm' }]);
    expectNear(findings[0].value, 0.4, 0.02);
  });
});

describe('a support', () => {
  const report = ride(designOf([straight(60)]), { speedMps: 10 });
  const postAt = (xM) => [
    {
      distanceM: 5,
      footers: [],
      beams: [{ from: new Vector3(xM, 0, -30), to: new Vector3(xM, 9, -30), radiusM: 0.3 }],
    },
  ];

  it('counts with its thickness', () => {
    expect(supportFindings(report, postAt(SIDE_M + 0.31))).toEqual([]);
    const [{ value, distanceM }] = supportFindings(report, postAt(SIDE_M + 0.1));
    expectNear(value, 0.2, 0.01);
    expectNear(distanceM, 30, 1);
  });
});

describe('the site', () => {
  const level = (settings = {}) => designOf([straight(60)], { train: LOSSLESS, ...settings });

  it('finds dangling feet in the ground', () => {
    const findings = findingsOf(level({ train: { heartlineM: -1.1 }, start: { yM: 2 } }));
    expect(findings).toMatchObject([{ rule: 'ground-clearance' }]);
    expectNear(findings[0].value, 1.1 + 1.3 - 2, 1e-6);
  });

  it('measures the height cap from the ground beneath', () => {
    const capped = changeSettings(level({ start: { yM: 10, xM: 30, zM: 60 } }), 'plot', { heightCapM: 12 });
    expect(findingsOf(capped)).toMatchObject([{ rule: 'height-cap', limit: 12, value: expect.closeTo(10 + ROOF_M) }]);
    const site = createSite();
    site.terrain.patches = [{ east: 0, south: 0, risesCm: new Array(256).fill(100) }];
    expect(findingsOf(capped, { site })).toEqual([]);
  });

  it('keeps riders inside a boundary that is not convex', () => {
    const notched = (xM) => [
      [-20, 5],
      [20, 5],
      [20, -20],
      [xM, -20],
      [xM, -40],
      [20, -40],
      [20, -70],
      [-20, -70],
    ];
    const findingsWith = (xM) => findingsOf(changeSettings(level(), 'plot', { boundaryM: notched(xM) }));
    expect(findingsWith(SIDE_M + 0.01)).toEqual([]);
    expect(findingsWith(1)).toMatchObject([{ rule: 'boundary', value: expect.closeTo(SIDE_M - 1) }]);
  });

  it('is no matter to a design that was made without a look, an operation or a plot', () => {
    const { designedFor, train, start, sections } = level().tracks[0];
    expect(rulesOf(analyse({ designedFor, train, start, sections }))).toEqual([]);
  });
});
