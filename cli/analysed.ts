// One file, analysed: a ride or a recording behind the same face.

import { basename } from 'node:path';
import { readLimited } from '../disk/files';
import type { Restraint } from '../shared/analysis';
import { type RideOptions, review, reviewSubjectOf, rideTrack, statisticsOf } from '../shared/analysis';
import { type ArticleKind, articleSettingsOf, instrumentsOf, sensorNamed, typicalArticle } from '../shared/design';
import type { CsvDialect } from '../shared/formats';
import { contentsOf, kindOf, type OpenedFile, openFile } from '../shared/formats';
import { reportWritersOf, rideJson, type SummaryExtras } from '../shared/report';
import { DropSite, loadRapier, studyArticles, withStudyFindings } from '../shared/studies';
import { analyseRecordingFile } from './analysedRecording';
import { adviceOn, notesOf, omissionLine, progressOf } from './importNotes';
import { answersIn, operationOverrides, type RideFlags, trainOverrides } from './options';
import type { ReportName } from './output/reportFiles';
import type { RecordingFlags } from './recordingOptions';
import { type JudgedRide, studyText, summaryText } from './summaryText';

export interface AnalysisFlags extends RideFlags, RecordingFlags {
  review?: boolean;
  articles?: boolean;
  article?: ArticleKind;
  allSeats?: boolean;
  dialect?: CsvDialect;
  restraint?: Restraint;
}

/** Only what is asked for is worked out. */
export interface Analysed extends JudgedRide {
  assumptions: string[];
  /** What could not be carried over from another program's file. */
  omissions?: string[];
  conversions?: string[];
  advice?: string[];
  reports: Record<ReportName, () => string>;
  json(): object;
  text(): string;
}

function analysedRide(opened: OpenedFile, flags: AnalysisFlags): Analysed {
  const { design } = opened;
  const { assumptions, omissions, conversions } = notesOf(opened);
  const { dialect, row, seat } = flags;
  const [trackDesign] = design.tracks;
  const overrides = { train: trainOverrides(flags), operation: operationOverrides(flags) };
  const { sensors } = instrumentsOf(design);
  const sensor = flags.sensor === undefined ? undefined : sensorNamed(design, flags.sensor);
  const options: RideOptions = { ...overrides, speedMps: flags.speed, row, seat, site: design.site, sensors, sensor };
  const subject = reviewSubjectOf(trackDesign, options);
  const report = rideTrack(trackDesign, subject.track, subject.problem, options);
  const reviewed = flags.review ? review({ ...subject, report }) : undefined;
  const settings = { ...articleSettingsOf(design), ...(flags.article && typicalArticle(flags.article)) };
  const study = flags.articles ? studyArticles(new DropSite(report), settings) : undefined;
  const findings = withStudyFindings((reviewed ?? report.summary).findings, study);
  const notes = [...assumptions, ...omissions.map(omissionLine)];
  const writers = reportWritersOf(design.name, report, { dialect, review: reviewed, study, assumptions: notes });
  const extras = (): SummaryExtras => ({
    statistics: statisticsOf(report),
    capacity: report.circulation.capacity,
    review: reviewed,
    study,
  });
  return {
    assumptions,
    omissions,
    conversions,
    advice: adviceOn(opened, flags),
    findings,
    unjudged: (reviewed ?? report.summary).unjudged,
    reports: { ...writers, landings: writers.articles, csv: flags.allSeats ? writers.allSeats : writers.seat },
    json: () => ({ ...rideJson(report.summary, assumptions, extras()), omissions }),
    text: () => summaryText(design.name, report, reviewed) + (study ? studyText(study) : ''),
  };
}

export async function analyseFile(path: string, flags: AnalysisFlags): Promise<Analysed> {
  const [contents, name] = [await contentsOf(await readLimited(path)), basename(path)];
  const kind = kindOf(contents, name);
  // Three bare columns could be either, and options that map columns say which.
  const isMapped = [flags.timeColumn, flags.forceColumns, flags.sampleRate].some((flag) => flag !== undefined);
  if (kind === 'recording' || (isMapped && (kind === 'points' || kind === null)))
    return analyseRecordingFile(contents, name, flags);
  if (flags.articles) await loadRapier();
  const ride = { infersNothing: flags.speed !== undefined, startSpeedMps: flags.speed, train: trainOverrides(flags) };
  return analysedRide(openFile(contents, name, { ...answersIn(flags), ...ride, onProgress: progressOf(name) }), flags);
}
