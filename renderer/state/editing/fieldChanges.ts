import type { Field, Fields, NumberField } from '../../../shared/core';
import { clamp } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import {
  type CurveChanges,
  type CurveSection,
  changeSection,
  changeSwitch,
  hasCurves,
  isShapedByForce,
  sectionsOf,
} from '../../../shared/design';
import { isStation, replacesRails } from '../../../shared/dynamics';
import type { AutoBank } from '../../../shared/sections';
import { SECTION_KINDS } from '../../../shared/sections';
import type { Change } from '../document/documentStore';
import type { EditedSection } from '../panes/curveStore';
import type { RealBanks } from './realBank';

/** Turns auto-banking off, and leaves the section with the banks that it had, as far as its fields reach. */
export function bankingByHand(section: Section, real: RealBanks): Change {
  const fields: Fields = SECTION_KINDS[section.kind].fields;
  const banks = Object.entries(real).map(([key, bankDeg]) => {
    const { min, max } = fields[key] as NumberField;
    return [key, clamp(bankDeg, min, max)];
  });
  return (design) => changeSection(design, section.id, { ...Object.fromEntries(banks), autoBank: undefined });
}

/** A placeholder, for a train that crests at walking pace. Finishing the edit puts in the real speeds. */
const FIRST_AUTO_BANK: AutoBank = { lateralG: 0, energyHeightsM: [1, 1] };

/** Whether it runs straight, with no bank of any kind. A channel and a platform stay level, however they turn. */
const awaitsBanking = (section: Section): boolean =>
  !isShapedByForce(section) &&
  'bankDeg' in section &&
  'turnDeg' in section &&
  section.turnDeg === 0 &&
  section.bankDeg === 0 &&
  !section.autoBank &&
  !section.devices.some((device) => replacesRails(device) || isStation(device));

/** A section that is first given a turn is banked for it. Setting a bank by hand takes over from auto-banking. */
export function settingField(
  section: Section,
  key: string,
  field: Field,
  value: unknown,
  real: RealBanks = {},
): Change {
  if (section.kind === 'switch') return (design) => changeSwitch(design, section.id, { [key]: value });
  if (key === 'turnDeg' && value !== 0 && awaitsBanking(section))
    return (design) => changeSection(design, section.id, { turnDeg: value, autoBank: FIRST_AUTO_BANK });
  const isBank = field.type === 'number' && (field.handle === 'bank' || key === 'exitBankDeg');
  return (design) =>
    changeSection(isBank ? bankingByHand(section, real)(design) : design, section.id, { [key]: value });
}

/**
 * A scrub is applied to the design as it was when it began, so it gives its changes as a function of the section then.
 */
export function changingCurves(
  { id }: EditedSection,
  changes: CurveChanges | ((before: CurveSection) => CurveChanges),
): Change {
  return (design) => {
    const before = sectionsOf(design).find((section) => section.id === id);
    if (!before || !hasCurves(before)) return design;
    return changeSection(design, id, typeof changes === 'function' ? changes(before) : changes);
  };
}
