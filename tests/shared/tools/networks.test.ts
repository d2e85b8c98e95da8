// The editing aids, on coasters with switches and moving track.
import { shuffler } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { adviceIn, characterOf } from '../../../shared/analysis';
import { rideDesign } from '../../../shared/analysis/report/report';
import { rideViewOf } from '../../../shared/analysis/views/rideView';
import { buildTrack } from '../../../shared/build/buildTrack';
import { seededRandom } from '../../../shared/core';
import { changeSection, insertSections, sectionsOf } from '../../../shared/design/edits/edits';
import { removePins } from '../../../shared/design/edits/pinEdits';
import { keyframe } from '../../../shared/sections';
import { comparisonOf } from '../../../shared/studies/recording/compare';
import { passesOf } from '../../../shared/studies/recording/ties';
import { autoBankSections } from '../../../shared/tools/banking/autoBankSections';
import { finishedEdit } from '../../../shared/tools/circuit/finishedEdit';
import { findFix } from '../../../shared/tools/fix/findFix';
import { findCure } from '../../../shared/tools/flow/findCure';
import { toForceCurves } from '../../../shared/tools/reshape/forceCurves/toForceCurves';
import { pinSections, slackenSections } from '../../../shared/tools/reshape/pins';
import { measureDesign, solve } from '../../../shared/tools/solve/solve';
import { aidTrials, faultsOfTrial } from '../../support/aidTrials';
import { designOf, device, G, ride, rulesOf, section, station, straight, trackOf } from '../../support/designs';
import { expectNear } from '../../support/measure';
import { branch, deadEnd, launch, passingLoop, spike, swingLaunch, TRAIN, turn } from '../../support/networks';

const openOf = (sections, train = {}) =>
  designOf([station(), ...sections], { train: { ...TRAIN, ...train }, start: { yM: 12 } });
const named = (name, draft) => ({ ...draft, name });
const indexOf = (design, name) => sectionsOf(design).findIndex((each) => each.name === name);
const idOf = (design, name) => sectionsOf(design)[indexOf(design, name)].id;
const edited = (design, name, changes) =>
  finishedEdit(design, changeSection(design, idOf(design, name), changes)).design;
const added = (design, index, draft) => finishedEdit(design, insertSections(design, index, [draft])).design;
const exitOf = (design, name) => trackOf(design).sections[indexOf(design, name)].exitFrame.position;

/** What a row feels in a section, on its way through. */
function feltIn(design, name, row) {
  const { trace, track } = ride(design, { row });
  const { startM, endM } = track.sections[indexOf(design, name)];
  const isIn = (_, step) => trace.distanceM[step] > startM && trace.distanceM[step] < endM;
  return { vertical: trace.forces.vertical.filter(isIn), lateral: trace.forces.lateral.filter(isIn) };
}

const pull = (row = 1) =>
  section('force', {
    name: 'Pull',
    row,
    verticalG: [keyframe(0.5, 2.5), keyframe(0.9, 2.5), keyframe(1.4, 1)],
    lateralG: [keyframe(0.5, 0.4), keyframe(1.4, 0)],
  });
const fast = () => named('Launch', launch(22, {}, 40));

describe('a force section gives its row the forces that it asks for', () => {
  const expectOnCurves = (design, row = 1) => {
    const report = ride(design);
    expectNear(Math.max(...feltIn(design, 'Pull', row).vertical), 2.5, 0.02);
    expect(rideViewOf(design.tracks[0], report).sections[indexOf(design, 'Pull')].curves.offCurvesG).toBeLessThan(0.05);
  };

  test.each([
    ['a drop track', [launch(5), section('dropTrack'), fast()]],
    ['a turntable that sends it on backwards', [launch(5), section('turntable', { leavesBy: 'nearEnd' }), fast()]],
    ['a branch that every train takes', [launch(8), ...passingLoop({}, fast(), straight(40))]],
  ])('after %s', (_name, before) => {
    expectOnCurves(openOf([...before, straight(20), pull(), straight(20)], { cars: 5 }));
  });

  test('after a dead end, through later edits', () => {
    const climb = branch({ layout: 'deadEnd', moveS: 1 }, straight(30), spike(40));
    const open = openOf([fast(), straight(10), ...climb, named('Away', turn(20, 'left', 80)), straight(20)], {
      cars: 5,
    });
    const design = added(open, indexOf(open, 'Away') + 1, pull());
    expectOnCurves(design);
    const slower = edited(design, 'Launch', { devices: [device('launch', { speedMps: 19 })], lengthM: 50 });
    expectOnCurves(slower);
    // The pin passes to the new first section, and holds none in place.
    const longer = added(slower, indexOf(slower, 'Away'), straight(15));
    expectOnCurves(longer);
    expect(sectionsOf(longer).filter(({ pin }) => pin)).toEqual([sectionsOf(longer)[indexOf(longer, 'Away') - 1]]);
  });

  test('on the spike of a swing launch', () => {
    const open = openOf(swingLaunch({ speedMps: 26, hillM: 20 }), { cars: 3 });
    const design = added(open, 3, pull(2));
    expect(rideViewOf(design.tracks[0], ride(design)).sections[3].curves.offCurvesG).toBeLessThan(0.05);
  });
});

describe('on a backwards stretch', () => {
  const design = openOf(
    [launch(5), straight(20), ...deadEnd(), fast(), straight(20), named('Bend', turn(90, 'left', 40)), straight(20)],
    { friction: 0 },
  );
  const bendId = idOf(design, 'Bend');

  test('auto-bank leaves no lateral force in the middle of a turn', () => {
    const { lateral } = feltIn(autoBankSections(design, [bendId], 0), 'Bend', 2);
    expectNear(lateral[lateral.length >> 1], 0, 0.02);
  });

  test('figures are those of the ride, and Solve reaches a speed', () => {
    const figures = measureDesign(design)[bendId];
    expectNear(figures.exitSpeed, 22, 0.1);
    // A level turn that is banked 10°.
    const bankRad = Math.PI / 18;
    expectNear(figures.peakLateral, (22 ** 2 / 40 / G) * Math.cos(bankRad) - Math.sin(bankRad), 0.06);
    const parameters = [{ sectionId: idOf(design, 'Launch'), key: 'devices.0.speedMps' }];
    const { changes } = solve(design, { parameters, goals: [{ sectionId: bendId, measure: 'exitSpeed', target: 18 }] });
    expectNear(changes[0].to, 18, 0.1);
  });

  test('force curves keep the rails of the section that they replace', () => {
    const converted = toForceCurves(design, [bendId]);
    expect(sectionsOf(converted)[indexOf(converted, 'Bend')].kind).toBe('force');
    expect(exitOf(converted, 'Bend').distanceTo(exitOf(design, 'Bend'))).toBeLessThan(0.05);
  });
});

test('a drop track measures 0 g, and ends as far down as it drops', () => {
  const design = openOf([launch(5), named('Drop', section('dropTrack', { fallM: 4, brakingM: 3 })), straight(30)]);
  const { leastVertical, bottomHeight, topHeight } = measureDesign(design)[idOf(design, 'Drop')];
  expectNear(leastVertical, 0, 0.15);
  expectNear(topHeight - bottomHeight, 7, 1e-6);
});

test('a branch that only every other train takes is banked for that train', () => {
  const bend = named('Bend', section('sBend', { side: 'right', offsetM: 4, lengthM: 25 }));
  const home = [
    launch(14),
    turn(180),
    section('connector', { turnRadiusM: 15, devices: [device('brake', { fromM: -30 })] }),
  ];
  const design = openOf([launch(12), ...passingLoop({ isInTurn: true }, bend, straight(25)), ...home]);
  const banked = autoBankSections(design, [idOf(design, 'Bend')], 0);
  expectNear(sectionsOf(banked)[indexOf(design, 'Bend')].autoBank.energyHeightsM[0], 12 ** 2 / 2 / G, 0.5);
});

describe('pins', () => {
  const design = openOf([
    fast(),
    named('Before', turn(60, 'left', 40)),
    ...branch({ name: 'Points', layout: 'behind', visits: 0 }, turn(30), straight(20)),
    named('After', straight(20)),
    pull(),
  ]);

  test('the section after a switch is held by a pin on the switch, which moves no rails', () => {
    const pinned = pinSections(design, [idOf(design, 'After')]);
    expect(sectionsOf(pinned).flatMap(({ pin, name }) => (pin ? name : []))).toEqual(['Points']);
    expect(exitOf(pinned, 'Pull').distanceTo(exitOf(design, 'Pull'))).toBeLessThan(0.01);
    expect(exitOf(edited(pinned, 'Launch', { lengthM: 43 }), 'Pull').distanceTo(exitOf(pinned, 'Pull'))).toBeLessThan(
      1e-6,
    );
    expect(removePins(pinned, [idOf(design, 'After')])).toEqual(design);
  });

  test('slack gives way to the switch, and not to a pin beyond it', () => {
    const slack = slackenSections(pinSections(design, [idOf(design, 'Pull')]), [idOf(design, 'Before')]);
    expect(sectionsOf(slack).flatMap(({ pin, name }) => (pin ? name : []))).toEqual(['Points', 'Pull']);
    expect(buildTrack(edited(slack, 'Launch', { lengthM: 43 }).tracks[0]).problem).toBeNull();
  });
});

test.each(shuffler(seededRandom(23))(aidTrials()).slice(0, 16))(
  '$aid on section $index of $ride keeps the layout whole, or refuses',
  (trial) => expect(faultsOfTrial(trial)).toEqual([]),
);

describe('Fix it', () => {
  test.each([
    ['makes a late switch faster', 'late-switch', swingLaunch({ moveS: 20 }), /Time to move/],
    ['raises a spike that the train overruns', 'off-route', swingLaunch({ spikeM: 12 }), /Height/],
    [
      'lengthens moving track that is too short',
      'off-route',
      [launch(4), section('turntable', { lengthM: 4 }), launch(8)],
      /Length/,
    ],
  ])('%s', (_name, rule, sections, label) => {
    const design = openOf([...sections, straight(60, device('brake', { speedMps: 1, decelerationG: 0.7 }))]);
    const { sectionId } = rideDesign(design.tracks[0]).summary.findings.find((finding) => finding.rule === rule);
    const fix = findFix(design, { sectionId, rule });
    expect(fix.changes[0].label).toMatch(label);
    expect(rulesOf(ride(fix.design))).not.toContain(rule);
  });
});

test('a dead stretch that crosses a switch is cured one side at a time, here with the train going backwards', () => {
  const siding = branch({ visits: 0 }, turn(40, 'left'), straight(10));
  const design = openOf([
    launch(5),
    straight(20),
    ...deadEnd(),
    launch(18, {}, 30),
    straight(150),
    ...siding,
    straight(120),
  ]);
  const deadStretchesOf = (version) => adviceIn(characterOf(ride(version)));
  const [before] = deadStretchesOf(design);
  const cured = findCure(design, before).design;
  const [left, ...others] = deadStretchesOf(cured);
  expect(others).toEqual([]);
  // The 120 m beyond the switch, at under 18 m/s.
  expectNear(left.endS - left.startS, 120 / 17.5, 1.5);
  expect(trackOf(cured).network.switches).toHaveLength(2);
});

describe('a recording', () => {
  const report = ride(openOf([...swingLaunch(), straight(30)]));

  test('is tied to the spike on the way up or on the way down, and to the launch on any of its three passes', () => {
    const passesAt = (index) => passesOf(report.trace.distanceM, report.track.sections[index].startM + 10).length;
    expect([1, 3, 7].map(passesAt)).toEqual([1, 2, 3]);
  });

  test('of the ride itself matches it', () => {
    const { agreement, differences } = comparisonOf({ filtered: report.filtered, blindSpots: [] }, report);
    expect(agreement).toBeGreaterThan(0.98);
    expect(differences.vertical.rmsG).toBeLessThan(0.05);
  });
});
