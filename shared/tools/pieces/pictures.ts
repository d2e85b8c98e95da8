// The palette's pictures are drawn from the pieces themselves, so they cannot go out of date.

import { Vector3 } from 'three';
import type { Track } from '../../build';
import { buildTrack } from '../../build';
import { evenSteps, extremesOf, roundTo, toRadians, unwrapAngle } from '../../core';
import { createDesign, insertSections } from '../../design';
import { carry } from '../../dynamics';
import { Frame, frameAt, railLengthOf, type Span, segmentsOf, UP } from '../../geometry';
import { type Approach, FORCE_LEVELS, type PictureView, PLAN_VIEW } from '../../sections';
import { PALETTE, PIECE_NAMES, type PieceName } from '../palette/palette';
import { type Assembly, isAssembly, type Piece } from '../palette/piece';

const SAMPLES = 44;
/** Track of several sections gets up to this many times as many. */
const MAX_DETAIL = 3;
/** Rails are drawn this far apart, as a share of the picture, so that bank and roll can be seen. */
const RAIL_OFFSET_SHARE = 0.045;

const SIDE_VIEW: PictureView = { bearingDeg: 22, elevationDeg: 16 };

/** Track that turns further than this, in plan, is seen from above. */
const TURNING_RAD = toRadians(40);

function viewOf({ sections }: Track): PictureView {
  const { headingRad } = sections[0].entryAttitude;
  const isTurning = sections.some(
    ({ exitAttitude }) => Math.abs(unwrapAngle(exitAttitude.headingRad - headingRad, 0)) > TURNING_RAD,
  );
  return isTurning ? PLAN_VIEW : SIDE_VIEW;
}

/** Each continuous stretch of rails. Moving track is drawn in both of its places. */
function stretchesOf({ bones, sections, network }: Track): Frame[][] {
  const perM = (SAMPLES * Math.min(network ? 1 : MAX_DETAIL, sections.length)) / railLengthOf(bones);
  const along = ({ startM, endM }: Span): Frame[] =>
    evenSteps(endM - startM, Math.max(1, Math.round(perM * (endM - startM)))).map((intoM) =>
      frameAt(bones, startM + intoM, new Frame()),
    );
  const moved = (network?.carriages ?? []).flatMap(({ motion, ...span }) =>
    motion ? [along(span).map((frame) => carry(frame, motion, 1))] : [],
  );
  const fixed = segmentsOf(bones).filter(({ startM, endM }) => endM > startM);
  return [...fixed.map(along), ...moved];
}

export function pictureOfTrack(track: Track, heartlineM: number, view = viewOf(track)): Picture {
  const stretches = stretchesOf(track).map((stretch) => stretch.map((frame) => frame.raise(heartlineM)));
  const frames = stretches.flat();
  const { bearingDeg, elevationDeg } = view;
  const toEye = new Vector3().setFromSphericalCoords(1, toRadians(90 - elevationDeg), toRadians(90 - bearingDeg));
  const right = new Vector3().crossVectors(UP, toEye).normalize();
  const down = new Vector3().crossVectors(right, toEye);

  const groundM = extremesOf(frames.map(({ position }) => position.y)).min;
  const shadow = frames.map(({ position }) => position.clone().setY(groundM));
  const everything = [...frames.map(({ position }) => position), ...shadow];
  const [across, along] = [right, down].map((axis) => extremesOf(everything.map((point) => point.dot(axis))));
  const sizeM = Math.max(across.max - across.min, along.max - along.min);
  const flatten = (point: Vector3): [number, number] => [
    roundTo(0.5 + (point.dot(right) - (across.min + across.max) / 2) / sizeM, 3),
    roundTo(0.5 + (point.dot(down) - (along.min + along.max) / 2) / sizeM, 3),
  ];
  const starts = stretches.map(([first]) => frames.indexOf(first));
  const rail = (side: number): [number, number][] =>
    frames.map((frame) => flatten(frame.axis(new Vector3(side * RAIL_OFFSET_SHARE * sizeM, 0, 0)).add(frame.position)));
  return { left: rail(1), right: rail(-1), shadow: shadow.map(flatten), starts };
}

function pictureOf(name: PieceName, piece: Piece | Assembly): Picture {
  const [blank] = createDesign('').tracks;
  const pitchDeg = name === 'levelOut' || name === 'pullOut' ? -40 : 0;
  const speedMps =
    piece.group === 'Drops' || isAssembly(piece) || ['splashdown', 'channelTurn', 'conveyor'].includes(name) ? 4 : 26;
  const approach: Approach = {
    speedMps,
    heightM: 30,
    clearanceM: 30,
    pitchDeg,
    bankDeg: 0,
    home: { distanceM: 0, heightM: 30 },
    train: blank.train,
    pullG: FORCE_LEVELS.classic,
  };
  // A single car can start on the very first point of a force section.
  const empty = createDesign('', { train: { ...blank.train, cars: 1 }, start: { ...blank.start, pitchDeg, speedMps } });
  const [design] = insertSections(
    empty,
    0,
    isAssembly(piece) ? piece.drafts(approach) : [piece.draft(approach, 0)],
  ).tracks;
  const { track } = buildTrack(design);
  if (!track) return { left: [], right: [], shadow: [], starts: [] };
  return pictureOfTrack(track, design.designedFor.heartlineM, piece.view ?? SIDE_VIEW);
}

export const picturesOf = (names: readonly PieceName[]): Partial<Record<PieceName, Picture>> =>
  Object.fromEntries(names.map((name) => [name, pictureOf(name, PALETTE[name])]));

export function palettePictures(): Record<PieceName, Picture> {
  return picturesOf(PIECE_NAMES) as Record<PieceName, Picture>;
}

/** A piece's outline in a unit square, with y down: its two rails, and its shadow on the ground. */
export interface Picture extends Record<'left' | 'right' | 'shadow', [x: number, y: number][]> {
  /** The index of the first point of each continuous stretch. */
  starts: number[];
}
