import { describe, expect, test } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { changeSection, changeSettings, insertSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import { finishedEdit } from '../../../../shared/tools/circuit/finishedEdit';
import { designOf, section, station, straight, trackOf } from '../../../support/designs';
import {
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

const openOf = (sections, trains = 1) =>
  changeSettings(designOf([station(), ...sections], { train: TRAIN, start: { yM: 12 } }), 'operation', { trains });
const kindsOf = (design) => sectionsOf(design).map(({ kind }) => kind);
const exitsOf = (design) =>
  new Map(trackOf(design).sections.map(({ section, exitFrame }) => [section.id, exitFrame.position]));

describe('Close circuit', () => {
  test.each([
    ['a siding', [launch(14), ...branch({ visits: 0 }, turn(40, 'left'), straight(20)), straight(30)]],
    ['a branch that rejoins', [launch(10), ...passingLoop({}, straight(20), straight(20)), launch(14)]],
    ['a swing launch', swingLaunch()],
    ['an elevator', [launch(5), section('elevator', { liftM: 12 }), section('drop', { heightM: 11 })]],
    ['two dead ends', [launch(5), straight(20), ...deadEnd(), straight(30), ...deadEnd(), launch(14)]],
  ])('brings the train home after %s, and keeps the track that was there', (_name, sections) => {
    const open = openOf(sections);
    const { design } = closeCircuit(open);
    const { run, track } = rideDesign(design.tracks[0]);
    expect(sectionsOf(design).slice(0, sections.length + 1)).toEqual(sectionsOf(open));
    expect([track.bones.isClosed, run.outcome]).toEqual([true, 'completed']);
  });

  test('counts moving track as a block, and adds the block brakes that the other trains need', () => {
    const sections = [launch(5), section('turntable'), straight(10), launch(14)];
    const { design } = closeCircuit(openOf(sections, 3));
    // Three trains need four blocks: the station, the turntable, and two more.
    expect(
      sectionsOf(design)
        .at(-1)
        .devices.map(({ kind }) => kind),
    ).toEqual(['blockBrake', 'blockBrake']);
    expect(rideDesign(design.tracks[0]).trafficFault).toBeNull();
  });

  test('says that the train would come home backwards', () => {
    expect(() => closeCircuit(openOf([launch(5), ...deadEnd(), launch(14)]))).toThrow(/would come home backwards/);
  });

  test('says that the track ends on a branch', () => {
    expect(() => closeCircuit(openOf([launch(14), section('switch'), turn(40)]))).toThrow(
      /ends on the branch of “Switch”/,
    );
  });
});

describe('an edit of a circuit', () => {
  const siding = branch({ visits: 0 }, turn(40, 'left'), straight(20));
  const halfTurn = section('turn', { turnDeg: 180, radiusM: 25, bankDeg: 30 });

  test.each([3, 4, 5])('in a siding, at place %i of the list, moves nothing else', (index) => {
    // It closes by itself, with no return to take up a change.
    const before = openOf([straight(20), ...siding, straight(20), halfTurn, straight(60), halfTurn]);
    const edited = insertSections(before, index, [turn(20, 'left')]);
    expect(trackOf(before).bones.isClosed).toBe(true);
    expect(finishedEdit(before, edited)).toMatchObject({ design: edited, isOpened: false, note: null });
  });

  test('on a branch that rejoins leaves its connector to follow', () => {
    const before = circuitOf([launch(10), ...passingLoop({}, straight(20), straight(20)), launch(14)]);
    const edited = insertSections(before, 4, [straight(5)]);
    const { design } = finishedEdit(before, edited);
    expect(kindsOf(design)).toEqual(kindsOf(edited));
    expect(buildTrack(design.tracks[0]).problem).toBeNull();
  });

  test('before the station holds it in place, with a branch on the way', () => {
    const lead = [straight(20), ...branch({ layout: 'behind', visits: 0 }, turn(30, 'left', 60), spike(20))];
    const before = designOf([...lead, straight(10), station(), launch(14)], { train: TRAIN });
    const [first, platform] = [0, 6].map((index) => sectionsOf(before)[index].id);
    const { design } = finishedEdit(before, changeSection(before, first, { lengthM: 35 }));
    expect(exitsOf(design).get(platform).distanceTo(exitsOf(before).get(platform))).toBeLessThan(1e-4);
  });
});
