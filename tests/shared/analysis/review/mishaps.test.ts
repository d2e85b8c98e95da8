import { describe, expect, it } from 'vitest';
import { reviewCasesOf, reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { runReviewCase } from '../../../../shared/analysis/review/runCase';
import { designOf, device, G, LOSSLESS, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import {
  blockBrake,
  branch,
  circuitOf,
  launch,
  passingLoop,
  swingLaunch,
  TRAIN,
  turn,
} from '../../../support/networks';
import { worded } from '../../../support/words';

const named = (name, piece) => ({ ...piece, name });
const wayHome = () => [turn(180), blockBrake(50), straight(60), blockBrake(20), launch(5)];

function resultsOf(design, words) {
  const subject = reviewSubjectOf(design.tracks[0]);
  const cases = reviewCasesOf(subject).filter(({ label }) => label.includes(words));
  return cases.map((each) => runReviewCase(subject, each));
}

const endingsOf = (design, words) => resultsOf(design, words).map(({ ending }) => ending);

describe('a failed launch', () => {
  const HILL_M = 15;
  const booster = (lengthM) => [named('Booster', launch(20, {}, lengthM)), section('hill', { heightM: HILL_M })];
  const boosted = (lengthM, trains, ...between) =>
    circuitOf(
      [
        launch(18, {}, 30),
        blockBrake(40, { speedMps: 18 }),
        ...between,
        ...booster(lengthM),
        blockBrake(60),
        ...wayHome(),
      ],
      { trains, train: LOSSLESS },
    );
  /** The fins take 0.8 g times their length from the energy of a train that has fallen from the crest. */
  const throughFinsMps = (lengthM) => Math.sqrt(2 * G * (HILL_M - 0.8 * lengthM));

  it('runs into the block behind with the speed that the fins leave it', () => {
    const [{ ending, findings }] = resultsOf(boosted(8, 2, straight(30)), 'lost in “Booster”');
    expect(ending).toBe('leaves-block');
    expectNear(findings[0].value, throughFinsMps(8), 0.1);
    expect(worded(findings[0]).message).toMatch(
      /^If “Booster” loses power, .* into the block of another train at 90 m/,
    );
  });

  it('is caught by fins that are long enough, or by the brake behind if no other train can be there', () => {
    const leastM = HILL_M / 0.8;
    expect(endingsOf(boosted(leastM - 1, 2, straight(30)), 'lost in “Booster”')).toEqual(['leaves-block']);
    expect(endingsOf(boosted(leastM + 3, 2, straight(30)), 'lost in “Booster”')).toEqual(['caught']);
    expect(endingsOf(boosted(8, 1, straight(30)), 'lost in “Booster”')).toEqual(['caught']);
  });

  it('is safe if the train valleys in its own block, or has no hill to roll back from', () => {
    const dip = [section('drop', { heightM: 8 }), section('ramp', { heightM: 6 })];
    const design = circuitOf([named('First', launch(12)), ...dip, ...wayHome()], { trains: 2 });
    expect(endingsOf(design, 'lost in “First”')).toEqual(['valleys']);
    expect(endingsOf(designOf([station(), launch(12), straight(50)]), 'power lost')).toEqual(['no-rollback']);
  });

  /** It pushes at full strength from the first car to the last, but its fins grip only the cars that are over them. */
  const catapult = (heightM) => [
    named('Catapult', launch(30, { accelerationG: 4, maxForceKn: 5000, maxPowerMw: 500 }, 3)),
    section('hill', { heightM }),
  ];

  it('runs off the start of open track, through a station that cannot stop it', () => {
    const sections = (stationM) => [straight(stationM, device('station')), ...catapult(25), straight(20)];
    const endings = (stationM) =>
      endingsOf(designOf(sections(stationM), { train: { ...TRAIN, ...LOSSLESS } }), 'power lost');
    expect([endings(6), endings(30)]).toEqual([['leaves-rails'], ['caught']]);
  });

  it('tries each pass of a swing launch, whose spike keeps the train off the line behind', () => {
    const design = circuitOf([...swingLaunch(), blockBrake(60, { decelerationG: 0.8 }), ...wayHome()], { trains: 3 });
    const results = resultsOf(design, 'lost in pass');
    expect(results.map(({ reviewCase }) => reviewCase.label.match(/pass \d/)[0])).toEqual([
      'pass 1',
      'pass 2',
      'pass 3',
    ]);
    expect(results.map(({ ending }) => ending)).toEqual(['caught', 'caught', 'caught']);
  });

  it('follows a switch onto the spike if it is set in time, and hits it if it is not', () => {
    const fast = (moveS) =>
      circuitOf(
        [
          launch(16),
          straight(20),
          ...branch({ layout: 'behind', moveS }, turn(30, 'left', 60), section('spike', { heightM: 30 })),
          straight(15),
          launch(20, { passes: 3, accelerationG: 0.5 }, 8),
          section('hill', { heightM: 17 }),
          blockBrake(60),
          ...wayHome(),
        ],
        { train: LOSSLESS },
      );
    expect(endingsOf(fast(2), 'lost in pass 1')).toEqual(['caught']);
    const [{ findings }] = resultsOf(fast(30), 'lost in pass 1');
    expect(worded(findings[0]).message).toContain('while it is moving');
  });

  it('falls into the gap that a drop track has left', () => {
    const sections = [station(), launch(5), section('dropTrack'), straight(10), ...catapult(23), straight(20)];
    const design = designOf(sections, { train: { ...TRAIN, ...LOSSLESS }, start: { yM: 20 } });
    const [{ findings }] = resultsOf(design, 'lost in “Catapult”');
    expect(worded(findings[0]).message).toMatch(/off the rails at .* in “Drop track”/);
  });
});

describe('a stop at every block', () => {
  it('finds a hill that a train which has waited on the launch cannot climb', () => {
    // From rest, 0.8 g along 15 m is worth 12 m of height. A train that passes at 12 m/s has 7 m more.
    const waiting = named('Second launch', launch(25, { endsBlock: true }, 15));
    const sections = [launch(12), waiting, section('hill', { heightM: 15 }), blockBrake(60), ...wayHome()];
    const design = circuitOf(sections, { train: LOSSLESS });
    expect(resultsOf(design, 'As designed')[0].outcome).toBe('completed');
    const results = resultsOf(design, 'restarted from “Second launch”');
    expect(results.map(({ findings }) => findings.map(({ rule }) => rule))).toEqual([['rollback'], ['rollback']]);
  });

  it('restarts from a lift, which a fast train only runs ahead of', () => {
    const lift = section('ramp', { name: 'Lift', heightM: 6, devices: [device('lift', { speedMps: 2 })] });
    const design = circuitOf([
      launch(16),
      lift,
      section('hill', { heightM: 3 }),
      section('drop', { heightM: 6 }),
      ...wayHome(),
    ]);
    expect(resultsOf(design, 'As designed')[0].outcome).toBe('completed');
    expect(resultsOf(design, 'restarted from “Lift”').map(({ outcome }) => outcome)).toEqual(['valleyed', 'valleyed']);
  });

  it('restarts on both ways round', () => {
    const loop = passingLoop({ isInTurn: true }, section('hill', { heightM: 3 }), straight(20));
    const design = circuitOf([launch(9), named('Before', blockBrake(20, { speedMps: 9 })), ...loop, ...wayHome()], {
      train: LOSSLESS,
    });
    const outcomes = resultsOf(design, 'restarted from “Before”').map(({ outcome }) => outcome);
    expect(outcomes).toEqual(['completed', 'completed', 'valleyed', 'valleyed']);
  });

  it('finds a train that is too slow, after a wait, to clear a switch before it turns back', () => {
    const ramp = [section('ramp', { heightM: 8 })];
    const sections = [
      launch(9),
      named('Before', blockBrake(20, { speedMps: 9 })),
      straight(40),
      ...branch({ layout: 'deadEnd' }, ...ramp),
      turn(60),
      straight(30),
    ];
    const design = designOf([station(), ...sections], { train: { cars: 8, ...LOSSLESS }, start: { yM: 12 } });
    const [{ findings }] = resultsOf(design, 'restarted from “Before”');
    expect(findings).toMatchObject([{ rule: 'off-route', values: { cause: 'turn-on-switch' } }]);
  });
});
