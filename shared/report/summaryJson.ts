// Scripts rely on these keys: add to them, but never rename one. Their types are inferred here, and the
// compiler holds them to those that the library publishes.

import type {
  AmongRealRides,
  AnyFinding,
  Capacity,
  RecordingReport,
  Review,
  RideCharacter,
  Statistics,
  Summary,
} from '../analysis';
import { type Judged, type Timetable, unjudgedOf, verdictOf, waitsToListOf, wordFault } from '../analysis';
import { roundTo, UNITS } from '../core';
import { perAxis } from '../dynamics';
import type { OpenedRecording } from '../formats';
import type { StructureLoads } from '../structure';
import { type Study, withStudyFindings } from '../studies';
import { characterJson } from './characterJson';
import { raceJson } from './raceJson';
import { studyJson } from './shown/articleTables';
import type { SeveralCoasters } from './shown/coasters';

interface SummaryExtras {
  coasterName: string;
  several?: SeveralCoasters;
  statistics: Statistics;
  capacity: Capacity | null;
  character: RideCharacter;
  amongRealRides: AmongRealRides;
  /** Its findings take the place of the summary's, which they include. */
  review?: Review;
  study?: Study;
  loads?: StructureLoads;
}

/** Losses are so small that they need more places than the rest. */
const decimalsFor = (key: string): number => (/^drag_|^friction_margin/.test(key) ? 7 : 4);

export function writeJson(json: unknown): string {
  const rounded = (key: string, value: unknown): unknown =>
    typeof value === 'number' ? roundTo(value, decimalsFor(key)) : value;
  return `${JSON.stringify(json, rounded, 2)}\n`;
}

function findingJson(finding: AnyFinding) {
  const { rule, severity, timeS, distanceM, row, seat, sectionId, value, limit, unit } = finding;
  const { message, hint, assumed } = wordFault(finding, UNITS.metric);
  const place = { time_s: timeS, distance_m: distanceM, row, seat, section_id: sectionId };
  return {
    rule,
    severity,
    message,
    ...place,
    value,
    limit,
    unit,
    hint,
    assumed,
    case: finding.caseLabel,
    unreached: finding.isUnreached,
  };
}

const verdictJson = (judged: Judged) => ({
  verdict: verdictOf(judged),
  unjudged: unjudgedOf(judged).map((reason) => UNITS.metric.word(reason)),
});

function statisticsJson(statistics: Statistics) {
  return {
    height_m: statistics.heightM,
    height_range_m: statistics.heightRangeM,
    drops: statistics.drops.map(({ name, startM, heightM, steepestDeg }) => ({
      section: name,
      distance_m: startM,
      height_m: heightM,
      angle_deg: steepestDeg,
    })),
    mean_speed_mps: statistics.meanSpeedMps,
    floater_s: statistics.airtime.floaterS,
    ejector_s: statistics.airtime.ejectorS,
    max_jerk_gps: perAxis(statistics.jerkGps, ({ value }) => value),
    max_roll_rate_dps: statistics.rollRateDps.value,
  };
}

function waitsJson(timetable: Timetable) {
  return waitsToListOf(timetable).map(({ train, block, waitsFor, startS, endS, isOpen }) => ({
    train: train + 1,
    block: timetable.blocks[block].name,
    for_train: typeof waitsFor === 'number' ? waitsFor + 1 : null,
    for_section: typeof waitsFor === 'string' ? waitsFor : null,
    start_s: startS - (timetable.cycle?.startS ?? 0),
    duration_s: isOpen ? null : endS - startS,
  }));
}

function capacityJson(capacity: Capacity) {
  return {
    trains: capacity.trains,
    riders_per_hour: capacity.ridersPerHour,
    interval_s: capacity.intervalS,
    limited_by: capacity.limitedBy,
    limiting_block: capacity.limitingBlock?.name ?? null,
    blocks: capacity.blocks.map(({ name, startM, endM, occupiedS, leastIntervalS }) => ({
      name,
      start_m: startM,
      end_m: endM,
      occupied_s: occupiedS,
      least_interval_s: leastIntervalS,
    })),
    waits: capacity.timetable ? waitsJson(capacity.timetable) : [],
  };
}

function reviewJson({ cases, crests, brakes }: Review) {
  return {
    cases: cases.map(({ reviewCase, ...result }) => ({ case: reviewCase.label, ...result })),
    crests: crests.map(({ name, place, speedMps, isDriven, caseLabel }) => ({
      section: name,
      distance_m: place.distanceM,
      speed_mps: speedMps,
      driven: isDriven,
      case: caseLabel,
    })),
    brakes: brakes.map(({ name, kind, place, entryMps, slowestMps, releaseMps, caseLabel }) => ({
      section: name,
      kind,
      distance_m: place.distanceM,
      entry_speed_mps: entryMps,
      slowest_speed_mps: slowestMps,
      release_speed_mps: releaseMps,
      case: caseLabel,
    })),
  };
}

function structureJson({ massKg, maxWheelLoadN, maxDeflectionM, maxUtilisation }: StructureLoads) {
  return {
    mass_kg: massKg,
    max_wheel_load_kn: maxWheelLoadN / 1000,
    max_deflection_m: maxDeflectionM,
    max_utilisation: maxUtilisation,
  };
}

export function rideJson(summary: Summary, assumptions: string[], extras: SummaryExtras) {
  const { coasterName, several, statistics, review, study, loads } = extras;
  const judged = several ?? review ?? summary;
  const { capacity } = several ?? extras;
  return {
    kind: 'ride' as const,
    coaster: coasterName,
    coasters: several?.names ?? [coasterName],
    ...verdictJson(judged),
    outcome: summary.outcome,
    closed: summary.isClosed,
    length_m: summary.lengthM,
    duration_s: summary.durationS,
    ride_time_s: summary.rideTime.riddenS,
    fails_at_s: summary.outcome === 'completed' ? null : summary.rideTime.endS,
    max_speed_mps: summary.maxSpeedMps,
    airtime_s: summary.airtimeS,
    inversions: summary.inversions,
    g: summary.g,
    ratings: summary.ratings,
    findings: withStudyFindings<AnyFinding>(judged.findings, study).map((finding: AnyFinding) => ({
      ...findingJson(finding),
      coaster: finding.coasterName ?? coasterName,
    })),
    assumptions,
    statistics: statisticsJson(statistics),
    capacity: capacity && capacityJson(capacity),
    races: (several?.races ?? []).map(raceJson),
    ...characterJson(extras.character, extras.amongRealRides),
    review: review && reviewJson(review),
    structure: loads && structureJson(loads),
    articles: study && studyJson(study),
  };
}

/** How a phone's readings became forces on the rider. */
function setUpJson({ source, axes, kept, doubts }: OpenedRecording) {
  return {
    source,
    axes: { up: axes.up.toArray(), forward: axes.forward.toArray() },
    kept_s: { from: kept.startS, to: kept.endS },
    doubts,
  };
}

export function recordingJson(
  { summary, intensity, character, amongRealRides }: RecordingReport,
  opened: OpenedRecording,
) {
  return {
    kind: 'recording' as const,
    ...verdictJson(summary),
    duration_s: summary.durationS,
    airtime_s: summary.airtimeS,
    g: summary.g,
    ratings: { intensity: intensity.total },
    findings: summary.findings.map(findingJson),
    assumptions: opened.assumptions,
    ...setUpJson(opened),
    ...characterJson(character, amongRealRides),
  };
}
