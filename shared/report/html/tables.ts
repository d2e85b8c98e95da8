// The report's tables.

import type { AnyFinding, Capacity, Drop, ExplainedRating, Review, SectionRow, Spread } from '../../analysis';
import { RATINGS_CAVEAT, wordFault } from '../../analysis';
import { roundedToAddUp, UNITS, type Units } from '../../core';
import { fixed } from '../../formats';
import { blockColumns, CAPACITY_CAVEAT, capacityAdvice, capacityFigures, capacityTitle } from '../shown/capacityTables';
import { describeMeasure, describeRider, describeWhere } from '../shown/findingText';
import { brakeColumns, caseColumns, crestColumns } from '../shown/reviewTables';
import { dropColumns, POINTS_LEGEND, rowColumns, rowsOf, sectionColumns } from '../shown/rideTables';
import { findingLetter } from './layoutPlots';
import { type Content, html, type Markup, note, section, type TableColumn, table, tiles } from './markup';

export function findingsSection(findings: readonly AnyFinding[], units: Units = UNITS.metric): Content {
  if (findings.length === 0) return null;
  const wordsOf = (finding: AnyFinding): Content => {
    const { severity, rule, coasterName, caseLabel } = finding;
    const { title, message, hint, assumed } = wordFault(finding, units);
    const source = [coasterName, severity, rule, caseLabel].filter(Boolean).join(' · ');
    const heading = html`<b class="${severity}">${title}</b> <span class="soft">${source}</span>`;
    return html`${heading}<br>${message}<small>${[assumed, hint].filter(Boolean).join(' ')}</small>`;
  };
  const measureOf = (finding: AnyFinding): Content => {
    const { value, limit } = describeMeasure(finding, units);
    return html`${value}<small>limit ${limit}</small>`;
  };
  const columns: TableColumn<AnyFinding>[] = [
    { heading: '', isText: true, cell: (_, index) => html`<b>${findingLetter(index)}</b>` },
    { heading: 'Finding', isText: true, cell: wordsOf },
    {
      heading: 'Where',
      cell: (finding) => html`${describeWhere(finding, units)}<small>${describeRider(finding)}</small>`,
    },
    { heading: 'Value', cell: measureOf },
  ];
  return html`<h2>Findings</h2>${table(findings, columns)}`;
}

export function ratingsSection(ratings: Record<string, ExplainedRating>): Markup {
  const shown = (points: number): string => UNITS.metric.number(points, '', 2);
  const columns = Object.entries(ratings).map(([name, { total, band, byCause }]) => {
    const causes = roundedToAddUp(byCause, 2).filter(({ points }) => points !== 0);
    const largest = Math.max(...causes.map(({ points }) => Math.abs(points)));
    const bars = causes.map(({ label, points }) => [
      html`<div class="cause"><span>${label}</span><span>${shown(points)}</span></div>`,
      html`<div class="bar" style="width: ${fixed((100 * Math.abs(points)) / largest, 0)}%"></div>`,
    ]);
    return html`<div><h3>${name} ${shown(total)}<small>${band}</small></h3>${bars}</div>`;
  });
  return section('Ratings', html`<div class="thirds">${columns}</div>`, note(RATINGS_CAVEAT));
}

export function sectionsSection(sections: SectionRow[], units: Units = UNITS.metric): Markup {
  return section('Sections', table(sections, sectionColumns(units)), note(POINTS_LEGEND));
}

export function dropsSection(drops: Drop[], units: Units = UNITS.metric): Content {
  return drops.length > 0 && section('Drops', table(drops, dropColumns(units)));
}

export function rowsSection(spread: Spread): Markup {
  return section('From front to back', table(rowsOf(spread), rowColumns(UNITS.metric)));
}

export function capacitySection(capacity: Capacity, units: Units = UNITS.metric): Markup {
  const uses = capacity.blocks.length > 1 && table(capacity.blocks, blockColumns(capacity, units));
  const words = note(`${capacityAdvice(capacity, units)} ${CAPACITY_CAVEAT}`);
  return section(capacityTitle(capacity), tiles(capacityFigures(capacity, units)), uses, words);
}

export function reviewSections({ cases, crests, brakes }: Review, units: Units = UNITS.metric): Content {
  return [
    section('Design review', table(cases, caseColumns())),
    crests.length > 0 && section('Crests', table(crests, crestColumns(units))),
    brakes.length > 0 && section('Brakes', table(brakes, brakeColumns(units))),
  ];
}
