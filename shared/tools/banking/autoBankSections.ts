import type { BuiltSection } from '../../build';
import { energyHeightsOver } from '../../build';
import { InputError, quoted, toDegrees } from '../../core';
import type { Design, SectionOf } from '../../design';
import {
  bankOfPoint,
  bankPoint,
  type Changes,
  changeSection,
  isJunction,
  isShapedByForce,
  sectionsOf,
} from '../../design';
import { speedSquaredForClimb } from '../../dynamics';
import { FORWARD } from '../../geometry';
import type { AutoBank } from '../../sections';
import { wantedRollRad } from '../../sections';
import { groundOf } from '../../site';
import { checkArePlain } from '../checks/plainSections';
import { RiddenTrack } from '../checks/riddenTrack';

const LEAST_ROLL_RAD = 0.05;
const JOIN_FALLOFF_M = 40;

/** Banking for the speeds at which the train takes a section; null if it never gets through. */
export function autoBankFor(ridden: RiddenTrack, built: BuiltSection, lateralG: number): AutoBank | null {
  const energyHeightsM = energyHeightsOver(ridden.over(built), built);
  return energyHeightsM && { lateralG, energyHeightsM };
}

/**
 * A spline keeps its exit however it is banked, so one that ends in mid-turn has the points at the join rolled into the
 * turn.
 */
function withJoinBanked(design: Design, ridden: RiddenTrack, built: BuiltSection, lateralG: number): Design {
  const sections = sectionsOf(design);
  const index = sections.findIndex(({ id }) => id === built.section.id);
  const [section, next] = [sections[index], sections[index + 1]];
  if (section.kind !== 'spline' || next.pin || next.kind === 'imported') return design;
  const speedSquared = speedSquaredForClimb((ridden.energyHeightAt(built.endM) ?? 0) - ridden.heightAt(built.endM));
  const rollRad = wantedRollRad(built.exitFrame, speedSquared, lateralG);
  if (Math.abs(rollRad) < LEAST_ROLL_RAD) return design;

  const rolledAt = (spline: SectionOf<'spline'>, point: number): Changes =>
    bankPoint(spline, point, bankOfPoint(spline, point) + toDegrees(rollRad), JOIN_FALLOFF_M);
  const { rate, rateSlope } = built.exitFrame.clone().turn(FORWARD, { value: rollRad, rate: 0, slope: 0 });
  const exit = section.exit && { ...section.exit, rate: rate.toArray(), rateSlope: rateSlope.toArray() };
  const rolled = changeSection(design, section.id, { ...rolledAt(section, section.points.length - 1), exit });
  return next.kind === 'spline' && next.points.length > 1 ? changeSection(rolled, next.id, rolledAt(next, 0)) : rolled;
}

/** `together` are all the sections that are auto-banked with this one. */
export function bankedFor(
  design: Design,
  ridden: RiddenTrack,
  built: BuiltSection,
  lateralG: number,
  together: BuiltSection[],
): Design {
  const { id } = built.section;
  const autoBank = autoBankFor(ridden, built, lateralG);
  if (!autoBank)
    throw new InputError(`The train never gets through ${quoted(built.label)}, so there is no speed to bank it for.`);
  const banked = changeSection(design, id, { autoBank });
  const next = ridden.track.sections[ridden.track.sections.indexOf(built) + 1];
  return together.includes(next) ? withJoinBanked(banked, ridden, built, lateralG) : banked;
}

/** Saves the train's present speeds in each section, and so has the builder bank it for them. */
export function autoBankSections(design: Design, ids: readonly string[], lateralG: number): Design {
  const ridden = RiddenTrack.of(design.tracks[0], groundOf(design.site.terrain));
  const selected = ridden?.track.sections.filter(({ section }) => ids.includes(section.id)) ?? [];
  const chosen = selected.filter(({ curves, section }) => !curves && !isShapedByForce(section) && !isJunction(section));
  if (selected.every(({ section }) => isJunction(section))) checkArePlain(design, ids);
  if (chosen.length === 0 && selected.some(({ section }) => isShapedByForce(section)))
    throw new InputError(
      'An element that is shaped by force banks itself. To bank it another way, use To spline first.',
    );
  if (chosen.length === 0 && selected.length > 0)
    throw new InputError('This section is banked by its own roll curve. Add roll keyframes, or use To spline first.');
  if (!ridden || chosen.length === 0) throw new InputError('There is no built track in the selection to bank.');
  return chosen.reduce((banked, built) => bankedFor(banked, ridden, built, lateralG, chosen), design);
}
