import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { clearanceFindingsOf } from '../../../shared/analysis/clearance/clearanceFindings';
import { supportedTracksOf } from '../../../shared/analysis/clearance/structures';
import { unheldTrackFindings } from '../../../shared/analysis/clearance/unheldTrack';
import { changeSettings } from '../../../shared/design';
import { unheldSpansOf } from '../../../shared/structure/layout/unheldSpans';
import { withBuilding } from '../../support/buildings';
import { designOf, device, oval, station, straight } from '../../support/designs';
import { dropRide } from '../../support/movingRides';
import { launch } from '../../support/networks';
import { rectangle, rideOnSite, supportsOnSite, withArea, withPath, withPlot } from '../../support/sites';
import { worded } from '../../support/words';

/** Its first straight runs north along x = 0, to z = −120. */
const circuit = (yM = 4) => designOf(oval([station(), launch(12), straight(80)]), { start: { yM } });
const foundBy = (check, design, wanted) =>
  check(rideOnSite(design))
    .filter(({ rule }) => rule === wanted)
    .map(worded);
const gapsIn = (design) => foundBy(unheldTrackFindings, design, 'no-support');
const underStraight = rectangle(-20, -110, 20, -50);

describe('track without support', () => {
  it('is not found on a plain circuit, or where it bridges a narrow area', () => {
    expect(gapsIn(circuit())).toEqual([]);
    expect(gapsIn(withArea(circuit(), rectangle(-20, -90, 20, -70)))).toEqual([]);
  });

  it('is an error that names the keep-out area', () => {
    const long = designOf(oval([station(), launch(14), straight(160)]), { start: { yM: 4 } });
    const { findings } = rideOnSite(withArea(long, rectangle(-20, -190, 20, -50))).summary;
    const [gap, ...rest] = findings.filter(({ rule }) => rule === 'no-support').map(worded);
    expect(rest).toEqual([]);
    expect(gap).toMatchObject({ severity: 'error', limit: 36 });
    expect(Math.abs(gap.value - 140)).toBeLessThan(20);
    expect(Math.abs(gap.distanceM - 120)).toBeLessThan(6);
    expect(gap.message).toMatch(/spans \d+ m with no support.*keep-out area “Pond”/);
  });

  it('names scenery', () => {
    const [gap] = gapsIn(withBuilding(circuit(), { sizeM: [40, 2, 60], xM: 0, zM: -80 }));
    expect(gap.message).toContain('The scenery “Hall” is in the way');
  });

  it('is found sooner on wooden track', () => {
    const wooden = changeSettings(circuit(), 'look', { trackStyle: 'wooden' });
    const [coaster] = supportedTracksOf(rideOnSite(wooden));
    const supports = supportsOnSite(rideOnSite(wooden)).filter(({ distanceM }) => distanceM < 60 || distanceM > 80);
    expect(unheldSpansOf(coaster, supports)).toHaveLength(1);
    expect(unheldSpansOf({ ...coaster, trackStyle: 'box' }, supports)).toEqual([]);
  });

  it('is measured across the joint of a circuit, and counts only supports that reach a footer', () => {
    const ride = rideOnSite(circuit());
    const [coaster] = supportedTracksOf(ride);
    const isNearJoint = ({ distanceM }) => distanceM < 20 || distanceM > ride.track.bones.lengthM - 20;
    const afloat = supportsOnSite(ride).map((each) => (isNearJoint(each) ? { ...each, footers: [] } : each));
    const [span, ...rest] = unheldSpansOf(coaster, afloat);
    expect(rest).toEqual([]);
    expect(span.isOverhang).toBe(false);
    expect(span.lengthM).toBeGreaterThan(40);
  });

  it('is a warning of an overhang on a ride that is being built, and nothing on a test piece', () => {
    const overEnd = (sections) => withArea(designOf(sections, { start: { yM: 4, speedMps: 9 } }), underStraight);
    const [gap] = gapsIn(overEnd([station(), launch(12), straight(40)]));
    expect(gap.severity).toBe('warning');
    expect(gap.message).toMatch(/overhangs by \d+ m, where this track can reach out 15 m/);
    expect(gapsIn(overEnd([straight(80)]))).toEqual([]);
  });

  it('is found however short, if nothing at all holds it', () => {
    const [gap] = gapsIn(withArea(designOf([straight(10, device('station'))]), rectangle(-40, -40, 40, 40)));
    expect(gap.message).toMatch(/Nothing holds up 10 m of track.*keep-out area “Pond”/);
  });

  it('says that its supports were deleted', () => {
    const design = circuit();
    const [coaster] = design.tracks;
    const removed = range(10, 70, 2).map((distanceM) => ({ sectionId: coaster.sections[2].id, distanceM }));
    const [gap] = gapsIn({
      ...design,
      tracks: [{ ...coaster, supports: { styles: [], painted: [], placed: [], removed } }],
    });
    expect(gap.message).toContain('deleted or moved by hand');
  });
});

describe('the footers of a frame', () => {
  // The drop track runs from z = −40 to −52, between two pairs of towers.
  const straysIn = (design) => foundBy(unheldTrackFindings, design, 'frame-footer').map(({ message }) => message);

  it('must be inside the plot and off its keep-out areas', () => {
    expect(straysIn(withPlot(dropRide(), { boundaryM: rectangle(-9, -300, 99, 300) }))).toEqual([]);
    expect(straysIn(withPlot(dropRide(), { boundaryM: rectangle(-2.5, -300, 99, 300) }))).toEqual([
      expect.stringContaining('has 2 footers past the boundary of the plot'),
    ]);
    expect(straysIn(withArea(dropRide(), rectangle(1, -46, 9, -40)))).toEqual([
      expect.stringContaining('has a footer in the keep-out area “Pond”'),
    ]);
  });
});

describe('a path', () => {
  const across = [
    [-20, -80],
    [20, -80],
  ];
  const lowIn = (yM) => foundBy(clearanceFindingsOf, withPath(circuit(yM), across, 0.5), 'path-headroom');

  it('wants 3 m under the spine', () => {
    // The start is on the rails, and the spine is 0.85 m deep.
    expect(lowIn(3.9)).toEqual([]);
    const [low] = lowIn(2.85);
    expect(low.value).toBeCloseTo(1, 2);
    expect(low.distanceM).toBeCloseTo(80, 0);
    expect(low.message).toContain('1.0 m into the 3.0 m of headroom over the path “Midway”');
  });
});
