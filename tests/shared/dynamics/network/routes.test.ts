import { describe, expect, it } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { BuildCache } from '../../../../shared/build/buildCache';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { designOf, device, ride, section, station, straight } from '../../../support/designs';
import { differences, expectNear, maxOf, minOf, peakOf } from '../../../support/measure';
import {
  blockBrake,
  branch,
  circuitOf,
  deadEnd,
  launch,
  passingLoop,
  spike,
  swingLaunch,
  TRAIN,
  turn,
} from '../../../support/networks';
import { worded } from '../../../support/words';

const open = (sections, train = {}) =>
  designOf(sections, { train: { ...TRAIN, cars: 4, ...train }, start: { yM: 12 } });
const wayHome = () => [turn(180), blockBrake(50), straight(60), blockBrake(), launch(5)];
const journeyOf = (design) => rideDesign(design.tracks[0], { checks: 'journey' });
const firstFinding = (design) => worded(journeyOf(design).summary.findings[0]);

/**
 * Step by step. The bones of the two lie at different places, and a seat's lever magnifies that wherever a bend starts
 * abruptly. So the middle of a car is compared raw, and a corner seat as its limits are judged, filtered.
 */
function expectSameRide(routed, listed) {
  const largestGap = (a, b) => peakOf(differences(a.subarray(0, -2), b));
  const [middles, corners] = [{ heartlineM: 0, rowsPerCar: 1 }, {}].map((train, corner) =>
    [routed, listed].map((sections) => ride(open(sections, train), { row: 1, seat: corner ? 1 : undefined })),
  );
  expect(Math.abs(middles[0].run.frontM.length - middles[1].run.frontM.length)).toBeLessThan(2);
  for (const axis of ['vertical', 'lateral', 'longitudinal']) {
    expect(largestGap(middles[0].forces[axis], middles[1].forces[axis])).toBeLessThan(0.002);
    expect(largestGap(corners[0].filtered[axis], corners[1].filtered[axis])).toBeLessThan(0.02);
  }
  for (const axis of ['xM', 'yM', 'zM'])
    expect(largestGap(corners[0].trace[axis], corners[1].trace[axis])).toBeLessThan(0.01);
}

describe('a route over a switch', () => {
  const before = [station(), launch(18, {}, 40), section('hill', { heightM: 8 })];
  const onBranch = [
    turn(70, 'left', 30),
    section('hill', { heightM: 5 }),
    straight(20, device('trim', { speedMps: 10 })),
  ];
  const onMain = [turn(90, 'right', 25), straight(10)];

  it('gives the same forces as the same rails laid as one list, on the main line', () => {
    expectSameRide([...before, ...branch({ visits: 0 }, ...onBranch), ...onMain], [...before, ...onMain]);
  });

  it('and on the branch', () => {
    expectSameRide([...before, section('switch'), ...onBranch], [...before, ...onBranch]);
  });

  it('and backwards up a spike, where a point mass climbs as high as its speed is worth', () => {
    const design = open([station(), ...swingLaunch(), straight(30)], { cars: 1, friction: 0, heartlineM: 0 });
    const { run, trace } = ride(design);
    const backMps = -minOf(run.speedMps);
    // Each of three passes adds a third of the energy of 22 m/s.
    expectNear(backMps, 22 * Math.sqrt(2 / 3), 0.05);
    expectNear(maxOf(trace.yM.filter((_, step) => run.speedMps[step] <= 0)) - 12, backMps ** 2 / (2 * 9.80665), 0.02);
    expectNear(run.speedMps.at(-1), 22, 0.05);
  });

  it('takes a branch that comes back in, and gets home', () => {
    const design = circuitOf([launch(8), ...passingLoop({}, straight(20), straight(20)), ...wayHome()]);
    const { trace, summary, track } = journeyOf(design);
    expect(summary).toMatchObject({ outcome: 'completed', isClosed: true, hasLapped: true, findings: [] });
    const { startM, endM } = track.sections[4];
    const beside = trace.xM.filter((_, step) => trace.distanceM[step] > startM && trace.distanceM[step] < endM);
    // The main line runs north along x = 0.
    expect(minOf(beside)).toBeGreaterThan(7);
  });
});

describe('dead ends', () => {
  const between = [straight(30), blockBrake(), straight(20), launch(7)];

  it('send the train on backwards, where its devices work the way that it goes', () => {
    const { run, summary } = journeyOf(
      circuitOf([launch(5), straight(20), ...deadEnd(), ...between, ...deadEnd(), straight(20), launch(5)]),
    );
    expect(summary).toMatchObject({ outcome: 'completed', endsInStation: true, findings: [] });
    expectNear(minOf(run.speedMps), -7, 0.05);
    expect(run.speedMps[run.arrival.step]).toBeGreaterThan(0);
  });

  it('catch a train that comes in fast, and slides a little past its mark', () => {
    const { run, summary } = journeyOf(open([station(), launch(15), straight(20), ...deadEnd()]));
    expect([summary.findings, run.rollbackStep]).toEqual([[], null]);
    expect(run.speedMps.at(-1)).toBeLessThan(0);
  });

  it('keep the train until the switch has moved', () => {
    const standingS = (moveS) => {
      const { run } = journeyOf(open([station(), straight(20), ...deadEnd({ moveS })]));
      const [, { endStep }] = run.moves.switches;
      return (run.speedMps.findIndex((speedMps) => speedMps < 0) - endStep) / 60;
    };
    expectNear(standingS(30), 0, 0.05);
  });
});

describe('a route that cannot be ridden is explained', () => {
  it.each([
    [
      'one dead end in a circuit',
      () => circuitOf([launch(5), straight(20), ...deadEnd(), straight(30)]),
      /comes home backwards/,
    ],
    [
      'a slow switch',
      () => open([station(), ...swingLaunch({ moveS: 20 })]),
      /reaches “Switch” \d+\.\d s before it is set/,
    ],
    [
      'a hill that the first pass gets over',
      () => open([station(), ...swingLaunch({ hillM: 4 }), blockBrake()]),
      /has the train roll back, but it carries on/,
    ],
    [
      'a launch that swings where the route does not',
      () => open([station(), ...swingLaunch().map((each) => (each.kind === 'switch' ? { ...each, visits: 0 } : each))]),
      /swings back over “Switch” at \d+ km\/h, which is not on its route/,
    ],
    [
      'a platform on only one of two ways',
      () =>
        designOf([...passingLoop({ isInTurn: true }, straight(20), station()), launch(9), section('connector')], {
          train: TRAIN,
        }),
      /“Switch” sends every other train past the station/,
    ],
    ['a low spike', () => open([station(), ...swingLaunch({ spikeM: 8 })]), /runs into the end of its branch/],
    [
      'a dead end that the train stalls on the way into',
      () => open([station({ speedMps: 1 }), ...branch({ layout: 'deadEnd' }, spike(8)), turn(60)]),
      /still to clear “Switch”/,
    ],
    [
      'moving track in a dead end',
      () => open([station(), ...branch({ layout: 'deadEnd' }, section('elevator'), straight(20)), turn(60)]),
      /cannot come back from/,
    ],
    [
      'a connector with no merge',
      () => open([station(), ...branch({}, turn(30), section('connector')), straight(20)]),
      /has no merge after it/,
    ],
    [
      'an end of branch with no switch',
      () => open([station(), straight(20), section('branchEnd')]),
      /has no switch before it/,
    ],
  ])('given %s', (_, designed, reason) => {
    const finding = firstFinding(designed());
    expect(finding.severity).toBe('error');
    expect(finding.message).toMatch(reason);
  });
});

describe('settings that do not go together', () => {
  const messagesOf = (design) => rideDesign(design.tracks[0]).summary.findings.map((each) => worded(each).message);

  it('are named, for more passes than the swings need', () => {
    expect(messagesOf(open([station(), ...swingLaunch({ passes: 5 })]))).toContain(
      '“Straight #4” is set to 5 passes, and the route’s one swing needs 3.',
    );
  });

  it('and for a transfer table that no train fits on', () => {
    expect(
      messagesOf(open([station(), straight(30), section('transferTable', { lengthM: 6 }), straight(20)])),
    ).toContain('“Transfer table” is 6.0 m long, and cannot move a train of 10.0 m.');
  });
});

describe('a deadlock is explained', () => {
  it('for a train that stands on the switch that has to move', () => {
    const tooShort = branch({ layout: 'deadEnd' }, straight(4, device('stop')));
    expect(firstFinding(open([station(), straight(20), ...tooShort, turn(60)])).message).toMatch(
      /^No train can move\. Train 1 waits in “Straight #3” for “Switch”, which it has not cleared\.$/,
    );
  });

  it('for trains that wait for each other', () => {
    // A train on the first brake would be in the way of one that swings back into the spike.
    const sections = [
      launch(5),
      blockBrake(),
      ...swingLaunch({ endsBlock: true }).slice(1),
      blockBrake(60, { decelerationG: 1 }),
    ];
    const design = circuitOf([...sections, launch(9), turn(180), launch(9)], { trains: 3 });
    const { message } = rideDesign(design.tracks[0])
      .summary.findings.map(worded)
      .find(({ rule }) => rule === 'blocks');
    expect(message).toMatch(/^No train can move\./);
    expect(message.match(/waits in “.*?” for train \d/g)).toHaveLength(3);
  });
});

describe('two platforms in turn', () => {
  const platforms = (onBranch) => passingLoop({ isInTurn: true }, onBranch, station({ stopS: 90 }));
  const layout = (stop, trains) => circuitOf([launch(4), ...stop, launch(9), ...wayHome()], { trains });

  it('carry more riders than one, where its stop is the limit', () => {
    const intervalOf = (design) => rideDesign(design.tracks[0]).circulation.capacity.intervalS;
    const single = intervalOf(layout([straight(30), station({ stopS: 90 }), straight(40)], 3));
    expect(single).toBeGreaterThan(90);
    expect(intervalOf(layout(platforms(station({ stopS: 90 })), 3))).toBeLessThan(0.7 * single);
  });

  it('are both checked, though the reported ride takes only one', () => {
    const { summary, track } = rideDesign(
      layout(platforms(straight(20, device('brake', { speedMps: 0 }))), 1).tracks[0],
    );
    expect(summary.outcome).toBe('completed');
    const held = summary.findings.find(({ rule }) => rule === 'held');
    expect(track.sections.findIndex(({ section }) => section.id === held.sectionId)).toBe(4);
  });
});

describe('the build’s cache', () => {
  it('never changes a network', () => {
    const cache = new BuildCache();
    let design = circuitOf([
      launch(5),
      ...passingLoop({}, straight(20), straight(20)),
      section('turntable'),
      straight(20),
      ...deadEnd(),
    ]);
    for (const { id, kind } of sectionsOf(design)) {
      const changes = { straight: { lengthM: 26 }, turntable: { turnDeg: 45 }, switch: { visits: 0 } }[kind];
      design = changes ? changeSection(design, id, changes) : design;
      const [cached, fresh] = [buildTrack(design.tracks[0], cache), buildTrack(design.tracks[0])];
      expect(Buffer.from(cached.track.bones.data.buffer).equals(Buffer.from(fresh.track.bones.data.buffer))).toBe(true);
    }
  });
});
