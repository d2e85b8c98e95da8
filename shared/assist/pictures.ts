// The palette's pictures are drawn from the pieces themselves, so they cannot go out of date.
import { Vector3 } from 'three';
import { createDesign } from '../design/design';
import { insertSections } from '../design/edits';
import { type Approach, PALETTE, type Piece, type PieceName } from '../design/palette';
import { evenSteps, extremesOf, roundTo } from '../math/scalar';
import type { Picture } from '../protocol';
import { frameAt } from '../track/bones';
import { buildTrack } from '../track/buildTrack';
import { Frame, UP } from '../track/frame';
import { toRadians } from '../units';

const SAMPLES = 44;
/** Rails are drawn this far apart, as a share of the picture, so that bank and roll can be seen. */
const GAUGE_SHARE = 0.045;

/** The eye's bearing from the right-hand side of the entry, and its height, in degrees. */
const SIDE_VIEW = { bearingDeg: 22, elevationDeg: 16 };
const PLAN_VIEW = { bearingDeg: 50, elevationDeg: 42 };
const VIEWS: Partial<Record<PieceName, typeof SIDE_VIEW>> = {
  curve: PLAN_VIEW,
  turn: PLAN_VIEW,
  sBend: PLAN_VIEW,
  spline: PLAN_VIEW,
  helix: { bearingDeg: 20, elevationDeg: 26 },
  overbank: { bearingDeg: 70, elevationDeg: 18 },
  cobraRoll: { bearingDeg: 80, elevationDeg: 10 },
  corkscrew: { bearingDeg: 35, elevationDeg: 12 },
  topHat: { bearingDeg: 50, elevationDeg: 12 },
};

function pictureOf(name: PieceName, piece: Piece): Picture {
  const empty = createDesign('');
  const pitchDeg = name === 'levelOut' ? -40 : 0;
  const approach: Approach = {
    speedMps: name === 'drop' ? 4 : 26,
    heightM: 30,
    clearanceM: 30,
    pitchDeg,
    bankDeg: 0,
    train: empty.tracks[0].train,
  };
  const [design] = insertSections(empty, 0, [piece.draft(approach, 0)]).tracks;
  const { track } = buildTrack({ ...design, start: { ...design.start, pitchDeg } });
  if (!track) return { left: [], right: [], shadow: [] };

  const frames = evenSteps(track.bones.lengthM, SAMPLES).map((distanceM) =>
    frameAt(track.bones, distanceM, new Frame()).raise(design.designedFor.heartlineM),
  );
  const { bearingDeg, elevationDeg } = VIEWS[name] ?? SIDE_VIEW;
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
  const rail = (side: number): [number, number][] =>
    frames.map((frame) => flatten(frame.axis(new Vector3(side * GAUGE_SHARE * sizeM, 0, 0)).add(frame.position)));
  return { left: rail(1), right: rail(-1), shadow: shadow.map(flatten) };
}

export function palettePictures(): Record<PieceName, Picture> {
  const entries = Object.entries(PALETTE).map(([name, piece]) => [name, pictureOf(name as PieceName, piece)]);
  return Object.fromEntries(entries);
}
