// A plot that is typed as width by depth, and placed round the track.
import type { Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { roundTo, toDegrees } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { stationsIn } from '../../../shared/dynamics';
import { attitudeOf, Frame, frameAt, stepsOnSegments } from '../../../shared/geometry';
import type { Corner, Footprint, PlotRectangle } from '../../../shared/site';
import { cornersOfPlot, plotRound, plotSizeFor, rectangleOfPlot } from '../../../shared/site';
import { eavesAlong } from '../../../shared/structure';
import { type Change, currentDesign, edit } from '../../state/document/documentStore';
import { laidSupports } from '../../state/results/laidSupports';
import { frameTrackWith } from '../../view/viewport/cameraMoves';
import { allViews } from './allViews';
import { onGround, withBoundary } from './outlines';

const FOOTPRINT_STEPS = 400;

const cornerOf = ({ x, z }: Vector3): Corner => [x, z];

const eavesOf = ({ bones, zones, train }: RideView): Vector3[] =>
  stationsIn(zones).flatMap((station) => eavesAlong(bones, station, train));

function footerPlaces(): Corner[] {
  const supports = laidSupports()?.supports.flat() ?? [];
  return supports.flatMap(({ footers }) => footers.map(({ place }) => cornerOf(place)));
}

function footprintOf({ tracks: [{ start }] }: Design): Footprint {
  const all = allViews().map(({ bones }) => bones);
  if (all.length === 0) return { places: [[start.xM, start.zM]], startHeadingDeg: start.headingDeg, isClosed: false };
  const frames = all.flatMap((bones) =>
    stepsOnSegments(bones, FOOTPRINT_STEPS)
      .flat()
      .map((atM) => frameAt(bones, atM, new Frame())),
  );
  return {
    places: [...frames.map(({ position }) => position), ...allViews().flatMap(eavesOf)].map(cornerOf),
    startHeadingDeg: roundTo(toDegrees(attitudeOf(frames[0]).headingRad), 2),
    isClosed: all.every(({ isClosed }) => isClosed),
  };
}

export function rectangleIn({ site: { plot } }: Design): PlotRectangle | null {
  return plot.boundaryM && rectangleOfPlot(plot.boundaryM);
}

const withRectangle = (design: Design, rectangle: PlotRectangle): Design =>
  withBoundary(design, cornersOfPlot(rectangle));

/** A rectangle keeps its size. Any other boundary is replaced by one that holds the track and its supports. */
export function placePlot(): void {
  edit('Place Plot', (design) => {
    const footprint = footprintOf(design);
    return withRectangle(design, plotRound(footprint, rectangleIn(design) ?? plotSizeFor(footprint, footerPlaces())));
  });
  frameTrackWith(currentDesign().site.plot.boundaryM?.map(onGround) ?? []);
}

/** A plot that lies where it was placed is placed afresh for a new size. One that has been moved keeps its middle. */
export const changingPlot =
  (key: string, value: unknown): Change =>
  (design) => {
    const rectangle = rectangleIn(design);
    if (!rectangle) return design;
    const changed = { ...rectangle, [key]: value };
    const footprint = footprintOf(design);
    const isAsPlaced = JSON.stringify(plotRound(footprint, rectangle)) === JSON.stringify(rectangle);
    const isResized = key === 'widthM' || key === 'depthM';
    return withRectangle(design, isAsPlaced && isResized ? plotRound(footprint, changed) : changed);
  };
