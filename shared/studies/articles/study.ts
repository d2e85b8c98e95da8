// The study: an article let go, one at a time, from wherever the ride would shake it loose.

import type { Report } from '../../analysis';
import { createFault, type Finding, namedPlace, placeOf } from '../../analysis';
import { IGNORE_PROGRESS, type OnProgress } from '../../core';
import { ARTICLE_KINDS, type ArticleSettings } from '../../design';
import { rowSetbackM, STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { placeOnTrack, sectionAt } from '../../geometry';
import type { DropSite } from './drop';
import { landingOf } from './flight';
import type { FlightRules } from './fly';
import { type ReleasePoint, sampleReleasePoints } from './releasePoints';
import { type ArticleTrial, HAZARDS, type Hazard, type Study } from './studyResult';
import { describeHit } from './wording';

/** One that is aboard is followed for less long: if it comes loose again later, that is another release. */
const LIMIT_STEPS = { aboard: 3 * STEPS_PER_SECOND, any: 15 * STEPS_PER_SECOND };
const PROGRESS_REPORTS = 50;

function trialOf(site: DropSite, point: ReleasePoint, settings: ArticleSettings): ArticleTrial {
  const { track, run, train } = site.report;
  const { collisions, nearbyM, harmJ } = settings;
  const isOver: FlightRules['isOver'] = (flying) =>
    flying.steps >= (flying.isAboard ? LIMIT_STEPS.aboard : LIMIT_STEPS.any) ||
    (flying.hasLanded && flying.energyJ < harmJ);
  const [flight] = site.fly([{ ...point, article: settings, heldAt: 'lap' }], { collisions, nearbyM, isOver });
  const distanceM = placeOnTrack(track.bones, run.frontM[point.step] - rowSetbackM(train, point.row));
  const worstOf = (hazard: Hazard) =>
    flight.hits
      .filter(({ struck, energyJ }) => HAZARDS[hazard].includes(struck.kind) && energyJ >= harmJ)
      .sort((a, b) => b.energyJ - a.energyJ)
      .at(0) ?? null;
  const [x, y, z] = flight.poses;
  const { section, label } = sectionAt(track.sections, distanceM);
  return {
    ...point,
    distanceM,
    sectionName: section.name,
    sectionLabel: label,
    fromM: [x, y, z],
    speedMps: flight.startSpeedMps,
    landing: landingOf(flight) ?? null,
    isCarried: flight.fate === 'carried',
    worst: { rider: worstOf('rider'), station: worstOf('station') },
  };
}

/** One finding for each section that articles leave from, about the hardest hit. */
function findingsOn(
  hazard: Hazard,
  trials: readonly ArticleTrial[],
  { track }: Report,
  settings: ArticleSettings,
): Finding[] {
  const article = ARTICLE_KINDS[settings.kind].label.toLowerCase();
  return track.sections.flatMap((section) => {
    const tried = trials.filter(({ distanceM }) => sectionAt(track.sections, distanceM) === section);
    const harms = tried.flatMap((trial) => (trial.worst[hazard] ? { trial, hit: trial.worst[hazard] } : []));
    if (harms.length === 0) return [];
    const { trial, hit } = harms.reduce((a, b) => (b.hit.energyJ > a.hit.energyJ ? b : a));
    return {
      ...createFault(`article-${hazard}`, {
        value: hit.energyJ,
        limit: settings.harmJ,
        unit: 'J',
        article,
        hit: describeHit(hit),
        releaseCount: tried.length,
        harmCount: harms.length,
        ...namedPlace(track, trial.distanceM),
      }),
      ...placeOf(track, trial.distanceM, trial.step * STEP_S),
      row: trial.row,
      seat: trial.seat,
    };
  });
}

export function studyArticles(
  site: DropSite,
  settings: ArticleSettings,
  onProgress: OnProgress = IGNORE_PROGRESS,
): Study {
  const { sample: points, looseSteps } = sampleReleasePoints(site.report, settings.letGoG, settings.releases);
  const trials = points.map((point, index) => {
    if (index % Math.ceil(points.length / PROGRESS_REPORTS) === 0) {
      onProgress({ stage: `Release ${index + 1} of ${points.length}`, share: index / points.length });
    }
    return trialOf(site, point, settings);
  });
  return {
    settings,
    looseS: looseSteps * STEP_S,
    trials,
    findings: (['rider', 'station'] as const).flatMap((hazard) => findingsOn(hazard, trials, site.report, settings)),
  };
}
