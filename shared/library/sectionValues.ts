// Gives a section the values that a program asks for, as the inspector would.

import { InputError, quoted } from '../core';
import {
  type Changes,
  changeSection,
  type Design,
  fieldsOf,
  isShapedByForce,
  type Section,
  sectionsOf,
  validateDesign,
  withoutLostSupports,
} from '../design';
import { SECTION_KINDS } from '../sections';
import { shapedByAngles, shapedByForce, shapedWhereReached } from '../tools';

/** A field that would have no effect is refused, unless it is given the value that it has. */
function checkApplying(before: Section, section: Section, values: Changes): void {
  const applying = fieldsOf(section);
  const isByForce = isShapedByForce(section);
  const isIdle = (key: string): boolean =>
    key === 'autoBank' ? isByForce : key in SECTION_KINDS[section.kind].fields && !(key in applying);
  const idle = Object.keys(values).find(
    (key) => isIdle(key) && JSON.stringify(values[key]) !== JSON.stringify(Reflect.get(before, key)),
  );
  if (!idle) return;
  const [way, other] = isByForce ? ['force', 'angles'] : ['angles', 'force'];
  const remedy = 'shapedBy' in section ? `, or give shapedBy: '${other}'` : '';
  const fault = `${idle} does not apply to ${quoted(section.name)}, which is shaped by ${way}`;
  throw new InputError(`${fault}. Use ${Object.keys(applying).join(', ')}${remedy}`);
}

/** An element that is shaped by force is shaped for the speed at which the train arrives, unless it is given one. */
export function withValues(design: Design, id: string, values: Changes, isNew = false): Design {
  const sectionIn = (each: Design): Section => sectionsOf(each).find((section) => section.id === id) as Section;
  const changed = validateDesign(withoutLostSupports(changeSection(design, id, values)));
  checkApplying(sectionIn(design), sectionIn(changed), values);
  const isByForce = isShapedByForce(sectionIn(changed));
  const isSwitched = !isNew && isByForce !== isShapedByForce(sectionIn(design));
  const shaped = isSwitched
    ? changeSection((isByForce ? shapedByForce : shapedByAngles)(design, [id]), id, values)
    : changed;
  const isResized = isNew || Object.keys(values).some((key) => fieldsOf(sectionIn(changed))[key]?.type === 'number');
  return isResized && !('speedMps' in values) ? shapedWhereReached(shaped, [id]) : shaped;
}
