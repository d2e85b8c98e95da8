// From a sensor's samples to a ride: corrected, turned onto the rider's axes, and trimmed.
import { Vector3 } from 'three';
import type { Recording } from '../analysis/recording';
import { InputError } from '../errors';
import { onSeatAxes } from '../ride/seatForces';
import { clippingIn, describeGaps, gapsIn, meets } from './blindSpots';
import { calibrated, calibrationOf } from './calibration';
import type { Period, RecordingOptions } from './options';
import { phasesOf } from './phases';
import { type FoundAxes, findAxes, onRiderAxes, type RiderAxes } from './riderAxes';
import { coarseOf, describeTime, durationOf, forcesIn, type Samples } from './signal';
import { stationOf, withoutWaiting } from './station';

const SHORTEST_KEPT_S = 0.5;

const NO_RIDE =
  'The whole force never stays far from 1 g, so this may not be a ride. Turning a phone over reads as airtime and sideways force, and raises the intensity.';

export interface Sensed {
  /** In g. On the rider's axes, x is lateral, y vertical and z longitudinal. */
  samples: Samples;
  isOnRiderAxes: boolean;
  /** What was mended or passed over in reading it. */
  notes: string[];
}

export interface PreparedRecording {
  /** The part that is kept, on the file's clock. */
  recording: Recording;
  whole: Recording;
  kept: Period;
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

function trimNotes(kept: Period, durationS: number): string[] {
  if (kept.startS === 0 && kept.endS === durationS) return [];
  const period = `${kept.startS.toFixed(1)} to ${describeTime(kept.endS)}`;
  return [`Kept ${period} of the file’s ${describeTime(durationS)}. Times count from the start of that.`];
}

/** A file that is on the rider's axes already is taken at its word, unless the options say otherwise. */
export function prepareRecording(sensed: Sensed, options: RecordingOptions): PreparedRecording {
  const isTrusted = sensed.isOnRiderAxes && options.up === undefined && options.forward === undefined;
  let { samples } = sensed;
  let phases = phasesOf(coarseOf(samples));
  let station = stationOf(phases);
  const calibration = station && !sensed.isOnRiderAxes ? calibrationOf(station, phases) : null;
  if (calibration) {
    samples = calibrated(samples, calibration);
    phases = phasesOf(coarseOf(samples));
    station = stationOf(phases);
  }

  const found = findAxes(phases, station, options);
  const axes = isTrusted ? OWN_AXES : found;
  const forces = onSeatAxes(onRiderAxes(samples, axes), (!isTrusted && options.seating) || 'forward');
  if (options.isMirrored) forces.lateral = forces.lateral.map((forceG) => -forceG);
  const whole = { timesS: samples.timesS, forces };

  const durationS = durationOf(samples);
  const { trim = sensed.isOnRiderAxes ? 'none' : 'waiting' } = options;
  const periods = {
    none: { startS: 0, endS: durationS },
    waiting: withoutWaiting(phases, station?.forceG ?? found.up, found.departure, durationS),
  };
  const recording = cut(whole, typeof trim === 'string' ? periods[trim] : trim);
  const kept = { startS: recording.timesS[0], endS: recording.timesS[recording.timesS.length - 1] };

  const clipping = clippingIn(sensed.samples, sensed.isOnRiderAxes).filter(({ periods }) =>
    periods.some((period) => meets(period, kept)),
  );
  const clippingNotes = clipping.map(({ note }) => note);
  const noRideNotes = phases.action || isTrusted ? [] : [NO_RIDE];
  // A gap at the edge of what is kept may have hidden the start or the end of the ride.
  const chosen = typeof trim === 'string' ? periods.none : trim;
  const gapsInRide = gapsIn(whole).periods.filter((gap) => meets(gap, periods.waiting) && meets(gap, chosen));
  const unjudged = [...noRideNotes, ...clippingNotes, ...describeGaps(gapsInRide)];
  const doubts = [...noRideNotes, ...(calibration ? [calibration.note] : []), ...clippingNotes, ...axes.doubts];
  const blindSpots = [...gapsIn(recording).periods, ...clipping.flatMap(({ periods }) => periods)];
  const mirrorNotes = options.isMirrored ? ['Left and right are swapped, as chosen.'] : [];
  return {
    recording: { ...recording, unjudged },
    whole,
    kept,
    axes: { up: axes.up, forward: axes.forward },
    blindSpots: blindSpots.map(({ startS, endS }) => ({
      startS: startS - kept.startS,
      endS: endS - kept.startS,
    })),
    assumptions: [...sensed.notes, ...axes.notes, ...mirrorNotes, ...trimNotes(kept, durationS), ...doubts],
    doubts,
  };
}
