// From a sensor's samples to a ride: corrected, turned onto the rider's axes, and trimmed.
import { Vector3 } from 'three';
import type { Period, Recording } from '../../analysis';
import { coarseOf, describeTime, durationOf, forcesIn, gapsIn, type Samples } from '../../analysis';
import { InputError } from '../../core';
import { onSeatAxes } from '../../dynamics';
import { clippingIn, describeCutShort, describeGaps, describeTrimmedShort, meets } from './blindSpots';
import { calibrated, calibrationOf } from './calibration';
import type { RecordingOptions } from './options';
import { type Phases, phasesOf, type SteadyPeriod } from './phases';
import { describeTurn, type FoundAxes, findAxes, onRiderAxes, type RiderAxes } from './riderAxes';
import { iphoneSignOf } from './sign';
import { largeTurnDegOf, stationOf } from './station';
import { rideIn } from './trim';
import { describePause, pausesIn } from './twoRides';
import { describeKept } from './wording';

const SHORTEST_KEPT_S = 0.5;

/** Vertical reads less than this at rest only if it counts downwards. */
const UPSIDE_DOWN_G = -0.7;

const NO_RIDE =
  'The whole force never stays far from 1 g, so this may not be a ride. Turning a phone over reads as airtime and sideways force, and raises the intensity.';

export interface Sensed {
  /** In g. On the rider's axes, x is lateral, y vertical and z longitudinal. */
  samples: Samples;
  isOnRiderAxes: boolean;
  /** Camelback wrote it, so it holds a ride and nothing else. */
  isOwnReport?: boolean;
  /** The file looks as its app writes it on an iPhone, where the force has the opposite sign. */
  seemsFromIphone?: boolean;
  /** What was mended or passed over in reading it. */
  notes: string[];
}

export interface PreparedRecording {
  /** The part that is kept, on the file's clock. */
  recording: Recording;
  whole: Recording;
  kept: Period;
  /** How it was chosen. */
  trim: NonNullable<RecordingOptions['trim']>;
  axes: RiderAxes;
  /** Gaps and clipped peaks, in seconds from the start of what is kept. */
  blindSpots: Period[];
  /** All that was mended, found or guessed, the doubts included. */
  assumptions: string[];
  /** Reasons not to take the forces as they stand. */
  doubts: string[];
}

const OWN_AXES: FoundAxes = {
  up: new Vector3(0, 1, 0),
  forward: new Vector3(0, 0, 1),
  departure: Infinity,
  notes: [],
  doubts: [],
  guesses: [],
};

function cut({ timesS, forces }: Recording, { startS, endS }: Period): Recording {
  const from = timesS.findIndex((timeS) => timeS >= startS);
  const to = timesS.findLastIndex((timeS) => timeS <= endS) + 1;
  if (from < 0 || to <= from || timesS[to - 1] - timesS[from] < SHORTEST_KEPT_S) {
    const length = describeTime(durationOf({ timesS }));
    throw new InputError(`the trim keeps less than ${SHORTEST_KEPT_S} s of the recording, which lasts ${length}`);
  }
  return { timesS: timesS.subarray(from, to), forces: forcesIn(forces, { from, to }) };
}

function trimNotes(kept: Period, durationS: number, isFound: boolean): string[] {
  if (kept.startS === 0 && kept.endS === durationS) return [];
  const why = isFound ? ', and left out the waiting and handling' : '';
  return [`${describeKept(kept, durationS)}${why}. Times count from the start of what is kept.`];
}

interface Corrected {
  samples: Samples;
  phases: Phases;
  station: SteadyPeriod | null;
}

function withPhases(samples: Samples): Corrected {
  const phases = phasesOf(coarseOf(samples));
  return { samples, phases, station: stationOf(phases) };
}

/** With the sign and the size of the true force. */
function corrected(sensed: Sensed): Corrected & { signNotes: string[]; calibrationNotes: string[] } {
  let now = withPhases(sensed.samples);
  const sign = sensed.seemsFromIphone ? iphoneSignOf(now.phases) : null;
  if (sign?.isReversed) now = withPhases(calibrated(now.samples, { offsetG: new Vector3(), gain: -1 }));
  const calibration = now.station && !sensed.isOnRiderAxes ? calibrationOf(now.station, now.phases) : null;
  if (calibration) now = withPhases(calibrated(now.samples, calibration));
  return { ...now, signNotes: sign ? [sign.note] : [], calibrationNotes: calibration ? [calibration.note] : [] };
}

function checkUpright({ strongDirection }: Phases, station: SteadyPeriod | null): void {
  if (!station || station.forceG.y > UPSIDE_DOWN_G || (strongDirection && strongDirection.y > 0)) return;
  throw new InputError(
    `vertical reads ${station.forceG.y.toFixed(1)} g at rest, where it should read 1 g, so its sign is reversed. Reverse that column, or choose -y as up`,
  );
}

/** A file that is on the rider's axes already is neither turned nor corrected, unless the options say otherwise. */
export function prepareRecording(sensed: Sensed, options: RecordingOptions): PreparedRecording {
  const isTrusted = sensed.isOnRiderAxes && options.up === undefined && options.forward === undefined;
  const { samples, phases, station, signNotes, calibrationNotes } = corrected(sensed);
  if (isTrusted && !sensed.isOwnReport) checkUpright(phases, station);
  const found = findAxes(phases, station, options);
  const axes = isTrusted ? OWN_AXES : found;
  const forces = onSeatAxes(onRiderAxes(samples, axes), (!isTrusted && options.seating) || 'forward');
  if (options.isMirrored) forces.lateral = forces.lateral.map((forceG) => -forceG);
  const whole = { timesS: samples.timesS, forces };

  const durationS = durationOf(samples);
  const { trim = sensed.isOwnReport ? 'none' : 'waiting' } = options;
  const periods = {
    none: { startS: 0, endS: durationS },
    waiting: rideIn(phases, station?.forceG ?? found.up, found, durationS),
  };
  const recording = cut(whole, typeof trim === 'string' ? periods[trim] : trim);
  const kept = { startS: recording.timesS[0], endS: recording.timesS[recording.timesS.length - 1] };

  const clipping = clippingIn(sensed.samples, sensed.isOnRiderAxes).filter(({ periods }) =>
    periods.some((period) => meets(period, kept)),
  );
  const clippingNotes = clipping.map(({ note }) => note);
  const noRideNotes = phases.strongForces || isTrusted ? [] : [NO_RIDE];
  // A gap at the edge of what is kept may have hidden the start or the end of the ride.
  const chosen = typeof trim === 'string' ? periods.none : trim;
  const gapsInRide = gapsIn(whole).periods.filter((gap) => meets(gap, periods.waiting) && meets(gap, chosen));
  // A report of a test piece rightly begins and ends at speed.
  const cutShortNotes = sensed.isOwnReport ? [] : describeCutShort(phases);
  const pauses = pausesIn(phases, station?.forceG ?? found.up);
  const trimmedNotes = typeof trim === 'string' ? [] : describeTrimmedShort(phases, trim, pauses);
  const turnDeg = sensed.isOwnReport ? 0 : largeTurnDegOf(phases);
  const turnNotes = turnDeg > 0 ? [describeTurn(turnDeg)] : [];
  const pause = sensed.isOwnReport
    ? undefined
    : pauses.find(({ startS, endS }) => kept.startS < startS && endS < kept.endS);
  const pauseNotes = pause ? [describePause(pause)] : [];
  const unjudged = [
    ...noRideNotes,
    ...clippingNotes,
    ...describeGaps(gapsInRide),
    ...cutShortNotes,
    ...trimmedNotes,
    ...turnNotes,
    ...(pause?.isHandled ? pauseNotes : []),
  ];
  const doubts = [...noRideNotes, ...calibrationNotes, ...clippingNotes, ...turnNotes, ...pauseNotes, ...axes.doubts];
  const blindSpots = [...gapsIn(recording).periods, ...clipping.flatMap(({ periods }) => periods)];
  const mirrorNotes = options.isMirrored ? ['Left and right are swapped, as chosen.'] : [];
  const assumed = [...axes.guesses, ...calibrationNotes].join(' ');
  return {
    recording: { ...recording, unjudged, ...(assumed && { assumed }) },
    whole,
    kept,
    trim,
    axes: { up: axes.up, forward: axes.forward },
    blindSpots: blindSpots.map(({ startS, endS }) => ({
      startS: startS - kept.startS,
      endS: endS - kept.startS,
    })),
    assumptions: [
      ...sensed.notes,
      ...signNotes,
      ...axes.notes,
      ...mirrorNotes,
      ...trimNotes(kept, durationS, trim === 'waiting'),
      ...doubts,
    ],
    doubts,
  };
}
