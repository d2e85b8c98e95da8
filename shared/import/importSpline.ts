// Turns another program's spline into a design that can be ridden, and says what was assumed.
import { createDesign, createSection, type Design, type Section, type TrackDesign } from '../design/design';
import { initialValues } from '../design/fields';
import { type Start, TRAIN_FIELDS, type Train } from '../design/settings';
import { InputError } from '../errors';
import { MAX_NAME_LENGTH } from '../limits';
import { roundTo, wrap } from '../math/scalar';
import { DEVICE_KINDS } from '../ride/devices';
import type { Zone } from '../ride/zones';
import { attitudeOf } from '../track/attitude';
import { type BankedPoint, fitBankedSpline } from '../track/bankedSpline';
import { frameAt } from '../track/bones';
import { buildTrack, type Track } from '../track/buildTrack';
import { bankedPointsOf, type ControlPoint } from '../track/controlPoint';
import { FORWARD, Frame, UP } from '../track/frame';
import type { Line } from '../track/shape';
import { describeSpeed, toDegrees } from '../units';
import { controlPointsFor } from './controlPoints';
import { inferDevices } from './inferDevices';

export interface ImportOptions {
  /** The line that the file's points lie on. */
  line?: Line;
  /** Leave the track as the file has it: no devices, and no bridge. */
  infersNothing?: boolean;
  train?: Partial<Train>;
}

/** Close to what NoLimits 2 and FVD++ layouts are designed with. Heavier losses stall them. */
const FOREIGN_TRAIN: Train = {
  ...initialValues(TRAIN_FIELDS),
  cars: 6,
  heartlineM: 1.1,
  frictionModel: 'constant',
  friction: 0.03,
  dragPerM: 2e-5,
};

const MAX_BRIDGE_M = 80;
const MAX_BRIDGE_ANGLE_RAD = 0.15;

/** The start that puts a spline where its file has it. */
function startOf(points: ControlPoint[], heightM: number): Start {
  const frame = fitBankedSpline(bankedPointsOf(points)).frameAt(0);
  const rails = frame.axis(UP).multiplyScalar(-heightM).add(frame.position);
  const { headingRad, pitchRad, bankRad } = attitudeOf(frame);
  return {
    xM: roundTo(rails.x, 6),
    yM: roundTo(rails.y, 6),
    zM: roundTo(rails.z, 6),
    headingDeg: roundTo(toDegrees(headingRad), 6),
    pitchDeg: roundTo(toDegrees(pitchRad), 6),
    bankDeg: roundTo(toDegrees(bankRad), 6),
    speedMps: 5,
  };
}

function build(design: TrackDesign): Track {
  const { track, problem } = buildTrack(design);
  if (!track || problem) throw new InputError('the track has a kink too sharp to carry rails. Is a row mistyped?');
  return track;
}

/** The length of the gap between ends that face each other, as where a transfer track was left out. */
function straightGapM({ bones }: Track): number | null {
  const [start, end] = [frameAt(bones, 0, new Frame()), frameAt(bones, bones.lengthM, new Frame())];
  const gap = start.position.clone().sub(end.position);
  const isStraight = [start, end].every((frame) => gap.angleTo(frame.axis(FORWARD)) < MAX_BRIDGE_ANGLE_RAD);
  return !bones.isClosed && isStraight && gap.length() <= MAX_BRIDGE_M ? gap.length() : null;
}

/** Gives each section its share of a zone. */
function attach(zone: Zone, { bones, sections }: Track): void {
  for (const lapM of bones.isClosed ? [0, bones.lengthM, 2 * bones.lengthM] : [0]) {
    for (const { section, startM, endM } of sections) {
      const fromM = roundTo(Math.max(zone.startM - lapM, startM) - startM, 2);
      const toM = roundTo(Math.min(zone.endM - lapM, endM) - startM, 2);
      if (toM > fromM) section.devices.push({ ...zone.device, fromM, toM });
    }
  }
}

function describeZone({ device, startM, endM }: Zone, { bones }: Track): string {
  const place = (distanceM: number): number => Math.round(bones.isClosed ? wrap(distanceM, bones.lengthM) : distanceM);
  const speed = 'speedMps' in device ? `, set to ${describeSpeed(device.speedMps)}` : '';
  return `${DEVICE_KINDS[device.kind].label} from ${place(startM)} m to ${place(endM)} m${speed}.`;
}

/** Adds what the file leaves out to `design`, and returns it in words. */
function completeRide(design: TrackDesign): string[] {
  const assumptions: string[] = [];
  let track = build(design);
  const gapM = straightGapM(track);
  if (gapM !== null) {
    design.sections.push({ ...createSection('connector', { name: 'Bridge' }), id: 's2' });
    assumptions.push(`A straight bridge across the ${gapM.toFixed(1)} m gap between the ends.`);
    track = build(design);
  }

  const { zones, startSpeedMps } = inferDevices(track.bones, design.train);
  for (const zone of zones) {
    attach(zone, track);
    assumptions.push(describeZone(zone, track));
  }
  if (startSpeedMps !== null) {
    design.start.speedMps = startSpeedMps;
    assumptions.push(`No level straight for a station, so the train starts at ${describeSpeed(startSpeedMps)}.`);
  }
  return assumptions;
}

export function importSpline(
  rows: readonly BankedPoint[],
  name: string,
  options: ImportOptions,
): { design: Design; assumptions: string[] } {
  const { line = 'rails' } = options;
  const train = { ...FOREIGN_TRAIN, ...options.train };
  const points = controlPointsFor(rows);
  const spline: Section = { ...createSection('imported', { line, points }), id: 's1' };
  const design = createDesign(name.slice(0, MAX_NAME_LENGTH), {
    designedFor: { heartlineM: train.heartlineM },
    train,
    start: startOf(points, line === 'rails' ? 0 : train.heartlineM),
    sections: [spline],
  });
  if (options.infersNothing) {
    build(design.tracks[0]);
    return { design, assumptions: [] };
  }
  const assumptions = [
    ...(options.line ? [] : ['The points are the centre of the rails, not the heartline.']),
    `A train of ${train.cars} cars, with ${train.frictionModel} friction ${train.friction} and drag ${train.dragPerM} per metre.`,
    ...completeRide(design.tracks[0]),
  ];
  return { design, assumptions };
}
