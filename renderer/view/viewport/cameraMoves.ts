import { Spherical, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp, evenSteps, toRadians } from '../../../shared/core';
import { type Bones, FORWARD, Frame, frameAt, posedFrameAt, stepsOnSegments } from '../../../shared/geometry';
import { posesOf, type Support } from '../../../shared/structure';
import { currentDesign, useDocument } from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import { selectedSupport } from '../../state/editing/supportSelection';
import { isRiding, leaveRide, usePlayback } from '../../state/playback/playback';
import { useNeighbourRides, visibleNeighbours } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import { useScene } from '../sceneStore';
import { editorPose, MAX_DISTANCE_M, MIN_DISTANCE_M, useCamera, type ViewName } from './cameraStore';
import { HALF_HEIGHT_PER_M, overviewDirection, poseToFit, viewAxes, withRoomAbove } from './framing';
import { announceFrame, isOnScreen, onEachFrame, screen } from './screen';

const SAMPLES_PER_SECTION = 24;
const MIN_SAMPLES = 240;
/** Room that is kept in view beyond an open end, for the next piece's ghost. */
const BUILDING_ROOM = { aheadM: 70, aboveM: 22 };
const EDGE_MARGIN_PX = 16;
/** A height handle and its label stand this far over their section. */
const HANDLE_ROOM_PX = 80;
/** How much is kept in view on every side of a place. */
const SURROUNDINGS_M = 24;
/** Track that is farther than this from the ground is framed without it, or it would be lost in the haze. */
const NEAR_GROUND_M = 500;
/** Track that is farther than this from what the camera looks at is too small to make out. */
const SIGHT_M = 2000;

/** Top is slightly off vertical, so that north stays up. */
const AXIS_DIRECTIONS = { top: new Vector3(0, 1, 1e-5), side: new Vector3(1, 0, 0), front: new Vector3(0, 0, 1) };

function roomAhead(frame: Frame): Vector3[] {
  const ahead = frame.axis(FORWARD).setY(0).multiplyScalar(BUILDING_ROOM.aheadM).add(frame.position);
  return [frame.position, ahead.clone().setY(0), ahead.setY(Math.max(frame.position.y, BUILDING_ROOM.aboveM))];
}

/** The ends of moving track all through its motion, and of its storage tracks. */
function reachOfMovingTrack({ bones, network }: RideView, ids: readonly string[]): Vector3[] {
  return (network?.carriages ?? [])
    .filter(({ sectionId }) => ids.includes(sectionId))
    .flatMap((carriage) => [...posesOf(bones, carriage), ...carriage.storage])
    .flatMap((span) => [span.startM, span.endM].map((atM) => posedFrameAt(bones, span, atM, new Frame()).position));
}

/** Points along the given sections or, with none, along the whole track and the ground below it. */
function pointsOf(view: RideView | null, ids: readonly string[]): Vector3[] {
  if (!view) {
    const { xM, yM, zM } = currentDesign().tracks[0].start;
    const start = new Frame();
    start.position.set(xM, yM, zM);
    start.orientation.set(0, 1, 0, 0);
    return roomAhead(start);
  }
  const { bones, sections } = view;
  const chosen = sections.filter(({ id }) => ids.includes(id));
  const spans = chosen.length > 0 ? chosen : sections;
  const samples = Math.max(SAMPLES_PER_SECTION, Math.ceil(MIN_SAMPLES / spans.length));
  const points = spans.flatMap(({ startM, endM }) =>
    evenSteps(endM - startM, samples).map((intoM) => frameAt(bones, startM + intoM, new Frame()).position),
  );
  if (chosen.length > 0) return [...points, ...reachOfMovingTrack(view, ids)];
  const room =
    bones.isClosed || view.summary.endsInStation ? [] : roomAhead(frameAt(bones, bones.lengthM, new Frame()));
  const whole = [...points, ...points.map((point) => point.clone().setY(0)), ...room];
  return points.some(({ y }) => Math.abs(y) < NEAR_GROUND_M) ? whole : points;
}

/** Points along the given sections or, with none, along every coaster that is on show. */
function pointsToFrame(ids: readonly string[]): Vector3[] {
  const own = pointsOf(useRide.getState().view, ids);
  const others = ids.length > 0 ? [] : visibleNeighbours().flatMap(({ view }) => pointsOf(view, []));
  return [...own, ...others];
}

/** Counts the camera's moves, so that a later step can tell whether there has been another. */
let moveCount = 0;

/** `sideRoomPx` is kept clear on each side, and the points then move left by `leftwardPx`. */
function moveToFit(points: Vector3[], toEye: Vector3, isInstant = false, sideRoomPx = 0, leftwardPx = 0): void {
  const aspect = Math.max(screen.width / 2, screen.width - 2 * sideRoomPx) / screen.height;
  const pose = poseToFit(points, toEye.clone(), aspect, useCamera.getState().isOrthographic);
  const metresPerPx = (2 * HALF_HEIGHT_PER_M * pose.distanceM) / screen.height;
  pose.target.addScaledVector(viewAxes(toEye).right, leftwardPx * metresPerPx);
  moveCount++;
  useCamera.setState({ goal: { pose, isInstant } });
}

const goalDirection = (): Vector3 => (useCamera.getState().goal?.pose ?? editorPose).toEye;

/** They stay framed through a change of view, for as long as they are selected. */
let framedIds: readonly string[] = [];
let framedSupportId: string | null = null;

export function frameSections(ids: readonly string[]): void {
  leaveRide();
  [framedIds, framedSupportId] = [ids, null];
  const points = pointsToFrame(ids);
  if (ids.length === 0) moveToFit(points, goalDirection());
  else moveToFit(withRoomAbove(points, HANDLE_ROOM_PX, screen.height), goalDirection(), false, HANDLE_ROOM_PX / 2);
}

/** Frames the whole track together with some other places. */
export function frameTrackWith(places: readonly Vector3[]): void {
  leaveRide();
  framedIds = [];
  moveToFit([...pointsToFrame([]), ...places], goalDirection());
}

/** From the direction that the camera has. */
export const framePoints = (points: Vector3[]): void => moveToFit(points, goalDirection());

const pointsOfSupport = ({ nodes }: Support): Vector3[] =>
  withRoomAbove(
    nodes.map(({ place }) => place),
    HANDLE_ROOM_PX,
    screen.height,
  );

export function frameSupport(support: Support): void {
  leaveRide();
  [framedIds, framedSupportId] = [[], support.id];
  framePoints(pointsOfSupport(support));
}

/** Frames a place on the track with its surroundings, in the part of the view that is left of a card. */
export function framePlace(distanceM: number, cardWidthPx = 0): void {
  const { view } = useRide.getState();
  if (!view) return;
  leaveRide();
  const { position } = frameAt(view.bones, distanceM, new Frame());
  const around = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)].flatMap((axis) =>
    [-SURROUNDINGS_M, SURROUNDINGS_M].map((offsetM) => position.clone().addScaledVector(axis, offsetM)),
  );
  moveToFit(around, goalDirection(), false, cardWidthPx / 2, cardWidthPx / 2);
}

/** Frames all of a piece of track, in the same way. */
export function frameBones(bones: Bones, cardWidthPx: number): void {
  const points = stepsOnSegments(bones, SAMPLES_PER_SECTION)
    .flat()
    .map((atM) => frameAt(bones, atM, new Frame()).position);
  moveToFit(points, goalDirection(), false, cardWidthPx / 2, cardWidthPx / 2);
}

export function showView(viewName: ViewName): void {
  leaveRide();
  useCamera.setState({ viewName, isOrthographic: viewName !== 'free' });
  if (!framedIds.every((id) => selectedIds().includes(id))) framedIds = [];
  const support = selectedSupport();
  const points = support && support.id === framedSupportId ? pointsOfSupport(support) : pointsToFrame(framedIds);
  moveToFit(points, viewName === 'free' ? overviewDirection(points) : AXIS_DIRECTIONS[viewName], true);
}

export function toggleProjection(): void {
  leaveRide();
  useCamera.setState(({ isOrthographic }) => ({ viewName: 'free', isOrthographic: !isOrthographic }));
}

export function whenBuilt(act: (view: RideView) => void): void {
  const stop = useRide.subscribe(({ view, isComputing }) => {
    if (isComputing) return;
    stop();
    if (view) act(view);
  });
}

/** In a longer section, the whole of it would hide the place that matters. */
const LONGEST_FRAMED_M = 300;

/** Frames a section both as it is and as the worker is about to build it, left of a card. */
export function frameChangeOf(id: string, cardWidthPx: number): void {
  const { view: before } = useRide.getState();
  const placed = before?.sections.find((section) => section.id === id);
  if (!placed || placed.endM - placed.startM > LONGEST_FRAMED_M) return;
  whenBuilt((after) => {
    const points = [...pointsOf(before, [id]), ...pointsOf(after, [id])];
    moveToFit(points, goalDirection(), false, cardWidthPx / 2, cardWidthPx / 2);
  });
}

/** Once the worker has built the present design, widens the view if the given sections run out of it. */
export function revealWhenBuilt(ids: readonly string[]): void {
  whenBuilt((view) => {
    const isAtOpenEnd = !view.bones.isClosed && ids.includes(view.sections[view.sections.length - 1].id);
    const room = isAtOpenEnd ? roomAhead(frameAt(view.bones, view.bones.lengthM, new Frame())) : [];
    if (![...pointsOf(view, ids), ...room].every((point) => isOnScreen(point, EDGE_MARGIN_PX)))
      moveToFit(pointsOf(view, []), goalDirection());
  });
}

/** Follows a track whose start has been moved so far that the camera would be left looking at nothing. */
function followMovedStart(): void {
  whenBuilt((view) => {
    const ids = view.sections.map(({ id }) => id);
    const isInSight = (point: Vector3): boolean => isOnScreen(point) && point.distanceTo(editorPose.target) < SIGHT_M;
    if (!pointsOf(view, ids).some(isInSight)) moveToFit(pointsOf(view, []), goalDirection());
  });
}

/** The scene learns of its pane's new width a frame or two after the page has been laid out. */
function isAwaitingResize(): boolean {
  const holder = useScene.getState().getRoot?.().gl.domElement.parentElement;
  return holder ? Math.abs(holder.clientWidth - screen.width) > 1 : false;
}

/** A track that was all in view stays so when a change of panes narrows the view, unless something else is framed. */
function keepWholeInView(): void {
  const points = pointsToFrame([]);
  const isAllInView = (): boolean => points.every((point) => isOnScreen(point, EDGE_MARGIN_PX));
  if (!isAllInView()) return;
  const moveCountBefore = moveCount;
  const stop = onEachFrame(() => {
    if (isAwaitingResize()) return;
    stop();
    const isUndisturbed = moveCount === moveCountBefore && usePlayback.getState().mode === 'review';
    if (isUndisturbed && !isAllInView()) moveToFit(points, goalDirection());
  });
}

/** A design's other coasters are ridden after the first, and framed once all have been. */
function frameNewDesign(viewName: ViewName = 'free'): void {
  showView(viewName);
  if (!useNeighbourRides.getState().isComputing) return;
  const moveCountBefore = moveCount;
  const stop = useNeighbourRides.subscribe(({ isComputing }) => {
    if (isComputing) return;
    stop();
    if (moveCount === moveCountBefore && !isRiding()) showView(viewName);
  });
}

export function startFramingNewDesigns(): void {
  usePlayback.subscribe(({ panes }, previous) => panes === 'review' && previous.panes === 'build' && keepWholeInView());
  useRide.subscribe(({ shownSerial }, previous) => {
    if (shownSerial !== previous.shownSerial) frameNewDesign();
  });
  useDocument.subscribe(({ history, serial }, previous) => {
    const [now, before] = [history, previous.history].map(({ present }) => present.tracks[0].start);
    const hasMoved = now.xM !== before.xM || now.yM !== before.yM || now.zM !== before.zM;
    if (hasMoved && serial === previous.serial) followMovedStart();
  });
  // The first design may come before the view knows its own size.
  const stop = useScene.subscribe(({ getRoot }) => {
    if (!getRoot) return;
    stop();
    const { camera, size } = getRoot();
    announceFrame(camera, size.width, size.height);
    if (!isRiding()) frameNewDesign(useCamera.getState().viewName);
  });
}

/** Orbits by angles about the target, and zooms by a factor on the distance to it. */
export function nudgeCamera({ roundDeg = 0, downDeg = 0, distanceFactor = 1 }): void {
  leaveRide();
  const { target, toEye, distanceM } = useCamera.getState().goal?.pose ?? editorPose;
  const angles = new Spherical().setFromVector3(toEye);
  angles.theta += toRadians(roundDeg);
  angles.phi += toRadians(downDeg);
  const pose = {
    target: target.clone(),
    toEye: new Vector3().setFromSpherical(angles.makeSafe()),
    distanceM: clamp(distanceM * distanceFactor, MIN_DISTANCE_M, MAX_DISTANCE_M),
  };
  const isOrbiting = roundDeg !== 0 || downDeg !== 0;
  useCamera.setState(({ viewName }) => ({
    viewName: isOrbiting ? 'free' : viewName,
    goal: { pose, isInstant: false },
  }));
}
