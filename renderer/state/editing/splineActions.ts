// Editing the control points of the selected spline.
import type { Vector3 } from 'three';
import type { RideView, SectionView } from '../../../shared/analysis';
import { MAX_TRACK_LENGTH_M, type NumberField, numberField } from '../../../shared/core';
import type { Design, Section } from '../../../shared/design';
import {
  bankPoint,
  type Changes,
  changeSection,
  deletePoint,
  insertPoint,
  movePoint,
  sectionsOf,
} from '../../../shared/design';
import type { SplineSpace } from '../../../shared/geometry';
import { FORWARD, Frame, frameAt, UP } from '../../../shared/geometry';
import { bankedPointOf, type ControlPoint, controlPointOf, spaceEnteredAt } from '../../../shared/sections';
import { type Change, edit } from '../document/documentStore';
import { selectedSections, useSelection } from '../document/selection';
import { usePreferences } from '../preferences';
import { sectionViewOf, useRide } from '../results/rideStore';

export type SplineSection = Extract<Section, { kind: 'spline' }>;

const EXTENSION_M = 12;
const SEARCH_STEP_M = 0.25;
/** A point is on the track, so the first place this close to it is its own. */
const ON_TRACK_M = 0.3;
const MIN_GAP_M = 0.5;
const POINT_DECIMALS = 4;

const heartlineAt = (view: RideView, distanceM: number, out = new Frame()): Frame =>
  frameAt(view.bones, distanceM, out).raise(view.heartlineM);

export const spaceOf = (view: RideView, { startM, entryHeadingRad }: SectionView, spline: SplineSection): SplineSpace =>
  spaceEnteredAt(heartlineAt(view, startM).position, entryHeadingRad, spline.entry);

function changingSpline(id: string, change: (spline: SplineSection) => Changes): Change {
  return (design: Design) => {
    const section = sectionsOf(design).find((candidate) => candidate.id === id);
    return section?.kind === 'spline' ? changeSection(design, id, change(section)) : design;
  };
}

const offset = (label: string): NumberField =>
  numberField({
    label,
    hint: 'From the start of the spline.',
    unit: 'm',
    min: -MAX_TRACK_LENGTH_M,
    max: MAX_TRACK_LENGTH_M,
    step: 0.5,
    initial: 0,
  });

/** Each is a coordinate of the point, or its opposite. */
export const POINT_OFFSETS = {
  ahead: { field: offset('Ahead'), axis: 2, sign: -1 },
  right: { field: offset('Right'), axis: 0, sign: 1 },
  up: { field: offset('Up'), axis: 1, sign: 1 },
};

export const POINT_BANK_FIELD = numberField({
  label: 'Bank',
  hint: 'Positive leans to the right.',
  unit: '°',
  min: -180,
  max: 180,
  step: 1,
  initial: 0,
});

/** `placeOf` is given the point's position, and returns its new one. */
export function placingPoint(id: string, index: number, placeOf: (position: Vector3) => Vector3): Change {
  return (design) => {
    const section = sectionsOf(design).find((candidate) => candidate.id === id);
    if (section?.kind !== 'spline') return design;
    const to = placeOf(bankedPointOf(section.points[index]).position);
    return movePoint(design, id, index, to, usePreferences.getState().falloffM);
  };
}

export function movingPoint(id: string, index: number, axis: number, coordinateM: number): Change {
  return placingPoint(id, index, (position) => position.setComponent(axis, coordinateM));
}

/** With `points`, it starts from those in place of the spline's own. */
export function bankingPoint(id: string, index: number, bankDeg: number, points?: SplineSection['points']): Change {
  return changingSpline(id, (spline) => ({
    ...bankPoint({ ...spline, points: points ?? spline.points }, index, bankDeg, usePreferences.getState().falloffM),
    autoBank: undefined,
  }));
}

/** The spline with the bank that its track has, which auto-banking adds to that of its points. */
export function asBanked(view: RideView | null, spline: SplineSection): SplineSection {
  const placed = sectionViewOf(view, spline.id);
  if (!spline.autoBank || !view || !placed) return spline;
  const space = spaceOf(view, placed, spline);
  const points = pointDistancesM(view, spline).map((distanceM, index): ControlPoint => {
    const { position } = bankedPointOf(spline.points[index]);
    const up = space.directionFromWorld(heartlineAt(view, distanceM).axis(UP));
    return index === spline.points.length - 1 ? spline.points[index] : controlPointOf({ position, up }, POINT_DECIMALS);
  });
  return { ...spline, points };
}

export function selectedSpline(): SplineSection | null {
  const [section, ...others] = selectedSections();
  return section?.kind === 'spline' && others.length === 0 ? section : null;
}

/** Each point's distance along the whole track. None if the spline is not built. */
export function pointDistancesM(view: RideView, spline: SplineSection): number[] {
  const placed = sectionViewOf(view, spline.id);
  if (!placed) return [];
  const space = spaceOf(view, placed, spline);
  const frame = new Frame();
  let distanceM = placed.startM;
  return spline.points.map((point) => {
    const { position } = space.toWorld(bankedPointOf(point));
    while (distanceM < placed.endM && heartlineAt(view, distanceM, frame).position.distanceTo(position) > ON_TRACK_M) {
      distanceM += SEARCH_STEP_M;
    }
    return distanceM;
  });
}

/** Adds a point on the track as it is: at a given place, else after the selected point, else beyond the end. */
export function addPoint(atM?: number): void {
  const { view } = useRide.getState();
  const spline = selectedSpline();
  const placed = spline && sectionViewOf(view, spline.id);
  if (!view || !spline || !placed) return;

  const space = spaceOf(view, placed, spline);
  const pointsM = pointDistancesM(view, spline);
  const after = useSelection.getState().pointIndex ?? pointsM.length - 1;
  const placeM = atM ?? (after + 1 < pointsM.length ? (pointsM[after] + pointsM[after + 1]) / 2 : null);
  if (placeM !== null && [placed.startM, ...pointsM].some((pointM) => Math.abs(pointM - placeM) < MIN_GAP_M)) return;

  const frame = heartlineAt(view, placeM ?? placed.endM - 1e-3);
  if (placeM === null) frame.position.addScaledVector(frame.axis(FORWARD), EXTENSION_M);
  const index = placeM === null ? pointsM.length : pointsM.filter((pointM) => pointM < placeM).length;
  const point = space.fromWorld({ position: frame.position, up: frame.axis(UP) });
  edit(
    'Add point',
    changingSpline(spline.id, (section) => insertPoint(section, index, point)),
  );
  useSelection.setState({ pointIndex: index });
}

export function deleteSelectedPoint(): void {
  const spline = selectedSpline();
  const { pointIndex } = useSelection.getState();
  if (!spline || pointIndex === null || spline.points.length === 1) return;
  edit(
    'Delete point',
    changingSpline(spline.id, (section) => deletePoint(section, pointIndex)),
  );
  useSelection.setState({ pointIndex: Math.max(0, pointIndex - 1) });
}
