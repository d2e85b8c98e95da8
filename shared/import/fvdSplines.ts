// An FVD++ track as one spline a section. The whole heartline is fitted at once and then cut, so that the joins are smooth.
import { InputError } from '../errors';
import type { LaidSection, LaidTrack } from '../formats/fvd/layTrack';
import { MIN_LENGTH_M } from '../formats/pointChecks';
import { type BankedSpline, distancesThrough } from '../track/bankedSpline';
import type { Span } from '../track/bones';
import type { ControlPoint } from '../track/controlPoint';
import { controlPointsAlong, fitRows, spacingFor } from './controlPoints';

/** A shorter section is taken into its neighbour. */
const MIN_SECTION_M = 0.5;
/** Of the fit's detail. Closer points than an export gets keep each piece's ends true, and with them all that follows. */
const POINT_SPACING = 0.4;
const DECIMALS = 7;

/** Distances are along the heartline. */
export interface Piece extends Span {
  laid: LaidSection;
  entryMps: number;
  points(): ControlPoint[];
}

export interface CutTrack {
  heartline: BankedSpline;
  pieces: Piece[];
  /** The sections that are too short to stand alone. */
  merged: LaidSection[];
}

export function cutIntoPieces({ points, sections, omissions }: LaidTrack, smoothingM: number): CutTrack {
  const distancesM = distancesThrough(points);
  const lengthM = distancesM[distancesM.length - 1];
  if (lengthM < MIN_LENGTH_M) {
    throw new InputError(`the project has less than ${MIN_LENGTH_M} m of track. ${omissions[0] ?? ''}`.trim());
  }
  const detailM = spacingFor(points);
  const heartline = fitRows(points, Math.max(detailM, smoothingM));
  const isLong = ({ first, last }: LaidSection): boolean => distancesM[last] - distancesM[first] >= MIN_SECTION_M;
  const kept = sections.some(isLong) ? sections.filter(isLong) : sections.slice(0, 1);
  const cutsM = [0, ...kept.slice(1).map(({ first }) => distancesM[first]), lengthM];
  const pieces = kept.map((laid, index): Piece => {
    const [startM, endM] = [index, index + 1].map((cut) => (cutsM[cut] * heartline.lengthM) / lengthM);
    return {
      laid,
      startM,
      endM,
      entryMps: points[laid.first].speedMps,
      points: () => controlPointsAlong(heartline, { startM, endM }, POINT_SPACING * detailM, DECIMALS),
    };
  });
  return { heartline, pieces, merged: sections.filter((section) => !kept.includes(section)) };
}
