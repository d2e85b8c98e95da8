// A recording laid over a design's simulated ride.
import { judgeRecording, restraintOf, rideDesign } from '../analysis';
import { IGNORE_PROGRESS, type OnProgress } from '../core';
import type { Design } from '../design';
import type { CsvDialect, OpenedRecording } from '../formats';
import { type Compared, comparisonJson, comparisonText, recordingJson, writeComparisonCsv } from '../report';
import { comparisonOf, type FitSubject, fitLosses } from '../studies';
import { type RecordingChoices, type RideChoices, rideOptionsOf } from './choices';
import { pickCoaster } from './coasters';
import { recordingIn, type Source } from './open';

export interface Overlay {
  recording: OpenedRecording;
  csv(dialect?: CsvDialect): string;
  /** Searching for the losses that explain the recording best takes many rides, so it is done only if `fits`. */
  conclude(fits: boolean): { summary(): ReturnType<typeof comparisonJson>; text(title: string): string };
}

/** One of the design's coasters, ridden as the choices say. */
export function rideToCompare(whole: Design, choices: RideChoices): FitSubject {
  const design = pickCoaster(whole, choices.coaster);
  const options = rideOptionsOf(design, choices);
  return { design: design.tracks[0], options, report: rideDesign(design.tracks[0], options) };
}

/** Unless the choices say how the rider sat, it was as in the design's train. */
export function overlayOf(
  subject: FitSubject,
  source: Source,
  choices: RecordingChoices,
  onProgress: OnProgress = IGNORE_PROGRESS,
): Overlay {
  const { report } = subject;
  const opened = recordingIn(source, { ...choices, seating: choices.seating ?? report.train.seating }, onProgress);
  const analysed = judgeRecording(opened.recording, restraintOf(report.train));
  const recorded = { filtered: analysed.filtered, blindSpots: opened.blindSpots };
  const comparison = comparisonOf(recorded, report);
  return {
    recording: opened,
    csv: (dialect) => writeComparisonCsv(comparison, report, dialect),
    conclude(fits) {
      const compared: Compared = {
        report,
        comparison,
        fitted: fits ? fitLosses(recorded, subject, onProgress) : undefined,
      };
      return {
        summary: () => comparisonJson(compared, recordingJson(analysed, opened)),
        text: (title) => comparisonText(title, compared),
      };
    },
  };
}
