import { Quaternion, Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadRapier } from '../../../../shared/studies/physics/rapier';
import { distanceAbreastM } from '../../../../shared/studies/physics/surface';
import { designOf, frameOf, LOSSLESS, section, straight, trackOf } from '../../../support/designs';
import { bareSite, lakeSite, Visit } from '../../../support/exploring';
import { expectNear, maxOf, minOf } from '../../../support/measure';
import { words } from '../../../support/words';

beforeAll(loadRapier);

const train = { ...LOSSLESS, cars: 1 };

/** A place on the axes of the track that is abreast of it. */
function onTrackAxes(track, nearM, place) {
  const { position, orientation } = frameOf(track, distanceAbreastM(track.bones, nearM, place));
  return place.clone().sub(position).applyQuaternion(orientation.conjugate());
}

describe('a walker', () => {
  const looping = designOf([straight(15), section('loop', { heightM: 18 }), straight(15)], {
    train,
    start: { speedMps: 24 },
  });
  const track = trackOf(looping);

  it('goes round a vertical loop on the track, with its "up" following the track’s', () => {
    const visit = new Visit(looping, 5);
    const path = visit.hold({ ahead: 1, isRunning: true }, (track.bones.lengthM - 8) / 8, () => {
      const { kind, distanceM } = visit.status.underfoot;
      const tiltRad = visit.up().angleTo(frameOf(track, distanceM).axis(new Vector3(0, 1, 0)));
      return { kind, distanceM, tiltRad, upward: visit.up().y, offset: onTrackAxes(track, distanceM, visit.feet()) };
    });
    expect(new Set(path.map(({ kind }) => kind))).toEqual(new Set(['track']));
    expect(path.at(-1).distanceM).toBeGreaterThan(track.sections[2].startM + 5);
    expect(minOf(path.map(({ upward }) => upward))).toBeLessThan(-0.99);
    expect(maxOf(path.map(({ tiltRad }) => tiltRad))).toBeLessThan(0.03);
    expect(maxOf(path.map(({ offset }) => Math.abs(offset.y - 0.08)))).toBeLessThan(0.03);
  });

  it('cannot step off its edge', () => {
    const visit = new Visit(looping, 50);
    visit.hold({ right: 1 }, 2);
    const { x } = onTrackAxes(track, visit.status.underfoot.distanceM, visit.feet());
    expectNear(x, -0.62, 0.05);
  });

  it('jumps smoothly to the underside of the track, which becomes the ground that it hops from', () => {
    const visit = new Visit(designOf([straight(40)], { train, start: { yM: 9 } }));
    visit.aimAt(new Vector3(0, 9 - 0.85, -4));
    expect(visit.status.aim.surface.kind).toBe('track');
    visit.act('jump');
    const flight = visit.hold({}, 1.5, () => visit.explorer.walker.pose());
    const between = (measure) => maxOf(flight.slice(1).map((pose, index) => measure(pose, flight[index])));
    expect(between((pose, last) => pose.position.distanceTo(last.position))).toBeLessThan(0.7);
    expect(between((pose, last) => pose.orientation.angleTo(last.orientation))).toBeLessThan(0.1);
    expect(visit.feet().distanceTo(new Vector3(0, 8.15, -4))).toBeLessThan(0.01);
    expectNear(visit.up().y, -1, 1e-6);

    visit.look = { rightRad: 0, upRad: 0 };
    visit.act('jump');
    const heightsM = visit.hold({}, 1.2, () => visit.feet().y);
    expectNear(minOf(heightsM), 8.15 - 4 ** 2 / (2 * 9.80665), 0.01);
    expectNear(heightsM.at(-1), 8.15, 0.01);
  });

  it('lands looking along the track, even on its side', () => {
    const visit = new Visit(designOf([straight(40)], { train, start: { yM: 2 } }));
    visit.aimAt(new Vector3(0, 1.6, -12));
    visit.act('jump');
    visit.hold({}, 1.5);
    expect(visit.status.underfoot.kind).toBe('track');
    const head = visit.explorer.walker.eyes({ ...visit.look, upRad: 0 });
    expectNear(Math.abs(new Vector3(0, 0, 1).applyQuaternion(head.orientation).z), 1, 1e-3);
  });

  it('stays on one spot of a turning, rocking deck for a minute, and does not upset the boat by walking', () => {
    const sail = (stroll) => {
      const visit = new Visit(lakeSite({ waveHeightM: 0.6, waveLengthM: 14 }));
      visit.act('sail');
      visit.act('dock');
      visit.hold({ ahead: 1 }, 5);
      visit.act('board');
      visit.hold(stroll, 0.4);
      visit.hold(stroll.right ? { ahead: 1 } : {}, 1);
      visit.hold({}, 1);
      return visit;
    };
    const [visit, unwalked] = [sail({ right: 1 }), sail({})];
    const [boat] = visit.explorer.boats;
    expect(boat.rigid.rotation()).toEqual(unwalked.explorer.boats[0].rigid.rotation());

    const spots = visit.hold({}, 60, ({ boats: [{ position, orientation }] }) => {
      boat.steer({ ahead: 0, right: 1 });
      const turn = new Quaternion(...orientation);
      const [bow, mast] = [new Vector3(0, 0, 1), new Vector3(0, 1, 0)].map((axis) => axis.applyQuaternion(turn));
      return {
        bow,
        mast,
        onDeck: visit
          .feet()
          .sub(new Vector3(...position))
          .applyQuaternion(turn.conjugate()),
      };
    });
    expect(spots[0].onDeck.z).toBeGreaterThan(0);
    expectNear(spots[0].onDeck.y, 0.34, 0.01);
    expect(minOf(spots.map(({ bow }) => bow.dot(spots[0].bow)))).toBeLessThan(-0.9);
    expect(minOf(spots.map(({ mast }) => mast.y))).toBeLessThan(Math.cos(0.05));
    expect(maxOf(spots.map(({ onDeck }) => onDeck.distanceTo(spots[0].onDeck)))).toBeLessThan(0.001);
  });
});

describe('an anchor', () => {
  it('stays on its point of a car through a corkscrew, as does a walker who has jumped aboard', () => {
    const design = designOf([straight(30), section('corkscrew', { heightM: 8 }), straight(30)], {
      train,
      start: { speedMps: 17 },
    });
    const visit = new Visit(design);
    const carAt = ({ trains }) => frameOf(track, trains[0].frontM);
    const track = trackOf(design);
    visit.aimAt(frameOf(track, 2).position.add(new Vector3(0, 0.4, 0)));
    const start = visit.step({ actions: ['jump'] });
    const { anchor } = visit.explorer.walker;
    expect(anchor.holder).toEqual({ kind: 'car', train: 0, car: 0 });
    const onCar = (place, { position, orientation }) => place.sub(position).applyQuaternion(orientation.conjugate());
    const pointM = onCar(visit.park.placeOf(anchor), carAt(start));
    expect(pointM.length()).toBeLessThan(1.6);

    visit.hold({}, 1.2);
    const ride = visit.hold({}, 4.5, (snapshot) => ({
      anchoredM: onCar(visit.park.placeOf(anchor), carAt(snapshot)).distanceTo(pointM),
      walkerM: onCar(visit.feet(), carAt(snapshot)).distanceTo(pointM),
      upward: carAt(snapshot).axis(new Vector3(0, 1, 0)).y,
    }));
    expect(minOf(ride.map(({ upward }) => upward))).toBeLessThan(-0.9);
    expect(maxOf(ride.flatMap(({ anchoredM, walkerM }) => [anchoredM, walkerM]))).toBeLessThan(0.001);
  });
});

describe('an action that cannot be done', () => {
  it.each([
    ['sail', /no lake/],
    ['dock', /aboard/],
    ['tether', /within 45 m/],
  ])('%s says why', (action, reason) => {
    const visit = new Visit(bareSite());
    visit.look = { rightRad: 0, upRad: 1 };
    visit.act(action);
    expect(words(visit.status.refusal)).toMatch(reason);
  });
});
