// A race, in the report.
import type { Heat, Race } from '../../analysis';
import type { Units } from '../../core';
import {
  describeLead,
  describeLoads,
  describeResult,
  heatColumns,
  LEAD_METHOD,
  NEAR_MISS_METHOD,
  nearMissColumns,
  nearMissesTitle,
  raceTitle,
} from '../shown/raceTables';
import { area, COLOURS, chart, dot, FULL_WIDTH, line, type Point, rangeOf } from './chart';
import { type Content, html, type Markup, note, section, table } from './markup';

const LEAD_PLOT_HEIGHT = 150;

function leadPlot({ entrants, heats }: Race): Markup {
  const [{ lead, nearMisses }] = heats;
  const leadsOf = (heat: Heat): Point[] => heat.lead.map(({ timeS, leadS }) => [timeS, leadS]);
  const timesS = heats.flatMap((heat) => heat.lead.map(({ timeS }) => timeS));
  const x = { min: lead[0].timeS, max: Math.max(lead[0].timeS + 1, ...timesS) };
  const y = rangeOf([heats.flatMap((heat) => heat.lead.map(({ leadS }) => leadS))], [-0.5, 0.5]);
  const caption = `Lead against time, s. Above 0 ${entrants[0].name} leads, and below it ${entrants[1].name}`;
  const sideOf = (pick: (a: number, b: number) => number): Point[] => [
    [x.min, 0],
    ...lead.map(({ timeS, leadS }): Point => [timeS, pick(0, leadS)]),
    [lead[lead.length - 1].timeS, 0],
  ];
  return chart({ caption, width: FULL_WIDTH, height: LEAD_PLOT_HEIGHT, x, y }, (project) => [
    [Math.max, Math.min].map((pick, side) => area(sideOf(pick), project, entrants[side].colour, 0.35)),
    heats.slice(1).map((heat) => heat.lead.length > 0 && line(leadsOf(heat), project, '#aab2c0', 0.7)),
    line(leadsOf(heats[0]), project, COLOURS.plain),
    nearMisses.map(({ timeS }) => dot(project([timeS, 0]), COLOURS.limit)),
  ]);
}

export function raceSections(race: Race, units: Units): Content {
  const [asDesigned] = race.heats;
  const hasLead = asDesigned.lead.length > 0;
  const nearMisses = race.heats
    .filter((heat) => heat.nearMisses.length > 0)
    .map((heat) => html`<h3>${describeLoads(race, heat)}</h3>${table(heat.nearMisses, nearMissColumns(race, units))}`);
  return [
    section(
      `Race: ${raceTitle(race)}`,
      html`<p>${describeResult(race, asDesigned)}. ${hasLead && describeLead(race, asDesigned, units)}</p>`,
      hasLead && [
        leadPlot(race),
        note(`${LEAD_METHOD} Grey lines are the other loads, and dots are where the trains meet.`),
      ],
      table(race.heats, heatColumns(race, units)),
    ),
    nearMisses.length > 0 && section(nearMissesTitle(race.heats), note(units.word(NEAR_MISS_METHOD)), nearMisses),
  ];
}
