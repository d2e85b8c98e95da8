// How far each of two trains has got, on one scale, though their courses differ in length.
//
// Where the two courses run side by side, places that are abreast count as the same. From one such stretch to the next,
// and so on to the finish, places count as the same if they are the same share of the way.
import { least } from 'd3-array';
import type { Vector3 } from 'three';
import { betweenSorted } from '../../core';
import { STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import type { RacingTrain } from './RacingTrain';

const MARK_SPACING_M = 4;
const ABREAST = {
  apartM: 15,
  /** The cosine of the angle between the two, which is about 14°. */
  alignment: 0.97,
  /** Track that belongs to quite another part of the race is only passing by. */
  shareOfCourse: 0.2,
  /** A shorter stretch is a crossing. */
  marks: 5,
};

/** A place that the front car passes. */
interface Mark {
  coveredM: number;
  position: Vector3;
  direction: Vector3;
}

/** A train that finishes. Times are from the shared signal. */
export interface Progress {
  startS: number;
  finishS: number;
  /** At each step up to the finish. It never falls, since a swing backwards counts as way made. */
  coveredM: Float64Array;
  marks: Mark[];
}

const lengthOf = ({ coveredM }: Progress): number => coveredM[coveredM.length - 1];

export function progressOf(train: RacingTrain, rideS: number): Progress {
  const { startS, ride } = train;
  const { speedMps } = ride.run;
  const coveredM = new Float64Array(Math.round(rideS * STEPS_PER_SECOND) + 1);
  const marks: Mark[] = [];
  for (let step = 1; step < coveredM.length; step++) {
    coveredM[step] = coveredM[step - 1] + (STEP_S * Math.abs(speedMps[step - 1] + speedMps[step])) / 2;
    if (coveredM[step] < MARK_SPACING_M * (marks.length + 1)) continue;
    const timeS = startS + step * STEP_S;
    const position = train.boxAt(0, timeS).solid.center.clone();
    marks.push({ coveredM: coveredM[step], position, direction: train.velocityAt(0, timeS).normalize() });
  }
  return { startS, finishS: startS + rideS, coveredM, marks };
}

/** How far the other has come when it is abreast of the mark; null if it is not beside it there. */
function abreastOfM(mark: Mark, share: number, other: Progress): number | null {
  const beside = other.marks.filter(
    ({ coveredM, position, direction }) =>
      Math.abs(coveredM / lengthOf(other) - share) < ABREAST.shareOfCourse &&
      position.distanceTo(mark.position) < ABREAST.apartM &&
      direction.dot(mark.direction) > ABREAST.alignment,
  );
  const nearest = least(beside, ({ position }) => position.distanceTo(mark.position));
  return nearest ? nearest.coveredM + mark.position.clone().sub(nearest.position).dot(nearest.direction) : null;
}

/** The other's progress in metres of the first one's course. */
export function onCourseOf(one: Progress, other: Progress): Progress {
  const abreastM = one.marks.map((mark) => abreastOfM(mark, mark.coveredM / lengthOf(one), other));
  const isInStretch = (index: number): boolean => {
    const [before, after] = [abreastM.lastIndexOf(null, index), abreastM.indexOf(null, index)];
    return (after < 0 ? abreastM.length : after) - before > ABREAST.marks;
  };
  const [ownM, otherM] = [[0], [0]];
  for (const [index, atM] of abreastM.entries()) {
    const { coveredM } = one.marks[index];
    if (atM === null || !isInStretch(index)) continue;
    if (atM <= otherM[otherM.length - 1] || atM >= lengthOf(other) || coveredM >= lengthOf(one)) continue;
    ownM.push(coveredM);
    otherM.push(atM);
  }
  ownM.push(lengthOf(one));
  otherM.push(lengthOf(other) || 1);
  return { ...other, coveredM: other.coveredM.map((soFarM) => betweenSorted(otherM, ownM, soFarM)) };
}
