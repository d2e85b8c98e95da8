// A report to read or print on A4: one file, with its plots drawn in it.

import type { AnyFinding, ForceEnvelope, RecordingReport, Report, Review } from '../../analysis';
import {
  adviceIn,
  type Details,
  describeFiguresEnd,
  describeOutcome,
  describeSeat,
  detailsOf,
  type Judged,
  LIMITS_SOURCE,
  unjudgedOf,
  verdictOf,
  WITHIN_LIMITS,
  withGaps,
  withoutLag,
} from '../../analysis';
import { sentences, UNITS, type Units } from '../../core';
import { AXES, type Forces } from '../../dynamics';
import { fixed } from '../../formats';
import type { StructureLoads } from '../../structure';
import { type Study, withStudyFindings } from '../../studies';
import { describeCoaster, type SeveralCoasters } from '../shown/coasters';
import { describeVerdict } from '../shown/findingText';
import { ADVICE_METHOD, RECORDED_ADVICE_METHOD } from '../shown/realRidePlots';
import { headlineFigures } from '../shown/rideTables';
import { AXIS_LABELS } from '../shown/shownColumns';
import { articleSection } from './articleSection';
import { boatSection } from './boatSection';
import { COLOURS } from './chart';
import { limitsSection, type TimeMarks, type TimeSeries, timePlot } from './forcePlots';
import { planPlot, profilePlot } from './layoutPlots';
import { html, type Markup, note, section, tiles } from './markup';
import { page } from './page';
import { raceSections } from './raceSection';
import { realRidesSections } from './realRidesSection';
import { routeSection } from './routeSection';
import { structureSections } from './structureSection';
import {
  capacitySection,
  dropsSection,
  findingsSection,
  ratingsSection,
  reviewSections,
  rowsSection,
  sectionsSection,
} from './tables';
import { timeChartSection } from './timeChartSection';

const CAVEAT = note(`${LIMITS_SOURCE} This report is a design aid, and certifies nothing.`);

function verdictBanner(judged: Judged, units: Units): Markup {
  const verdict = verdictOf(judged);
  const reasons = verdict === 'pass' ? [WITHIN_LIMITS] : unjudgedOf(judged);
  return html`<p class="verdict ${verdict}">${units.word(sentences(`${describeVerdict(judged)}.`, ...reasons))}</p>`;
}

function forceSeries(filtered: Forces, intensity: Float64Array, envelope?: ForceEnvelope): TimeSeries[] {
  const forces = AXES.map((axis) => ({
    caption: `${AXIS_LABELS[axis]}, g`,
    colour: COLOURS[axis],
    values: withoutLag(filtered[axis]),
    spread: envelope && { min: withoutLag(envelope[axis].min), max: withoutLag(envelope[axis].max) },
  }));
  return [...forces, { caption: 'Running intensity', colour: COLOURS.plain, values: intensity }];
}

function rideAgainstTime(report: Report, { sections, spread }: Details, units: Units): Markup {
  const speed = units.of('m/s');
  const entries = sections.flatMap(({ number, figures }) => (figures ? { number, startS: figures.entryS } : []));
  // A review's other cases run to their own clocks.
  const marks: TimeMarks = { sections: entries.sort((a, b) => a.startS - b.startS), findings: report.summary.findings };
  const series: TimeSeries[] = [
    {
      caption: `Speed, ${speed.symbol}`,
      colour: COLOURS.plain,
      values: report.run.speedMps.map((speedMps) => speedMps * speed.factor),
    },
    ...forceSeries(report.filtered, report.intensity, spread.filtered.envelope),
  ];
  return section(
    'The ride, against time in seconds',
    note(
      'Forces are filtered at 5 Hz. The line is the reported seat, and the band takes in every seat. ' +
        'Numbers are sections, and red dots are findings.',
    ),
    series.map((one) => timePlot(one, marks)),
  );
}

export interface HtmlExtras {
  review?: Review;
  several?: SeveralCoasters;
  study?: Study;
  loads?: StructureLoads;
  assumptions?: readonly string[];
  units?: Units;
}

const assumptionsSection = (assumptions: readonly string[]): Markup | false =>
  assumptions.length > 0 && section('Assumed', assumptions.map(note));

export function writeReportHtml(name: string, report: Report, extras: HtmlExtras = {}): string {
  const { review, several, study, loads, assumptions = [], units = UNITS.metric } = extras;
  const details = detailsOf(report);
  const { intensity, excitement, nausea } = details.ratings;
  const judged = several ?? review ?? report.summary;
  const all = withStudyFindings<AnyFinding>(judged.findings, study);
  // Only its own can be marked on its track. They are listed first, so that they keep their letters.
  const isOwn = ({ coasterName }: AnyFinding): boolean => [undefined, several?.described].includes(coasterName);
  const own = all.filter(isOwn);
  const findings = [...own, ...all.filter((finding) => !isOwn(finding))];
  const { capacity } = several ?? details;
  const figuresEnd = describeFiguresEnd(report.summary);
  return page(
    several ? `${name}: ${several.described}` : name,
    `${describeOutcome(report.summary)}. Figures are for ${describeSeat(report)}; limits, for every seat.`,
    [
      verdictBanner({ findings, unjudged: judged.unjudged }, units),
      several && note(describeCoaster(several)),
      !review && note('This is the ride as designed. Other loads and frictions were not tried.'),
      tiles(headlineFigures(details.statistics, units)),
      figuresEnd !== null && note(figuresEnd),
      planPlot(report, own, units),
      profilePlot(report, own, units),
      findingsSection(findings, units),
      routeSection(report.track),
      several?.races.map((race) => raceSections(race, units)),
      ratingsSection({ Excitement: excitement, Intensity: intensity, Nausea: nausea }),
      realRidesSections(details.amongRealRides, { items: adviceIn(details.character), method: ADVICE_METHOD }, units),
      rideAgainstTime(report, details, units),
      rowsSection(details.spread.filtered),
      limitsSection(details.limits, report.filtered),
      sectionsSection(details.sections, units),
      dropsSection(details.statistics.drops, units),
      boatSection(report, units),
      capacity && capacitySection(capacity, units),
      details.signalling.charted && timeChartSection(details.signalling.charted, units),
      review && reviewSections(review, units),
      loads && structureSections(report, loads, units),
      study && articleSection(report, study, units),
      assumptionsSection(assumptions),
      CAVEAT,
    ],
  );
}

export function writeRecordingHtml(name: string, report: RecordingReport, assumptions: readonly string[] = []): string {
  const { summary, filtered, intensity } = report;
  const { findings } = summary;
  const ranges = AXES.map((axis) => [
    AXIS_LABELS[axis],
    `${fixed(summary.g[axis].min, 1)} to ${fixed(summary.g[axis].max, 1)} g`,
  ]);
  const plots = forceSeries(filtered, intensity.running).map((series) =>
    timePlot({ ...series, values: withGaps(series.values, report.isInGap) }, { sections: [], findings }),
  );
  const advice = { items: adviceIn(report.character), method: RECORDED_ADVICE_METHOD };
  return page(name, 'A recording, filtered at 5 Hz.', [
    verdictBanner(summary, UNITS.metric),
    tiles({
      Duration: `${fixed(summary.durationS, 0)} s`,
      Airtime: `${fixed(summary.airtimeS, 1)} s`,
      ...Object.fromEntries(ranges),
    }),
    findingsSection(findings),
    section('The ride, against time in seconds', plots),
    ratingsSection({ Intensity: intensity }),
    realRidesSections(report.amongRealRides, advice, UNITS.metric),
    limitsSection(report.limits, filtered),
    assumptionsSection(assumptions),
    CAVEAT,
  ]);
}
