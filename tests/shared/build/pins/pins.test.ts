import { describe, expect, it } from 'vitest';
import { BuildCache } from '../../../../shared/build/buildCache';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { changeSection, changeSettings, insertSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import {
  pinSections,
  replaceByConnector,
  reshapeForTrain,
  slackenSections,
} from '../../../../shared/tools/reshape/pins';
import {
  designOf,
  device,
  frameOf,
  liftLayout,
  oval,
  section,
  station,
  straight,
  trackOf,
} from '../../../support/designs';
import { feltIn, force, keys } from '../../../support/forceSections';
import { forceStepAt, joinsOf } from '../../../support/joins';
import { words } from '../../../support/words';

const idAt = (design, index) => sectionsOf(design)[index].id;
const change = (design, index, changes) => changeSection(design, idAt(design, index), changes);
const pinned = (design, index) => pinSections(design, [idAt(design, index)]);
const worstStepG = (track) => Math.max(...joinsOf(track).map((atM) => forceStepAt(track, atM)));

/** The farthest that any of 20 points along a section has moved. */
function movedM(before, after, index, indexAfter = index) {
  const pointsOf = (track, { startM, endM }) =>
    Array.from({ length: 20 }, (_, step) => frameOf(track, startM + ((endM - startM) * step) / 19).position);
  const moved = pointsOf(after, after.sections[indexAfter]);
  return Math.max(...pointsOf(before, before.sections[index]).map((point, step) => point.distanceTo(moved[step])));
}

const hill = force({ row: 6, verticalG: keys([0.6, 2.6], [0.9, 2.6], [1.6, 0], [3.6, 0], [4.3, 2.6], [5.2, 1]) });
const layout = designOf([...liftLayout().slice(0, 3), hill, section('curve', { turnDeg: 60, lengthM: 80 })]);

describe('a pinned force section', () => {
  const held = pinned(layout, 3);

  it('is not moved by being pinned', () => {
    expect(movedM(trackOf(layout), trackOf(held), 3)).toBeLessThan(0.03);
  });

  it.each([
    ['a higher lift', 1, { heightM: 33 }],
    ['a longer station', 0, { lengthM: 26 }],
    ['a faster chain', 1, { devices: [device('lift', { speedMps: 8 })] }],
    ['a drop that ends pitched', 2, { exitPitchDeg: 6 }],
  ])('stays put after %s, with what follows it, and no force steps', (_, index, changes) => {
    const track = trackOf(change(held, index, changes));
    expect(Math.max(movedM(trackOf(held), track, 3), movedM(trackOf(held), track, 4))).toBeLessThan(1e-4);
    expect(worstStepG(track)).toBeLessThan(0.02);
    // The rails have no gap: each bone is one spacing on from the last.
    const { startM } = track.sections[3];
    expect(frameOf(track, startM - 0.5).position.distanceTo(frameOf(track, startM + 0.5).position)).toBeCloseTo(1, 3);
  });

  it('would move without its pin', () => {
    expect(movedM(trackOf(layout), trackOf(change(layout, 1, { heightM: 33 })), 3)).toBeGreaterThan(3);
  });

  it('is true for the train again once it is reshaped', () => {
    const raised = change(held, 1, { heightM: 33 });
    const leastG = (design) => Math.min(...feltIn(design, 3, 6).vertical);
    expect(leastG(raised)).toBeLessThan(-0.1);
    expect(leastG(reshapeForTrain(raised))).toBeCloseTo(0, 1);
  });

  it('is the same after saving and opening', () => {
    const raised = change(held, 1, { heightM: 33 });
    expect(movedM(trackOf(raised), trackOf(readDesign(writeDesign(raised))), 2)).toBe(0);
  });

  it('holds when a section before it cannot be built, and says why', () => {
    const { track, problem } = buildTrack(change(held, 2, { heightM: 1, steepnessDeg: 90 }).tracks[0]);
    expect(problem.sectionId).toBe(idAt(held, 2));
    expect(movedM(trackOf(held), track, 3)).toBeLessThan(1e-4);
  });

  it('holds when the gap is too much for the slack, and says so', () => {
    const longer = insertSections(held, 2, [straight(150)]);
    const { track, problem } = buildTrack(longer.tracks[0]);
    expect(words(problem.message)).toMatch(/“Drop” ends 150\.0 m from “Force section”, which is pinned/);
    expect(movedM(trackOf(held), track, 3, 4)).toBeLessThan(1e-4);
    expect(worstStepG(track)).toBeLessThan(0.05);
  });
});

describe('slack', () => {
  it('leaves the shape of sections between it and the pin as it was', () => {
    const held = slackenSections(pinned(layout, 4), [idAt(layout, 1)]);
    const [before, after] = [held, change(held, 0, { lengthM: 25 })].map(trackOf);
    expect(movedM(before, after, 1)).toBeGreaterThan(4);
    expect(movedM(before, after, 2)).toBeLessThan(0.02);
  });

  it('closes a circuit that has no connector', () => {
    const circuit = designOf(oval([station(), straight(40)]), { start: { speedMps: 10 } });
    const slack = slackenSections(circuit, [idAt(circuit, 3), idAt(circuit, 4)]);
    const track = trackOf(change(slack, 2, { turnDeg: 170, radiusM: 27 }));
    expect(track.bones.isClosed).toBe(true);
    const open = { bones: { ...track.bones, isClosed: false } };
    expect(frameOf(open, track.bones.lengthM).position.distanceTo(frameOf(open, 0).position)).toBeLessThan(1e-4);
    expect(worstStepG(track)).toBeLessThan(0.02);
  });
});

it('a connector in mid-track leads to the pin after it, and outlives closing the circuit', () => {
  const open = designOf(liftLayout());
  const bridged = closeCircuit(change(replaceByConnector(open, [idAt(open, 3)]), 1, { heightM: 33 })).design;
  expect(sectionsOf(bridged).filter(({ kind }) => kind === 'connector')).toHaveLength(2);
  expect(movedM(trackOf(open), trackOf(bridged), 4)).toBeLessThan(1e-4);
  expect(worstStepG(trackOf(bridged))).toBeLessThan(0.02);
});

it('a copy of a pinned section has no pin', () => {
  const held = pinned(layout, 3);
  expect(sectionsOf(insertSections(held, 5, [sectionsOf(held)[3]]))[5].pin).toBeUndefined();
});

it('a build that takes over from the last one gives the same bones as a fresh one', () => {
  const cache = new BuildCache();
  let design = insertSections(layout, 4, [force({ row: 6, verticalG: keys([1, 1.4], [2, 1]) })]);
  for (const edit of [
    (last) => last,
    (last) => change(last, 5, { turnDeg: 80 }),
    (last) => change(last, 4, { verticalG: keys([0.5, 1.8], [2, 1]) }),
    (last) => pinned(last, 4),
    (last) => change(last, 1, { heightM: 32 }),
    (last) => insertSections(last, 6, [section('connector')]),
    (last) => changeSettings(last, 'designedFor', { heartlineM: 0.8 }),
    (last) => changeSettings(last, 'start', { xM: 2 }),
  ]) {
    design = edit(design);
    const [cached, fresh] = [buildTrack(design.tracks[0], cache), buildTrack(design.tracks[0])];
    expect(Buffer.from(cached.track.bones.data.buffer).equals(Buffer.from(fresh.track.bones.data.buffer))).toBe(true);
  }
});

it('a pin may lie beyond the farthest start, as its track does', () => {
  const farthest = designOf([straight(20), straight(20)], { start: { xM: 1_000_000, headingDeg: 90 } });
  const { pin } = sectionsOf(readDesign(writeDesign(pinned(farthest, 1))))[1];
  expect(pin.position[0]).toBeCloseTo(1_000_020, 6);
});

it('a pin that is farther off than any track may be long ends the track before it', () => {
  const held = pinned(designOf([straight(20), straight(20)]), 1);
  const moved = changeSettings(insertSections(held, 1, [section('connector')]), 'start', { zM: 1_000_000 });
  const { track, problem } = buildTrack(moved.tracks[0]);
  expect(words(problem.message)).toMatch(/past the limit of 100 km/);
  expect(track.bones.lengthM).toBeCloseTo(20, 6);
});
