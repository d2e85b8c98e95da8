// Random networks, and a watch on their trains that knows nothing of the engine's blocks.
import fc from 'fast-check';
import { buildTrack } from '../../shared/build/buildTrack';
import { trafficOn } from '../../shared/dynamics/blocks/opening';
import { Traffic } from '../../shared/dynamics/blocks/traffic';
import { courseOf } from '../../shared/dynamics/course/course';
import { copiesOf, railsUnder } from '../../shared/geometry/routing';
import { device, section, station, straight } from './designs';
import { blockBrake, branch, circuitOf, deadEnd, launch, passingLoop, swingLaunch, TRAIN, turn } from './networks';

const TRAIN_M = TRAIN.cars * TRAIN.carLengthM;
const between = (min, max) => fc.integer({ min, max });
const tyres = (lengthM) => straight(lengthM, device('brake', { speedMps: 3, decelerationG: 1 }));

const parts = fc.oneof(
  between(4, 25).map((lengthM) => [blockBrake(lengthM), launch(9)]),
  between(3, 12).map((speedMps) => [launch(speedMps, { endsBlock: true })]),
  between(1, 5).map((moveS) => [
    ...swingLaunch({ moveS, endsBlock: moveS % 2 === 0 }),
    blockBrake(45, { decelerationG: 1 }),
    launch(9),
  ]),
  fc.tuple(fc.boolean(), between(0, 1), between(1, 12), between(0, 30)).map(([isInTurn, visits, moveS, stopS]) => {
    const platform = () => ({
      ...(stopS > 4 ? station({ stopS, speedMps: 6 }) : blockBrake(20, { speedMps: 8 })),
      name: 'Platform',
    });
    return [...passingLoop({ isInTurn, visits, moveS }, platform(), platform()), launch(9)];
  }),
  fc
    .tuple(between(1, 12), fc.boolean())
    .map(([moveS, hasBlock]) => [
      straight(20),
      ...deadEnd({ moveS }),
      ...(hasBlock ? [straight(10), blockBrake(), launch(8)] : []),
      straight(20),
      ...deadEnd({ moveS }),
      launch(9),
    ]),
  fc
    .constantFrom('turntable', 'transferTable')
    .map((kind) => [section(kind, { durationS: 3, ...(kind === 'transferTable' && { slideM: 5 }) }), launch(9)]),
  fc
    .constant(null)
    .map(() => [section('elevator', { liftM: 6, durationS: 4 }), tyres(8), section('dropTrack'), launch(9)]),
  fc
    .constant(null)
    .map(() => [
      section('turntable', { leavesBy: 'nearEnd', durationS: 3 }),
      launch(7),
      straight(10),
      ...deadEnd(),
      launch(9),
    ]),
  fc.constant(null).map(() => [...branch({ visits: 0 }, turn(40, 'left')), launch(9)]),
);

export const networks = fc
  .tuple(fc.array(parts, { minLength: 1, maxLength: 4 }), between(1, 5), between(0, 25))
  .map(([chosen, trains, dwellS]) => ({ sections: chosen.flat(), trains, dwellS }));

/** Returns the rails between the places, either side of a train, at which a section can hold one. */
function blockFinder({ sections, bones: { routing }, network }) {
  const cutsM = sections.flatMap(({ section: { name, devices, pauseS }, startM, endM }) => {
    const [{ kind, endsBlock } = {}] = devices;
    // A train may stand at one platform, or in a dead end, while the next is on the switch before it.
    if (name === 'Platform' || kind === 'stop' || pauseS) return [startM, endM];
    if (kind === 'launch') return endsBlock ? [startM + TRAIN_M] : [];
    return kind === 'station' || kind === 'blockBrake' ? [endM] : [];
  });
  const onRouteM = [
    ...cutsM.flatMap((atM) => copiesOf(routing, { startM: atM, endM: atM }).map(({ startM }) => startM)),
    ...network.laps.flatMap(({ legs }) => legs.flatMap(({ startM, endM }) => [startM, endM])),
  ];
  return ({ startM, endM }) =>
    railsUnder(routing, {
      startM: Math.max(...onRouteM.filter((atM) => atM <= startM)),
      endM: Math.min(...onRouteM.filter((atM) => atM >= endM)),
    });
}

const overlap = (spans, others) =>
  spans.some((one) =>
    others.some((other) => Math.min(one.endM, other.endM) - Math.max(one.startM, other.startM) > 1e-3),
  );

/** Runs every train for two laps. Throws if they are ever unsafe, and otherwise returns how it went. */
export function watchTrains({ sections, trains, dwellS }) {
  const design = circuitOf(
    [launch(9), ...sections, turn(180), launch(12), blockBrake(25, { speedMps: 8 }), launch(9)],
    { trains, dwellS },
  );
  const { track, problem } = buildTrack(design.tracks[0], undefined, 1);
  if (problem || !track.network) return 'no network';
  const traffic = trafficOn(courseOf(track), design.tracks[0].train, { trains, dwellS });
  if (!(traffic instanceof Traffic)) return traffic.kind;

  const blockAround = blockFinder(track);
  for (let step = 0; traffic.trains.some(({ laps }) => laps < 2); step++) {
    if (step > 60 * 3600) throw new Error('The trains are stuck, and nothing says so.');
    traffic.advance();
    if (traffic.fault) return traffic.fault.kind;
    if (step % 6 > 0) continue;
    const spans = traffic.frontsM().map((frontM) => ({ startM: frontM - 3.7, endM: frontM + 1.2 }));
    const under = spans.map((span) => railsUnder(track.bones.routing, span));
    if (spans.some((span, train) => overlap(blockAround(span), under.toSpliced(train, 1).flat())))
      throw new Error(`Two trains share a block at step ${step}.`);
    for (const move of traffic.interlocking.moves.switches.filter(({ endStep }) => endStep > step + 1)) {
      const { main, branch } = track.network.switches[move.switch].fouled;
      if (overlap(under.flat(), [main, branch])) throw new Error(`A switch moves under a train at step ${step}.`);
    }
  }
  return traffic.log.waits.length > 0 ? 'ran with waits' : 'ran';
}
