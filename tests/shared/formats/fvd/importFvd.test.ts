import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { validateDesign } from '../../../../shared/design/document/schema';
import { layTrack } from '../../../../shared/formats/fvd/layTrack';
import { readFvdProject } from '../../../../shared/formats/fvd/readProject';
import { Graph } from '../../../../shared/formats/fvd/transitions';
import { frameOf, ride, trackOf } from '../../../support/designs';
import { bez, bump, change, csv, cur, frc, fvd, fvdProject, fvdTrack, geo, str } from '../../../support/fvd';
import { expectNear, maxOf, speedPassing } from '../../../support/measure';
import { opened } from '../../../support/trackFiles';
import { words } from '../../../support/words';

const laid = (bytes) => layTrack(readFvdProject(bytes)[0]);
const endOf = (bytes) => laid(bytes).points.at(-1);
const cubic = (amount, to) => [change('cubic', amount, to)];

describe('laying an FVD++ track', () => {
  // The expected ends were computed by FVD++ itself.
  it.each([
    [
      'a straight and a curve',
      10,
      [str(10, { speed: 10 }), cur(90, 15, 90, { speed: 10 })],
      [-17.333, 0, -27.663],
      10,
      0,
    ],
    ['a pull-up', 25, [frc(2, { up: cubic(2, 2) })], [0, 10.485, -43.282], 19.544, 0],
    [
      'a rolling force section',
      25,
      [frc(2, { roll: [bump(60, 2)], up: cubic(1, 2), left: cubic(0.3, 2) })],
      [-9.666, 1.305, -45.701],
      23.626,
      65.518,
    ],
    [
      'a geometric section',
      25,
      [geo(2, { isEuler: true, up: cubic(20, 2), left: cubic(30, 2) })],
      [-6.962, 4.817, -46.497],
      22.353,
      0,
    ],
  ])('ends %s where FVD++ does', (_, speed, sections, position, speedMps, bankDeg) => {
    const end = endOf(fvd(sections, { speed }));
    expect(end.position.distanceTo(new Vector3(...position))).toBeLessThan(0.012);
    expectNear(end.speedMps, speedMps, 0.002);
    expectNear(end.bankDeg, bankDeg, 0.01);
  });

  it.each([
    ['linear', {}, 0.25, 1],
    ['quadratic', { p: 0 }, 0.75, 0],
    ['quadratic', { p: 1 }, 1 / 16, 1],
    ['quadratic', { p: -1 }, 7 / 16, 1],
    ['cubic', { p: Number.NaN }, 5 / 32, 1],
    ['quartic', { p: -10 }, 9 / 16, 0],
    ['quartic', { p: 0 }, 13 / 256, 1],
    ['quintic', {}, 53 / 512, 1],
    ['quintic', { p: -5 }, (9 / 1024) * 50 * Math.sqrt(5), 0],
    ['sine', {}, (1 - Math.SQRT1_2) / 2, 1],
    ['plateau', { p: 1 }, 1 - Math.exp(-15 / 8), 0],
    ['linear', { centre: 2 }, 1 / 16, 1],
    ['linear', { centre: -2 }, 7 / 16, 1],
    ['linear', { tension: 2 }, 0.5 - Math.sinh(1) / Math.sinh(2) / 2, 1],
    ['linear', { tension: -2 }, 0.5 - Math.asinh(Math.sinh(2) / 2) / 4, 1],
  ])('eases a %s transition with %o', (shape, more, atQuarter, atEnd) => {
    const [{ sections }] = readFvdProject(fvd([str(8, { roll: [change(shape, 3, 4, more), change('linear', 1, 8)] })]));
    const graph = new Graph(sections[0].roll, 8, 10);
    expectNear(graph.at(1), 10 + 3 * atQuarter, 1e-6);
    expectNear(graph.at(8), 11 + 3 * atEnd, 1e-6);
  });

  it('stretches a locked transition to the shortest free function', () => {
    const roll = [change('linear', 20, 0.5, { isLocked: true })];
    const end = endOf(fvd([geo(3, { roll, up: cubic(0, 2) })], { speed: 20 }));
    expect(end.node).toBe(2000);
    expectNear(end.bankDeg, 20, 0.02);
  });

  it('rolls to zero', () => {
    const roll = [change('cubic', 40, 1), change('toZero', 0, 3)];
    const end = endOf(fvd([geo(3, { isEuler: true, roll, left: cubic(15, 3) })], { speed: 20, pitch: -10 }));
    expectNear(end.bankDeg, 0, 0.1);
    expectNear(end.ratesDps.bank, 0, 0.01);
  });

  it('turns by the metre in a section by distance, and starts where and as the project says', () => {
    const sections = [geo(40, { isByDistance: true, isEuler: true, left: [change('linear', 4.5, 40)] })];
    const { points } = laid(fvd(sections, { at: [1, 20, 3], yaw: 0, speed: 15 }));
    expect(points[0].position.toArray()).toEqual([1, 20, 3]);
    expectNear(points[0].forward.x, 1, 1e-9);
    expectNear(points.at(-1).forward.angleTo(new Vector3(0, 0, -1)), 0, 0.003);
  });

  it('follows drawn sections, and joins one that lies elsewhere', () => {
    const line = [0, 1].map((end) => ({
      at: [50, 0, -30 * end],
      before: [50, 0, 10 - 30 * end],
      after: [50, 0, -10 - 30 * end],
      roll: 0.5 * end,
    }));
    const rows = [0, 1, 2, 3].map((step) => [
      [50, 0, -30 - 5 * step],
      [0, 0, -1],
      [Math.cos(0.5), Math.sin(0.5), 0],
    ]);
    const { points, omissions } = laid(fvd([str(10), bez(line), csv(rows)]));
    expect(points.at(-1).position.distanceTo(new Vector3(0, 0, -55))).toBeLessThan(0.01);
    expectNear(points.at(-1).bankDeg, 28.648, 0.01);
    expect(omissions.map(words)).toEqual(['“Drawn” is moved 51.0 m, to join the track before it.']);
  });

  it('spreads a roll out with a smoother, and keeps its angle', () => {
    const sections = [str(20), geo(0.4, { roll: [bump(200, 0.4)] }), str(20)];
    const [plain, smoothed] = [0, 800].map((smoothingMs) => laid(fvd(sections, { speed: 20, smoothingMs })));
    const quickestRad = ({ points }) => maxOf(points.slice(1).map(({ up }, index) => up.angleTo(points[index].up)));
    expect(quickestRad(smoothed)).toBeLessThan(0.35 * quickestRad(plain));
    expectNear(smoothed.points.at(-1).up.angleTo(plain.points.at(-1).up), 0, 1e-3);
    expect(smoothed.omissions[0]).toContain('approximate');
  });
});

describe('importing an FVD++ project', () => {
  const sections = [
    str(10, { name: 'Début' }),
    cur(60, 40, 90, { name: 'Bend' }),
    geo(1.5, { name: 'Dive', isEuler: true, up: [bump(-20, 1.5)] }),
    frc(1.5, { name: 'Valley', up: [change('cubic', 1.5, 1.5)] }),
    str(15, { name: 'Kink' }),
  ];
  const bytes = fvd(sections, { speed: 20, at: [5, 30, 7], yaw: 30 });

  it.each([
    [true, ['imported', 'imported', 'imported', 'imported', 'imported']],
    [false, ['straight', 'curve', 'geometric', expect.any(String), 'imported']],
  ])('keeps the shape and the names, with only splines %s', (keepsSplines, kinds) => {
    const { design, conversions = [] } = opened(bytes, { keepsSplines });
    const track = trackOf(validateDesign(design));
    const source = laid(bytes);
    expect(track.sections.map(({ section }) => section.name)).toEqual(['Début', 'Bend', 'Dive', 'Valley', 'Kink']);
    expect(track.sections.map(({ section }) => section.kind)).toEqual(kinds);
    for (const [index, { last }] of source.sections.entries()) {
      const offM = track.sections[index].exitFrame.position.distanceTo(source.points[last].position);
      expect(offM).toBeLessThan(keepsSplines ? 0.03 : 0.1);
    }
    expect(conversions.join().includes('“Kink”')).toBe(!keepsSplines);
    expect(design.tracks[0].train).toMatchObject({
      cars: 1,
      heartlineM: 1.1,
      frictionModel: 'constant',
      friction: 0.03,
    });
    expect(design.tracks[0].look.spineColour).toBe('#102030');
  });

  it('keeps a force section’s keyframes, and its rails under another train', () => {
    const { design } = opened(fvd([frc(2, { up: [change('cubic', 2, 1), change('cubic', -2, 2)] })], { speed: 25 }));
    const [track] = design.tracks;
    expect(track.sections[0].verticalG).toMatchObject([
      { at: expect.closeTo(1, 1), value: expect.closeTo(3, 1), easing: 'smooth' },
      { at: expect.closeTo(2, 1), value: expect.closeTo(1, 1), easing: 'smooth' },
    ]);
    const heavier = { ...design, tracks: [{ ...track, train: { ...track.train, cars: 5, friction: 0.1 } }] };
    expect(frameOf(trackOf(heavier), 40).position).toEqual(frameOf(trackOf(design), 40).position);
  });

  it('holds fixed speeds with devices, unless the train is to coast', () => {
    const fixed = fvd([str(30, { speed: 4 }), str(60, { speed: 25 }), str(60, { speed: 8 })], { speed: 4 });
    const { design, omissions } = opened(fixed);
    const report = ride(design);
    for (const [atM, speedMps] of [
      [25, 4],
      [85, 25],
      [145, 8],
    ])
      expectNear(speedPassing(report, atM), speedMps, 0.3);
    expect(omissions.map(words).join()).toContain('jumps from 14 km/h to 90 km/h');
    expect(ride(opened(fixed, { infersNothing: true }).design).zones).toEqual([]);
  });

  it('ends at a stall, and lists that, other tracks and freeform transitions', () => {
    const climb = [str(5, { roll: [change('freeform', 0, 5)] }), str(100, { name: 'Hill' }), str(5)];
    const tracks = [
      fvdTrack([], { name: 'Empty' }),
      fvdTrack(climb, { pitch: 30, friction: 0, drag: 0, heartline: 0 }),
    ];
    const { design, omissions, answers } = opened(fvdProject(tracks));
    expect(answers.track).toBe(2);
    expect(omissions.map(words).join('\n')).toMatch(
      /other tracks: “Empty”.*stalls 5 m into “Hill”.*1 section after it.*freeform/s,
    );
    expect(trackOf(design).bones.lengthM).toBeLessThan(10 ** 2 / 9.80665);
  });

  it('reads the older format, whose force sections have no fixed speed', () => {
    const end = endOf(fvdProject([fvdTrack([frc(2, { isLegacy: true, up: cubic(2, 2) })], { speed: 25 })], 'v0.30'));
    expectNear(end.speedMps, 19.544, 0.002);
  });

  it.each([
    ['cut short', bytes.subarray(0, 300), /byte \d+: the project is cut short/],
    ['of a newer format', fvdProject([], 'v9.00'), 'format “v9.00”'],
    ['with no track', fvdProject([]), 'no track with any sections'],
    ['with a fork’s section', fvd([['BLD']]), '“BLD” is no kind of section'],
    ['with a count past the limit', fvd([['CSV', Buffer.from([127, 0, 0, 0])]]), 'and the limit is 200000'],
    ['with a speed that is no number', fvd([str(5)], { speed: Number.NaN }), 'the start speed is NaN'],
  ])('declines a project %s', (_, contents, message) => {
    expect(() => opened(contents)).toThrow(message);
  });
});
