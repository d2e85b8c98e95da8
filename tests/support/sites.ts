// A design's supports on its site, and what is put on a site to be in their way.
import { supportedTracksOf } from '../../shared/analysis/clearance/structures';
import { rideDesign } from '../../shared/analysis/report/report';
import { surroundingsOf } from '../../shared/analysis/ride/surroundings';
import { changeSettings } from '../../shared/design';
import { supportsOf } from '../../shared/structure/layout/supportsOf';

export const rideOnSite = (design) => rideDesign(design.tracks[0], surroundingsOf(design));

export const supportsOnSite = (ride) => supportsOf(supportedTracksOf(ride), ride)[0];

export const rectangle = (westM, northM, eastM, southM) => [
  [westM, northM],
  [eastM, northM],
  [eastM, southM],
  [westM, southM],
];

export const withPlot = (design, changes) => changeSettings(design, 'plot', changes);
export const withArea = (design, cornersM) =>
  withPlot(design, { keepOuts: [{ kind: 'area', name: 'Pond', cornersM }] });
export const withPath = (design, cornersM, widthM = 4) =>
  withPlot(design, { keepOuts: [{ kind: 'path', name: 'Midway', cornersM, widthM }] });
