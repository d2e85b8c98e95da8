import type { Section } from '../../shared/design/design';
import { changeSection } from '../../shared/design/edits';
import type { Field, Fields, NumberField } from '../../shared/design/fields';
import { clamp } from '../../shared/math/scalar';
import { SECTION_KINDS } from '../../shared/track/sections';
import type { Change } from '../document/documentStore';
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

/** Setting a bank by hand takes over from auto-banking, which would otherwise undo it. */
export function settingField(
  section: Section,
  key: string,
  field: Field,
  value: unknown,
  real: RealBanks = {},
): Change {
  const isBank = field.type === 'number' && (field.handle === 'bank' || key === 'exitBankDeg');
  return (design) =>
    changeSection(isBank ? bankingByHand(section, real)(design) : design, section.id, { [key]: value });
}
