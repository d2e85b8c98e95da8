import type { Section } from '../../shared/design/design';
import { changeSection } from '../../shared/design/edits';
import type { Field } from '../../shared/design/fields';
import type { Change } from '../document/documentStore';

/** Setting a bank by hand takes over from auto-banking, which would otherwise undo it. */
export function settingField(section: Section, key: string, field: Field, value: unknown): Change {
  const isBank = field.type === 'number' && (field.handle === 'bank' || key === 'exitBankDeg');
  return (design) =>
    changeSection(design, section.id, isBank ? { [key]: value, autoBank: undefined } : { [key]: value });
}
