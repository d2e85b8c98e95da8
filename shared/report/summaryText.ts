// Short summaries in plain text, as the command line prints them.

import type { AnyFinding, Race, RecordingReport, Report, Review, Summary } from '../analysis';
import {
  bandOf,
  describeFiguresEnd,
  describeOutcome,
  describeSeat,
  isCollision,
  type Judged,
  unjudgedOf,
  verdictOf,
  WITHIN_LIMITS,
  wordFault,
} from '../analysis';
import type { Extremes } from '../core';
import { counted, printable, UNITS } from '../core';
import { AXES, TRAIN_FIELDS } from '../dynamics';
import { fixed } from '../formats';
import { billOf, type StructureLoads } from '../structure';
import type { Study } from '../studies';
import { ARTICLES_CAVEAT, MATCHES, NEVER_LOOSE } from '../studies';
import type { Compared } from './comparisonReport';
import { describeArticle, studyFigures } from './shown/articleTables';
import { describeUnloaded, STRUCTURE_CAVEAT } from './shown/billTables';
import { describeCoaster, type SeveralCoasters } from './shown/coasters';
import { describeVerdict, describeWhere } from './shown/findingText';
import {
  describeLead,
  describeLoads,
  describePlaces,
  describeResult,
  gapDecimals,
  raceTitle,
} from './shown/raceTables';
import { AXIS_LABELS } from './shown/shownColumns';
import { structureFigures } from './shown/structureTables';

const LABEL_WIDTH = 14;

const range = ({ min, max }: Extremes): string => `${fixed(min, 2)} to ${fixed(max, 2)} g`;
const percent = (share: number): string => `${fixed(100 * share, 0)}%`;
const rating = (value: number): string => `${value.toFixed(1)} (${bandOf(value).toLowerCase()})`;

function forceRanges(g: Summary['g']): Record<string, string> {
  return { Vertical: range(g.vertical), Lateral: range(g.lateral), Longitudinal: range(g.longitudinal) };
}

export const describeOmission = (omission: string): string => `Not carried over: ${omission}`;

function findingLine(finding: AnyFinding): string {
  const { severity, coasterName, caseLabel } = finding;
  const { message, hint, assumed } = wordFault(finding, UNITS.metric);
  const source = [severity, coasterName && printable(coasterName), caseLabel].filter(Boolean).join(': ');
  return `${source}: ${message} ${assumed ? `${assumed} ` : ''}${hint}`;
}

/** Findings that would read the same are told apart by their places. */
function findingLines(findings: AnyFinding[]): string[] {
  return findings
    .map(findingLine)
    .map((line, index, lines) =>
      lines.indexOf(line) === lines.lastIndexOf(line)
        ? line
        : `${line} (${describeWhere(findings[index], UNITS.metric)})`,
    );
}

export interface JudgedRide extends Judged {
  findings: AnyFinding[];
}

export const faultLines = (judged: JudgedRide): string[] => [
  ...findingLines(judged.findings),
  ...unjudgedOf(judged).map((reason) => `unjudged: ${UNITS.metric.word(reason)}`),
];

function textOf(title: string, figures: Record<string, string>, notes: string[], judged?: JudgedRide): string {
  const shown = { ...(judged && { Verdict: describeVerdict(judged) }), ...figures };
  const lines = [
    printable(title),
    ...Object.entries(shown).map(([label, value]) => `  ${label.padEnd(LABEL_WIDTH)}${value}`),
    ...notes,
    ...(judged ? faultLines(judged) : []),
    ...(judged && verdictOf(judged) === 'pass' ? [WITHIN_LIMITS] : []),
  ];
  return `${lines.join('\n')}\n`;
}

function raceText(race: Race): string {
  const units = UNITS.metric;
  const lines = race.heats.flatMap((heat) => [
    `  ${describeLoads(race, heat)}: ${describeResult(race, heat)}.`,
    ...(heat.lead.length > 0 ? [`    ${describeLead(race, heat, units)}`] : []),
    ...heat.nearMisses.map((nearMiss) => {
      const { kind, timeS, gapM, closingMps } = nearMiss;
      const [what, gap] = isCollision(nearMiss)
        ? ['Collision', '']
        : ['Near miss', `${fixed(gapM, gapDecimals(gapM))} m apart, `];
      const figures = `${gap}closing at ${fixed(closingMps, 1)} m/s`;
      const places = describePlaces(race, nearMiss, units).join('; ');
      return `    ${what} at ${fixed(timeS, 1)} s, ${kind}: ${figures} (${places})`;
    }),
  ]);
  return `${[`Race: ${raceTitle(race)}`, ...lines].join('\n')}\n`;
}

export function summaryText(name: string, report: Report, review?: Review, several?: SeveralCoasters): string {
  const { summary } = report;
  const { capacity } = several ?? report.circulation;
  const figures = {
    Length: `${summary.lengthM.toFixed(0)} m`,
    'Ride time': `${summary.rideTime.riddenS.toFixed(1)} s`,
    'Top speed': `${summary.maxSpeedMps.toFixed(1)} m/s (${UNITS.metric.format(summary.maxSpeedMps, 'm/s')})`,
    Airtime: `${summary.airtimeS.toFixed(1)} s`,
    Inversions: `${summary.inversions}`,
    ...forceRanges(summary.g),
    Intensity: rating(summary.ratings.intensity),
    Excitement: rating(summary.ratings.excitement),
    Nausea: rating(summary.ratings.nausea),
    ...(capacity && {
      Capacity: `${capacity.ridersPerHour.toFixed(0)} riders an hour, ${counted(capacity.trains, 'train')}`,
    }),
  };
  const notes = [`Forces are for ${describeSeat(report)}, filtered at 5 Hz. Ratings are heuristics.`];
  if (several) notes.unshift(printable(describeCoaster(several)));
  const figuresEnd = describeFiguresEnd(summary);
  if (figuresEnd) notes.push(figuresEnd);
  if (report.sensor) notes.push('Limits are checked for the seats, not for the sensor.');
  if (review)
    notes.push(`The review tried ${review.cases.length} cases, and has ${counted(review.findings.length, 'finding')}.`);
  const title = `${name}${several ? `, ${several.described}` : ''}: ${describeOutcome(summary).toLowerCase()}`;
  return textOf(title, figures, notes, several ?? review ?? summary) + (several?.races ?? []).map(raceText).join('');
}

export function recordingText(name: string, { summary, intensity }: RecordingReport, doubts: string[] = []): string {
  const figures = {
    Duration: `${summary.durationS.toFixed(1)} s`,
    Airtime: `${summary.airtimeS.toFixed(1)} s`,
    ...forceRanges(summary.g),
    Intensity: rating(intensity.total),
  };
  const notes = [
    'Forces are filtered at 5 Hz. Intensity is a heuristic.',
    ...doubts.filter((doubt) => !summary.unjudged.includes(doubt)),
  ];
  return textOf(`${name}: a recording`, figures, notes, summary);
}

function fitText({ fitted, report: { train } }: Compared): string {
  if (!fitted) return '';
  if (!fitted.fit) return `No fit. ${fitted.reason}\n`;
  const { friction, frictionModel, dragPerM, margins, row, refitted, doubts } = fitted.fit;
  const [model, designs] = [frictionModel, train.frictionModel].map((name) =>
    TRAIN_FIELDS.frictionModel.options[name].toLowerCase(),
  );
  const figures = {
    Model: model === designs ? `${model}, as in the design` : `${model}, where the design has ${designs}`,
    Friction: `${fixed(friction, 4)} ± ${fixed(margins.friction, 4)}, where the design has ${fixed(train.friction, 4)}`,
    'Air drag': `${fixed(dragPerM, 6)} ± ${fixed(margins.dragPerM, 6)} 1/m, where the design has ${fixed(train.dragPerM, 6)}`,
    Row: `${row}`,
    Agreement: percent(refitted.agreement),
  };
  return textOf(doubts.length > 0 ? 'Best fit, which is uncertain' : 'Best fit', figures, doubts);
}

export function studyText(study: Study): string {
  const title = `Loose articles: ${describeArticle(study.settings, UNITS.metric).toLowerCase()}`;
  const notes = [study.trials.length > 0 ? ARTICLES_CAVEAT : NEVER_LOOSE, ...study.findings.map(findingLine)];
  return textOf(title, studyFigures(study, UNITS.metric), notes);
}

export function structureText(loads: StructureLoads): string {
  const units = UNITS.metric;
  const [mass, wheelLoad, deflection, utilisation] = Object.values(structureFigures(loads, units));
  const { footers } = billOf(loads);
  const figures = {
    Mass: `${mass} of track and supports`,
    Footers: `${footers.count}, with uplift on ${footers.lifted}`,
    'Wheel load': `at most ${wheelLoad}`,
    Deflection: `at most ${deflection}`,
    Utilisation: `at most ${utilisation}`,
  };
  const unloaded = describeUnloaded(loads, units);
  return textOf('Structure, under its own weight, a full train and wind', figures, [
    ...(unloaded ? [unloaded] : []),
    STRUCTURE_CAVEAT,
  ]);
}

export function comparisonText(title: string, compared: Compared): string {
  const { match, agreement, differences, coastingS, drivenS, doubts } = compared.comparison;
  const times = ({ recorded, simulated }: typeof coastingS): string =>
    `${fixed(recorded, 1)} s recorded, ${fixed(simulated, 1)} s simulated`;
  const byAxis = AXES.map((axis) => {
    const { rmsG, largestG, largestAtS } = differences[axis];
    return [
      AXIS_LABELS[axis],
      `${fixed(rmsG, 2)} g apart (RMS), and ${fixed(largestG, 2)} g at ${fixed(largestAtS, 1)} s`,
    ];
  });
  const figures = {
    Agreement: percent(agreement),
    ...Object.fromEntries(byAxis),
    Coasting: times(coastingS),
    'On devices': times(drivenS),
  };
  const notes = [
    `${MATCHES[match].note} Forces are for ${describeSeat(compared.report)}, filtered at 5 Hz.`,
    ...doubts,
  ];
  return textOf(`${title}: ${MATCHES[match].title.toLowerCase()}`, figures, notes) + fitText(compared);
}
