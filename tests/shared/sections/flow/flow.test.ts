import { describe, expect, it } from 'vitest';
import { BuildCache } from '../../../../shared/build/buildCache';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { validateDesign } from '../../../../shared/design/document/schema';
import {
  changeSection,
  changeSettings,
  insertSections,
  mirrorSections,
  sectionsOf,
} from '../../../../shared/design/edits/edits';
import { FORWARD, UP } from '../../../../shared/geometry/frame';
import { SECTION_KINDS } from '../../../../shared/sections/registry';
import { designOf, frameOf, G, LOSSLESS, POINT_MASS, ride, section, straight, trackOf } from '../../../support/designs';
import { flowRun, judgeFlow } from '../../../support/flowSurvey';
import { forceStepAt, joinsOf } from '../../../support/joins';
import { expectNear, maxOf, minOf, peakOf } from '../../../support/measure';

const SPEED_MPS = 26;
const byForce = (kind, values) =>
  section(kind, {
    shapedBy: 'force',
    speedMps: SPEED_MPS,
    shapingTrain: { ...LOSSLESS, frictionModel: 'load', spanM: 0, seatReachM: 0 },
    ...values,
  });
const layout = (...elements) =>
  designOf([straight(10), ...elements, straight(10)], { train: POINT_MASS, start: { speedMps: SPEED_MPS, yM: 3 } });

const hill = (values) => byForce('hill', { heightM: 17, pullG: 3.5, crestG: -0.5, ...values });
const turn = (values) => byForce('turn', { turnDeg: 150, pullG: 3.5, ...values });
const loop = () => byForce('loop', { heightM: 24, pullG: 3.5 });

function framesIn(track, { startM, endM }) {
  const count = Math.ceil(4 * (endM - startM));
  return Array.from({ length: count + 1 }, (_, at) => frameOf(track, startM + ((endM - startM) * at) / count));
}
const heightsIn = (track, span) => framesIn(track, span).map(({ position }) => position.y);

function headingDegAt(track, distanceM) {
  const { x, z } = frameOf(track, distanceM).axis(FORWARD);
  return (Math.atan2(x, -z) * 180) / Math.PI;
}

describe('an element that is shaped by force', () => {
  it('gives the forces and the height that are set', () => {
    const { forces, track } = ride(layout(hill()));
    expectNear(maxOf(forces.vertical), 3.5, 0.02);
    expectNear(minOf(forces.vertical), -0.5, 0.03);
    expectNear(maxOf(heightsIn(track, track.sections[1])), 3 + 17, 0.01);
  });

  it('has the radius of a level turn at its force, v²/(g·√(n² − 1)), and the bank that balances it', () => {
    const track = trackOf(layout(turn({ turnDeg: 360, pullG: 3 })));
    const { startM, endM } = track.sections[1];
    const middle = frameOf(track, (startM + endM) / 2);
    expectNear(1 / middle.curvature().length(), SPEED_MPS ** 2 / (G * Math.sqrt(8)), 0.2);
    expectNear(middle.axis(UP).y, 1 / 3, 0.01);
  });

  it('gives a real train its force in the middle row', () => {
    const shaped = hill({ shapingTrain: section('hill').shapingTrain });
    const { filtered } = ride(designOf([straight(14), shaped, straight(20)], { start: { speedMps: SPEED_MPS + 0.1 } }));
    expectNear(maxOf(filtered.vertical), 3.5, 0.15);
    expectNear(minOf(filtered.vertical), -0.5, 0.15);
  });

  it('keeps its rails when the train changes', () => {
    const design = layout(hill(), turn(), loop());
    const heavier = changeSettings(design, 'train', { cars: 9, friction: 0.03 });
    expect(trackOf(heavier).bones.data).toEqual(trackOf(design).bones.data);
  });

  it('is still built when it is too tall for its speed, and the train rolls back', () => {
    const { run, track } = ride(layout(hill({ heightM: 45 })), { endsAtRollback: true });
    expect(run.outcome).toBe('valleyed');
    expectNear(maxOf(heightsIn(track, track.sections[1])), 3 + 45, 0.05);
  });

  it('says so when no shape fits what is set', () => {
    const { problem } = buildTrack(layout(hill({ heightM: 5, riseM: 20 })).tracks[0]);
    expect(problem.sectionId).toBe('s2');
  });
});

describe('two elements that pull', () => {
  const pieces = {
    hill,
    turn,
    loop,
    'left turn': () => turn({ side: 'left' }),
    'short turn': () => turn({ turnDeg: 45 }),
  };
  const pairs = Object.keys(pieces).flatMap((first) => Object.keys(pieces).map((second) => [first, second]));

  it.each(pairs)('share a valley at the height that is set: %s and %s', (first, second) => {
    const { track, run, forces } = ride(layout(pieces[first](), pieces[second]()));
    const [, one, other] = track.sections;
    const step = run.frontM.findIndex((atM) => atM >= one.endM);
    expect(forces.vertical[step]).toBeGreaterThan(1.5);
    expect(peakOf(forces.lateral)).toBeLessThan(0.05);
    for (const { exitFrame } of [one, other]) expectNear(exitFrame.position.y, 3, 0.05);
    expect(minOf(heightsIn(track, { startM: one.startM, endM: other.endM }))).toBeGreaterThan(3 - 0.6);
    for (const joinM of joinsOf(track)) expect(forceStepAt(track, joinM, 0)).toBeLessThan(0.02);
  });

  it('carry the bank through, and turn by the sum of their turns', () => {
    const track = trackOf(layout(hill({ turnDeg: 30 }), turn({ turnDeg: 120 }), hill({ turnDeg: 40, side: 'left' })));
    expect(track.sections[1].exitFrame.axis(UP).y).toBeLessThan(Math.cos((50 * Math.PI) / 180));
    expectNear(headingDegAt(track, track.bones.lengthM), 30 + 120 - 40, 0.01);
  });

  it('end straight and level before a section that does not flow', () => {
    const track = trackOf(layout(hill(), turn({ riseM: 2 })));
    const heightsM = heightsIn(track, track.sections[3]);
    expectNear(minOf(heightsM), 5, 0.02);
    expect(maxOf(heightsM) - minOf(heightsM)).toBeLessThan(1e-4);
  });

  it('are mirrored exactly', () => {
    const design = layout(hill({ turnDeg: 50 }), turn(), loop());
    const ids = sectionsOf(design).map(({ id }) => id);
    const [end, mirrored] = [design, mirrorSections(design, ids)].map((each) => trackOf(each).sections[4].exitFrame);
    expect(mirrored.position.clone().setX(-mirrored.position.x).distanceTo(end.position)).toBeLessThan(1e-6);
  });

  it('are built the same with a cache, when the second is added or changed', () => {
    const cache = new BuildCache();
    const alone = layout(hill());
    const followed = insertSections(alone, 2, [turn()]);
    for (const { tracks } of [alone, followed, changeSection(followed, sectionsOf(followed)[2].id, { side: 'left' })])
      expect(buildTrack(tracks[0], cache).track.bones.data).toEqual(buildTrack(tracks[0]).track.bones.data);
  });
});

describe('an element that can be shaped either way', () => {
  const kinds = Object.entries(SECTION_KINDS).filter(([, { fields }]) => 'shapedBy' in fields);

  it.each(kinds)('%s offers only values that a file can hold', (_, kind) => {
    for (const [key, { min, max }] of Object.entries(kind.fieldsFor({ shapedBy: 'force' })))
      expect([key, min, max]).toEqual([key, kind.fields[key].min, kind.fields[key].max]);
  });

  it('is shaped by its angles if its file does not say', () => {
    const design = structuredClone(layout(section('hill')));
    delete sectionsOf(design)[1].shapedBy;
    expect(sectionsOf(validateDesign(design))[1].shapedBy).toBe('angles');
  });
});

it('runs of pieces from the palette hardly ever pump, and bring no error', () => {
  const runs = Array.from({ length: 10 }, (_, seed) => judgeFlow(flowRun(seed + 1)));
  const joins = runs.flatMap((run) => run.joins);
  expect(joins.length).toBeGreaterThan(30);
  expect(joins.filter(({ isPump }) => isPump).length).toBeLessThanOrEqual(0.05 * joins.length);
  expect(runs.flatMap(({ errors }) => errors)).toEqual([]);
});
