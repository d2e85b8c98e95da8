// Design → track → run → report, and the same for a recording, with everything that can be written of the result.
import {
  type AnyFinding,
  characterOf,
  judgeRecording,
  type Report,
  type RideOptions,
  review,
  reviewSubjectOf,
  rideAmongRealRides,
  rideTrack,
  statisticsOf,
  structureOf,
} from '../analysis';
import { InputError, type Units } from '../core';
import { articleSettingsOf, coasterNameOf, type Design, typicalArticle } from '../design';
import type { ColumnValues, CsvDialect, OpenedFile, OpenedRecording } from '../formats';
import {
  describeOmission,
  isOfStructure,
  type JudgedRide,
  recordingColumnValues,
  recordingJson,
  recordingText,
  recordingWritersOf,
  reportWritersOf,
  rideColumnValues,
  rideJson,
  structureText,
  studyText,
  summaryText,
  type WrittenReport,
} from '../report';
import type { StructureLoads } from '../structure';
import { DropSite, loadRapier, type Study, studyArticles, withStudyFindings } from '../studies';
import { type AnalysisChoices, rideOptionsOf } from './choices';
import { coasterNamesOf, needsLoads, pickCoaster, severalCoastersOf } from './coasters';
import { inMetricWords } from './open';

interface WriteOptions {
  dialect?: CsvDialect;
  /** Of the HTML report. A CSV is always metric. */
  units?: Units;
}

/** Each method works out its result only when it is called. */
export interface Analysed<Summary = object> extends JudgedRide {
  /** For `analyze --json`, before its numbers are rounded. */
  summary(): Summary;
  /** A few lines for a terminal. */
  text(): string;
  /** The columns of the `seat` report, unrounded. */
  columns(): ColumnValues;
  write(kind: WrittenReport, options?: WriteOptions): string;
}

export type AnalysedDesign = Analysed<ReturnType<typeof rideJson> & { omissions: string[] }>;
export type AnalysedRecording = Analysed<ReturnType<typeof recordingJson>>;

interface Extras extends Partial<Pick<OpenedFile, 'assumptions' | 'omissions'>> {
  /** Also rides the review's other cases, whose findings then count in the verdict. */
  review?: boolean;
  /** Also gives the structure's figures, and counts its loads in the verdict. */
  structure?: boolean;
  /** Gives the study of loose articles, whose findings are then listed too. */
  study?: (report: Report) => Study;
  /** In the order of the file, if another has been brought to the front. */
  coasterNames?: string[];
}

/** Figures are for the first coaster. The findings and the verdict are for all. */
export function analyseDesign(design: Design, options: RideOptions, extras: Extras = {}): AnalysedDesign {
  const subject = reviewSubjectOf(design.tracks[0], options);
  const checksLoads = !extras.review && needsLoads(subject.design, extras);
  const report = rideTrack(subject.design, subject.track, subject.problem, { ...options, checksLoads });
  const reviewed = extras.review ? review({ ...subject, report }) : undefined;
  const study = extras.study?.(report);
  const { coasterNames = coasterNamesOf(design) } = extras;
  const several =
    coasterNames.length > 1
      ? severalCoastersOf(design, coasterNames, options, { report, review: reviewed, structure: extras.structure })
      : undefined;
  const [assumptions, omissions] = [extras.assumptions, extras.omissions].map(inMetricWords);
  const notes = [...assumptions, ...omissions.map(describeOmission)];
  const loadsIfAsked = (): StructureLoads | undefined => (extras.structure ? structureOf(report).loads : undefined);
  return {
    // These are getters since checking every seat takes time, and a table of forces does not need it.
    get findings() {
      return withStudyFindings<AnyFinding>((several ?? reviewed ?? report.summary).findings, study);
    },
    get unjudged() {
      return (several ?? reviewed ?? report.summary).unjudged;
    },
    summary() {
      const character = characterOf(report);
      const figures = {
        coasterName: coasterNameOf(design),
        several,
        statistics: statisticsOf(report),
        capacity: report.circulation.capacity,
        character,
        loads: loadsIfAsked(),
        amongRealRides: rideAmongRealRides(report, character),
      };
      return { ...rideJson(report.summary, assumptions, { ...figures, review: reviewed, study }), omissions };
    },
    text() {
      const loads = loadsIfAsked();
      const parts = [
        summaryText(design.name, report, reviewed, several),
        loads && structureText(loads),
        study && studyText(study),
      ];
      return parts.join('');
    },
    columns: () => rideColumnValues(report),
    write: (kind, writeOptions) =>
      reportWritersOf(design.name, report, {
        ...writeOptions,
        review: reviewed,
        several,
        study,
        assumptions: notes,
        hasStructure: extras.structure || extras.review,
      })[kind](),
  };
}

/** Loads the physics of free bodies first, if the choices ask for loose articles. */
export async function analyseOpened(
  opened: Pick<OpenedFile, 'design'> & Partial<OpenedFile>,
  choices: AnalysisChoices,
): Promise<AnalysedDesign> {
  const { assumptions, omissions } = opened;
  const design = pickCoaster(opened.design, choices.coaster);
  const { article, articles = article !== undefined } = choices;
  if (articles) await loadRapier();
  const settings = { ...articleSettingsOf(design), ...(article && typicalArticle(article)) };
  const study = articles ? (report: Report): Study => studyArticles(new DropSite(report), settings) : undefined;
  return analyseDesign(design, rideOptionsOf(design, choices), {
    review: choices.review,
    structure: choices.structure,
    study,
    assumptions,
    omissions,
    coasterNames: coasterNamesOf(opened.design),
  });
}

function lacks(what: string): never {
  throw new InputError(`this is a recording, and has no ${what}`);
}

const NO_TRACK = 'track to drop articles from';
const NO_STRUCTURE = 'track, supports or wheels whose loads could be worked out';

export function analyseRecorded(
  opened: OpenedRecording,
  name: string,
  choices: Pick<AnalysisChoices, 'restraint' | 'articles' | 'article' | 'structure'>,
): AnalysedRecording {
  if (choices.articles || choices.article) lacks(NO_TRACK);
  if (choices.structure) lacks(NO_STRUCTURE);
  const report = judgeRecording(opened.recording, choices.restraint);
  return {
    findings: report.summary.findings,
    unjudged: report.summary.unjudged,
    summary: () => recordingJson(report, opened),
    text: () => recordingText(name, report, opened.doubts),
    columns: () => recordingColumnValues(report),
    write(kind, { dialect } = {}) {
      if (kind === 'sections') return lacks('sections to list');
      if (kind === 'articles') return lacks(NO_TRACK);
      if (isOfStructure(kind)) return lacks(NO_STRUCTURE);
      // A recording is of one seat.
      return recordingWritersOf(name, report, opened.assumptions, dialect)[kind === 'allSeats' ? 'seat' : kind]();
    },
  };
}
