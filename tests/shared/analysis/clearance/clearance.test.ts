import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { supportFindings } from '../../../../shared/analysis/clearance/structures';
import { changeSettings } from '../../../../shared/design/edits/edits';
import { createSite } from '../../../../shared/site/site';
import { designOf, device, LOSSLESS, ride, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { worded } from '../../../support/words';

// With the chest 1.1 m up, the envelope's roof is 2.22 m above the rails and its sides 1.44 m out.
// Box track reaches 0.85 m below its rails.
const ROOF_M = 2.22;
const SIDE_M = 1.44;
const findingsOf = (design, options = {}) =>
  ride(design, { speedMps: 14, site: design.site, ...options }).summary.findings.map(worded);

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

  it('is found where it crosses on the level, under the riders', () => {
    const findings = findingsOf(crossing(0.02));
    expect(findings).toMatchObject([{ rule: 'clearance', message: expect.stringContaining('into the track') }]);
  });
});

describe('the station building', () => {
  // It crosses the platform at right angles, 20 m before the helix.
  const crossing = (riseM) => {
    const helix = section('helix', { turnDeg: 270, radiusM: 20, riseM, bankDeg: 0, transitionM: 10 });
    const platform = straight(40, device('station'));
    return designOf([platform, helix, straight(60)], { train: LOSSLESS, start: { yM: 20 } });
  };
  const inStation = (riseM) =>
    findingsOf(crossing(riseM)).filter(({ message }) => message.includes('station building'));

  // The ridge is 2 + 1.7 + 0.2 m above the riders' reach, and the floor's underside 0.05 m below the rails.
  it.each([
    [ROOF_M + 3.9 + 0.85 + 0.1, []],
    [ROOF_M + 3.9 + 0.85 - 0.2, ['into the track']],
    [ROOF_M + 2, ['into the riders’ envelope']],
    [-ROOF_M - 0.2, []],
    [-ROOF_M + 0.2, ['into the riders’ envelope']],
  ])('is checked against track that crosses it at a height of %d m', (riseM, intos) => {
    expect(inStation(riseM)).toMatchObject(
      intos.map((into) => ({ severity: 'error', message: expect.stringContaining(into) })),
    );
  });
});

describe('another train', () => {
  const sideM = 4.5 * 0.56 + 1.16;
  const brake = () => device('brake');
  const turn = (turnDeg, radiusM) =>
    section('turn', {
      side: turnDeg < 0 ? 'left' : 'right',
      turnDeg: Math.abs(turnDeg),
      radiusM,
      bankDeg: 0,
      transitionM: 0.01,
      devices: [brake()],
    });
  const block = () => straight(30, { ...brake(), toM: 10 }, device('blockBrake', { speedMps: 3, fromM: 10 }));
  /** Out and back along two straights that are `gapM` apart, with a wide loop at each end. */
  function hairpin(gapM, trains, cars = 3, siding = [], operation = {}) {
    const bendDeg = (Math.acos((gapM / 2 + 12) / 24) * 180) / Math.PI;
    const loop = () => [turn(-bendDeg, 12), turn(180 + 2 * bendDeg, 12), turn(-bendDeg, 12)];
    const layout = [straight(90, brake()), ...loop(), block(), block(), block(), ...loop()];
    layout.splice(2, 0, ...siding);
    layout.at(-2).devices = [
      device('station', { fromM: 20, toM: 32 }),
      { ...brake(), toM: 20 },
      { ...brake(), fromM: 32 },
    ];
    const design = designOf(layout, { train: { cars, seatsPerRow: 10 } });
    const { findings, isClosed } = ride(design, { operation: { trains, dwellS: 60, ...operation } }).summary;
    expect(isClosed).toBe(true);
    return findings.filter(({ rule }) => rule === 'clearance' || rule === 'blocks').map(worded);
  }

  it('is found where the two pass within reach, though each clears the other track', () => {
    const findings = hairpin(2 * sideM - 1, 3);
    expect(findings[0]).toMatchObject({
      rule: 'clearance',
      severity: 'error',
      message: expect.stringContaining('another train'),
    });
    expectNear(Math.max(...findings.map(({ value }) => value)), 1, 0.15);
  });

  it('is no fault with room between them, or with no train there', () => {
    expect(hairpin(2 * sideM + 0.3, 3)).toEqual([]);
    expect(hairpin(2 * sideM - 1, 1)).toEqual([]);
  });

  it('is looked for at any timing, once the station waits for another coaster', () => {
    expect(hairpin(2 * sideM - 1, 2, 3, [], { dwellS: 180 })).toEqual([]);
    const dispatch = { group: 1, offsetS: 0 };
    expect(hairpin(2 * sideM - 1, 2, 3, [], { dwellS: 180, dispatch })[0].message).toContain('another train');
    expect(hairpin(2 * sideM + 0.3, 2, 3, [], { dwellS: 180, dispatch })).toEqual([]);
  });

  it('is followed along its route, on track with a switch', () => {
    const siding = [section('switch', { visits: 0 }), straight(20), section('branchEnd')];
    const findings = hairpin(2 * sideM - 1, 3, 3, siding);
    expect(findings[0].message).toContain('another train');
    expectNear(Math.max(...findings.map(({ value }) => value)), 1, 0.15);
    expect(hairpin(2 * sideM - 1, 1, 3, siding)).toEqual([]);
  });

  it('may be the far end of the same one', () => {
    expect(
      hairpin(2 * sideM - 1, 1, 70)
        .map(({ message }) => message)
        .join(),
    ).toContain('their own train');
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
    expect(supportFindings(report, [postAt(SIDE_M + 0.31)])).toEqual([]);
    const [{ value, distanceM }] = supportFindings(report, [postAt(SIDE_M + 0.1)]);
    expectNear(value, 0.2, 0.01);
    expectNear(distanceM, 30, 1);
  });
});

describe('the site', () => {
  const level = (settings = {}) => designOf([straight(60)], { train: LOSSLESS, ...settings });

  it.each([
    [0.9, []],
    [0.5, [{ rule: 'underground', severity: 'error', value: expect.closeTo(0.5 - 0.85, 6) }]],
    [-1, [{ rule: 'underground', severity: 'error', value: expect.closeTo(-1, 6) }]],
  ])('holds the spine and the rails against the ground, at a height of %d m', (yM, findings) => {
    expect(findingsOf(designOf([station(), straight(40)], { start: { yM } }))).toMatchObject(findings);
  });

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
});
