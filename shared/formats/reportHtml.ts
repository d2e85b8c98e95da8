// A report to read or print on A4: one file, with its plots drawn in it.
import { capacityOf } from '../analysis/capacity';
import { type Details, detailsOf } from '../analysis/details';
import { type AnyFinding, isError } from '../analysis/finding';
import { LIMITS_EDITION } from '../analysis/limits/riderLimits';
import { WITHIN_LIMITS } from '../analysis/limits/wording';
import { describeOutcome, describeSeat } from '../analysis/outcomes';
import type { RecordingReport } from '../analysis/recording';
import type { Report } from '../analysis/report';
import type { Review } from '../analysis/review/review';
import type { ForceEnvelope } from '../analysis/seats';
import { counted } from '../errors';
import { AXES, type Forces } from '../ride/seatForces';
import { describeSpeed, KMH_PER_MPS } from '../units';
import { fixed } from './csv';
import { AXIS_LABELS, COLOURS } from './html/chart';
import { limitsSection, type TimeMarks, type TimeSeries, timePlot } from './html/forcePlots';
import { planPlot, profilePlot } from './html/layoutPlots';
import { html, type Markup, note, section, tiles } from './html/markup';
import { page } from './html/page';
import {
  capacitySection,
  dropsSection,
  findingsSection,
  ratingsSection,
  reviewSections,
  rowsSection,
  sectionsSection,
} from './html/tables';

const CAVEAT = note(
  `Limits follow ${LIMITS_EDITION.standard}, editions ${LIMITS_EDITION.editions}, as publicly reported; the standard itself was not consulted. This report is a design aid, and certifies nothing.`,
);

function verdictOn(findings: readonly AnyFinding[]): Markup {
  if (findings.length === 0) return html`<p class="verdict good">No findings. ${WITHIN_LIMITS}</p>`;
  const errors = findings.filter(isError).length;
  const counts = `${counted(errors, 'error')} and ${counted(findings.length - errors, 'warning')}.`;
  return html`<p class="verdict ${errors > 0 ? 'error' : 'warning'}">${counts}</p>`;
}

function forceSeries(filtered: Forces, intensity: Float64Array, envelope?: ForceEnvelope): TimeSeries[] {
  const forces = AXES.map((axis) => ({
    caption: `${AXIS_LABELS[axis]}, g`,
    colour: COLOURS[axis],
    values: filtered[axis],
    spread: envelope?.[axis],
  }));
  return [...forces, { caption: 'Running intensity', colour: COLOURS.plain, values: intensity }];
}

function headlineFigures({ statistics }: Details): Markup {
  const { drops, airtime, jerkGps } = statistics;
  const [longest] = drops.toSorted((a, b) => b.heightM - a.heightM);
  return tiles({
    Length: `${fixed(statistics.lengthM, 0)} m`,
    Height: `${fixed(statistics.heightM, 1)} m`,
    'Longest drop': longest ? `${fixed(longest.heightM, 0)} m at ${fixed(longest.steepestDeg, 0)}°` : 'None',
    'Top speed': describeSpeed(statistics.topSpeedMps.value),
    'Ride time': `${fixed(statistics.rideS, 0)} s`,
    Inversions: statistics.inversions,
    'Floater airtime': `${fixed(airtime.floaterS, 1)} s`,
    'Ejector airtime': `${fixed(airtime.ejectorS, 1)} s`,
    'Highest jerk': `${fixed(Math.max(...AXES.map((axis) => jerkGps[axis].value)), 1)} g/s`,
    'Fastest roll': `${fixed(statistics.rollRateDps.value, 0)}°/s`,
  });
}

function rideAgainstTime(report: Report, { sections, spread }: Details): Markup {
  const entries = sections.flatMap(({ figures }, index) =>
    figures ? { number: index + 1, startS: figures.entryS } : [],
  );
  // A review's other cases run to their own clocks.
  const marks: TimeMarks = { sections: entries.sort((a, b) => a.startS - b.startS), findings: report.summary.findings };
  const series: TimeSeries[] = [
    {
      caption: 'Speed, km/h',
      colour: COLOURS.plain,
      values: report.run.speedMps.map((speedMps) => speedMps * KMH_PER_MPS),
    },
    ...forceSeries(report.filtered, report.intensity, spread.filtered.envelope),
  ];
  return section(
    'The ride, against time in seconds',
    note(
      'Forces are filtered at 5 Hz. The line is the reported seat, and the band takes in every seat. Numbers are sections.',
    ),
    series.map((one) => timePlot(one, marks)),
  );
}

export interface HtmlExtras {
  review?: Review;
  assumptions?: readonly string[];
}

const assumptionsSection = (assumptions: readonly string[]): Markup | false =>
  assumptions.length > 0 && section('Assumed', assumptions.map(note));

export function writeReportHtml(name: string, report: Report, { review, assumptions = [] }: HtmlExtras = {}): string {
  const details = detailsOf(report);
  const { intensity, excitement, nausea } = details.ratings;
  const { findings } = review ?? report.summary;
  const capacity = review ? review.capacity : capacityOf(report);
  return page(
    name,
    `${describeOutcome(report.summary)}. Figures are for ${describeSeat(report)}; limits, for every seat.`,
    [
      verdictOn(findings),
      headlineFigures(details),
      planPlot(report, findings),
      profilePlot(report, findings),
      findingsSection(findings),
      ratingsSection({ Excitement: excitement, Intensity: intensity, Nausea: nausea }),
      rideAgainstTime(report, details),
      rowsSection(details.spread.filtered),
      limitsSection(details.limits, report.filtered),
      sectionsSection(details.sections),
      dropsSection(details.statistics.drops),
      capacity && capacitySection(capacity),
      review && reviewSections(review),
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
  const plots = forceSeries(filtered, intensity.running).map((series) => timePlot(series, { sections: [], findings }));
  return page(name, 'A recording, filtered at 5 Hz.', [
    verdictOn(findings),
    tiles({
      Duration: `${fixed(summary.durationS, 0)} s`,
      Airtime: `${fixed(summary.airtimeS, 1)} s`,
      ...Object.fromEntries(ranges),
    }),
    findingsSection(findings),
    section('The ride, against time in seconds', plots),
    ratingsSection({ Intensity: intensity }),
    limitsSection(report.limits, filtered),
    assumptionsSection(assumptions),
    CAVEAT,
  ]);
}
