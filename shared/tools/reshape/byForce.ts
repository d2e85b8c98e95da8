// Reshapes by force the elements that are drawn by their angles.

import type { BuiltSection } from '../../build';
import { clamp, evenSteps, extremesOf, roundTo, toDegrees, unwrapAngle } from '../../core';
import { changeSection, type Design, fieldsOf, type Section } from '../../design';
import { middleRow, traceRow } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { groundOf } from '../../site';
import { RiddenTrack } from '../checks/riddenTrack';
import { shapedForArrival } from './arrival';

const HEIGHT_SAMPLES = 100;

/** The sizes and forces of a section as it is now, by the names of the fields that would give them. */
function measuresOf(ridden: RiddenTrack, built: BuiltSection): Record<string, number> {
  const { track, run, train, design } = ridden;
  const { section, startM, endM, entryAttitude, exitAttitude } = built;
  const heightsM = evenSteps(endM - startM, HEIGHT_SAMPLES).map(
    (intoM) => frameAt(track.bones, startM + intoM, new Frame()).raise(design.designedFor.heartlineM).position.y,
  );
  const [entryM, exitM, topM] = [heightsM[0], heightsM[HEIGHT_SAMPLES], extremesOf(heightsM).max];
  const trace = traceRow(track.bones, run, train, middleRow(train));
  const forcesG = [...trace.forces.vertical].filter(
    (_, step) => trace.distanceM[step] >= startM && trace.distanceM[step] <= endM,
  );
  const sign = 'side' in section && section.side === 'left' ? -1 : 1;
  // Toward its own side, so that a dive loop which goes past a U-turn is not taken for one that falls short.
  const turnRad = unwrapAngle(sign * (exitAttitude.headingRad - entryAttitude.headingRad), Math.PI / 2);
  return {
    heightM: topM - (section.kind === 'drop' ? exitM : entryM),
    riseM: exitM - entryM,
    exitPitchDeg: toDegrees(exitAttitude.pitchRad),
    // A sketch that has a turn keeps it.
    ...(!('turnDeg' in fieldsOf(section)) && { turnDeg: toDegrees(turnRad) }),
    // The two sides of a sketched top hat are alike.
    ...(section.kind === 'topHat' && { diveDeg: section.steepnessDeg, exitTwistDeg: section.twistDeg }),
    ...(forcesG.length > 0 && { pullG: extremesOf(forcesG).max, crestG: extremesOf(forcesG).min }),
  };
}

/** Whether a section is an element that is shaped by its angles, and could be by force. */
export const canBeShapedByForce = (section: Section): boolean => 'shapedBy' in section && section.shapedBy === 'angles';

/** Reshapes those of the sections that can be, with the heights, turns and forces that they have now. */
export function shapedByForce(design: Design, ids: readonly string[]): Design {
  const ridden = RiddenTrack.of(design.tracks[0], groundOf(design.site.terrain));
  const chosen = ridden?.track.sections.filter(
    ({ section }) => ids.includes(section.id) && canBeShapedByForce(section),
  );
  if (!ridden || !chosen) return design;
  const reshaped = chosen.reduce((next, built) => {
    const fields = fieldsOf({ ...built.section, shapedBy: 'force' } as Section);
    const values = Object.entries(measuresOf(ridden, built)).flatMap(([key, value]) => {
      const field = fields[key];
      return field?.type === 'number' ? [[key, roundTo(clamp(value, field.min, field.max), 1)]] : [];
    });
    return changeSection(next, built.section.id, {
      ...Object.fromEntries(values),
      shapedBy: 'force',
      autoBank: undefined,
    });
  }, design);
  return shapedForArrival(
    reshaped,
    chosen.map(({ section }) => section.id),
  );
}
