// The hardware of a network: what its switches and moving track stand on, and its buffer stops.
import type { TrackStyle } from '../../design';
import type { Carriage, RailEnd } from '../../dynamics';
import { FORWARD, Frame, frameAt, segmentsOf } from '../../geometry';
import { CarriageFrame, decksOf, type FrameKind, gaugeOf, type SwitchDeck } from '../../structure';
import { MeshBuilder } from '../builder/MeshBuilder';
import type { Mover } from '../builder/mover';
import type { Part } from '../builder/part';
import { TrackSpan } from '../builder/TrackSpan';
import { addPlatform, type Machine } from './machine';
import { moverOfWay, movingRailsOf, type NetworkTrack } from './movingSpans';
import { hub, trestles } from './pivots';
import { runways } from './runways';
import { type Site, Steelwork } from './Steelwork';
import { addBuffer, addSwitchDeck, addSwitchTable } from './switchMesh';
import { towers } from './towers';

type Hardware = { id: string; atM: number; mover?: Mover; add(steel: Steelwork): void };

const MACHINES: Record<FrameKind, Machine> = { towers, trestles, hub, runways };

function carriageHardware({ bones }: NetworkTrack, frame: CarriageFrame, index: number): Hardware[] {
  const { sectionId, motion, startM: atM } = frame.carriage;
  const laid = { trackSpan: new TrackSpan(bones, frame.carriage, frame.gauge.isHanging), frame };
  const machine = MACHINES[frame.kind];
  const addMoving = (steel: Steelwork): void => {
    addPlatform(steel, laid);
    machine.addMoving(steel, laid);
  };
  const mover: Mover | undefined = motion ? { of: 'carriages', index, motion, builtAt: 0 } : undefined;
  return [
    { id: `frame ${sectionId}`, atM, add: (steel) => machine.addFrame(steel, laid) },
    { id: `platform ${sectionId}`, atM, mover, add: addMoving },
  ];
}

function switchHardware(deck: SwitchDeck): Hardware[] {
  const { table } = deck;
  const { main, branch } = table.spans;
  const atM = Math.max(main.startM, branch.startM);
  return [
    { id: `deck ${table.sectionId}`, atM, add: (steel) => addSwitchDeck(steel, deck) },
    {
      id: `table ${table.sectionId}`,
      atM,
      mover: moverOfWay(table, 'main'),
      add: (steel) => addSwitchTable(steel, deck),
    },
  ];
}

/** The end of each storage track that is away from its table. */
function storageEnds({ bones }: NetworkTrack, { startM, endM, storage }: Carriage): RailEnd[] {
  const table = frameAt(bones, (startM + endM) / 2, new Frame());
  return storage.map((span) => {
    const fromTable = frameAt(bones, span.startM, new Frame()).position.sub(table.position);
    return fromTable.dot(table.axis(FORWARD)) > 0 ? { atM: span.endM, inward: -1 } : { atM: span.startM, inward: 1 };
  });
}

/** A branch with no rails yet has none, since it would stand on the main line. */
function bufferHardware(track: NetworkTrack, style: TrackStyle): Hardware[] {
  const { bones, network, train } = track;
  const moving = movingRailsOf(track, style);
  const ends = [...(network?.buffers ?? []), ...(network?.carriages ?? []).flatMap((each) => storageEnds(track, each))];
  return ends.flatMap(({ atM, inward }, index): Hardware | [] => {
    const segment = segmentsOf(bones).find(({ startM, endM }) => atM >= startM && atM <= endM);
    if (!segment) return [];
    const place = new TrackSpan(bones, segment, train.heartlineM < 0).placeAt(atM);
    const mover = moving.find(({ startM, endM }) => atM >= startM && atM <= endM)?.mover;
    return { id: `buffer ${index}`, atM, mover, add: (steel) => addBuffer(steel, place, inward) };
  });
}

export function machineParts(
  track: NetworkTrack,
  style: TrackStyle,
  surroundings: Omit<Site, 'gauge'>,
): (Part & { atM: number })[] {
  const styled = { ...track, trackStyle: style };
  const frames = (track.network?.carriages ?? []).map(
    (carriage) => new CarriageFrame(styled, carriage, surroundings.ground, surroundings.obstructions),
  );
  const site = { ...surroundings, gauge: gaugeOf(track.train, style) };
  const hardware = [
    ...decksOf(styled, surroundings.ground).flatMap(switchHardware),
    ...frames.flatMap((frame, index) => carriageHardware(track, frame, index)),
    ...bufferHardware(track, style),
  ];
  const trial = new MeshBuilder();
  return hardware.map(({ add, ...part }) => {
    const build = (mesh: MeshBuilder): void => add(new Steelwork(mesh, site));
    // It depends on the ground and on all the track near by, and is small, so its own corners are its measures.
    build(trial.clear());
    return { ...part, shape: [...trial.corners()], build };
  });
}
