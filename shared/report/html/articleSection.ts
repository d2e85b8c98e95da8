// The study of loose articles, in the report.

import type { Report } from '../../analysis';
import type { Units } from '../../core';
import { stationsIn } from '../../dynamics';
import { fixed } from '../../formats';
import type { Study } from '../../studies';
import { ARTICLES_CAVEAT, describeEnergy, NEVER_LOOSE } from '../../studies';
import { describeArticle, hardestLandings, landingColumns, studyFigures } from '../shown/articleTables';
import { COLOURS, FULL_WIDTH, figure, label } from './chart';
import { ENERGY_COLOURS, landingMapOf } from './landingMap';
import { PLAN, scaleBar } from './layoutPlots';
import { type Content, html, type Markup, note, section, table, tiles } from './markup';

const RAMP = { width: 110, right: 40 };

function energyKey(maxJ: number, units: Units): Content {
  const [left, y] = [FULL_WIDTH - RAMP.right - RAMP.width, PLAN.height - 5];
  const stops = ENERGY_COLOURS.map(
    (colour, stop) => html`<stop offset="${fixed(stop / (ENERGY_COLOURS.length - 1), 2)}" stop-color="${colour}"/>`,
  );
  return [
    html`<linearGradient id="energy">${stops}</linearGradient>`,
    html`<rect x="${left}" y="${y - 4}" width="${RAMP.width}" height="8" fill="url(#energy)"/>`,
    label([left - 4, y], '0', 'end'),
    label([left + RAMP.width + 4, y], units.word(describeEnergy(maxJ)), 'start'),
  ];
}

function landingPlot({ track, zones, train, ground, neighbours }: Report, study: Study, units: Units): Markup {
  const stations = stationsIn(zones);
  const map = landingMapOf(study, { bones: track.bones, others: neighbours.coasters, stations, train, ground });
  const caption = `Landing places, by impact energy. A ring struck a rider or the station. North is ${map.north}`;
  return figure(caption, FULL_WIDTH, PLAN.height, [
    map.lakes.map((path) => html`<path d="${path}" fill="#cfe6f5"/>`),
    map.otherTracks && html`<path d="${map.otherTracks}" fill="none" stroke="${COLOURS.plain}" stroke-width="0.6"/>`,
    map.stations.map((path) => html`<path d="${path}" fill="#d9dde5" stroke="${COLOURS.plain}" stroke-width="0.6"/>`),
    html`<path d="${map.track}" fill="none" stroke="#8a93a3" stroke-width="2" stroke-linejoin="round"/>`,
    map.dots.map(({ at, colour, isHarmful }) => {
      const middle = html`cx="${fixed(at[0], 1)}" cy="${fixed(at[1], 1)}"`;
      return [
        html`<circle ${middle} r="3.2" fill="${colour}" stroke="#fff" stroke-width="0.6"/>`,
        isHarmful && html`<circle ${middle} r="6" fill="none" stroke="${COLOURS.limit}" stroke-width="1.2"/>`,
      ];
    }),
    scaleBar(map.unitsPerM, units.of('m')),
    map.dots.length > 0 && energyKey(map.maxJ, units),
  ]);
}

export function articleSection(report: Report, study: Study, units: Units): Markup {
  const title = `Loose articles: ${describeArticle(study.settings, units).toLowerCase()}`;
  if (study.trials.length === 0) return section(title, note(NEVER_LOOSE));
  const hardest = hardestLandings(study);
  return section(
    title,
    tiles(studyFigures(study, units)),
    landingPlot(report, study, units),
    hardest.length > 0 && table(hardest, landingColumns(units)),
    note(ARTICLES_CAVEAT),
  );
}
