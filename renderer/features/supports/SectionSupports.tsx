// The style of the selected sections' supports. It stays folded until it is asked for.
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { overridesOf, SUPPORT_STYLE_FIELDS, type SupportStyle, setSupportStyle } from '../../../shared/design';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldInput } from '../../view/controls/FieldList';
import { commandOf } from '../../view/registry/features';
import './supports.css';

const { spacingM: SPACING, colour: COLOUR } = SUPPORT_STYLE_FIELDS;

const useFold = create(() => ({ isOpen: false }));

/** The fold is at the foot of the inspector. It is not scrolled to when it is open already, as for the next section. */
function setFold(fold: HTMLDetailsElement): void {
  if (fold.open === useFold.getState().isOpen) return;
  flushSync(() => useFold.setState({ isOpen: fold.open }));
  if (fold.open) fold.scrollIntoView({ block: 'nearest' });
}

function StyleFields({ sectionIds }: { sectionIds: string[] }): ReactNode {
  const design = useDesign();
  const styles = sectionIds.map((id) => overridesOf(design).styles.find(({ sectionId }) => sectionId === id));
  const givenOf = <Key extends keyof SupportStyle>(key: Key) => styles.find((style) => style?.[key])?.[key];
  const isMixed = (key: keyof SupportStyle): boolean => styles.some((style) => style?.[key] !== styles[0]?.[key]);
  const setting =
    (key: keyof SupportStyle) =>
    (value: unknown): Change =>
    (edited) =>
      setSupportStyle(edited, sectionIds, { [key]: value === 'auto' ? undefined : value });
  const choice = (key: 'type' | 'side'): ReactNode => {
    const { label, hint, options } = SUPPORT_STYLE_FIELDS[key];
    return (
      <ChoiceInput<string>
        {...{ label, hint }}
        options={isMixed(key) ? { mixed: 'Mixed', ...options } : options}
        value={isMixed(key) ? 'mixed' : (givenOf(key) ?? 'auto')}
        onChange={(value) => value !== 'mixed' && edit(`Change Support ${label}`, setting(key)(value))}
      />
    );
  };
  const optional = (key: 'spacingM' | 'colour', label: string, hint: string, first: unknown): ReactNode => {
    const [field, value] = [SUPPORT_STYLE_FIELDS[key], givenOf(key)];
    const toggle = (isOn: boolean): void => edit(`Change Support ${field.label}`, setting(key)(isOn ? first : 'auto'));
    return (
      <>
        <FlagInput {...{ label, hint }} value={value !== undefined} onChange={toggle} />
        {value !== undefined && <FieldInput {...{ field, value }} isMixed={isMixed(key)} changeTo={setting(key)} />}
      </>
    );
  };
  return (
    <div>
      {choice('type')}
      {choice('side')}
      {optional('spacingM', 'Own spacing', `${SPACING.hint} Otherwise it is automatic.`, SPACING.initial)}
      {optional('colour', 'Own colour', COLOUR.hint, design.tracks[0].look.supportColour)}
      <div className="button-grid">
        <CommandButton command={commandOf('addSupport')} text="Add one" />
        <CommandButton command={commandOf('drawBeams')} text="Draw" />
      </div>
      <CommandButton command={commandOf('resetSectionSupports')} text="Reset supports here" className="button wide" />
      <p className="note">Click a support in the view to change it alone.</p>
    </div>
  );
}

export function SectionSupports({ sectionIds }: { sectionIds: string[] }): ReactNode {
  const isOpen = useFold((state) => state.isOpen);
  return (
    <details className="group support-fold" open={isOpen} onToggle={({ currentTarget }) => setFold(currentTarget)}>
      <summary className="caption">Supports</summary>
      {isOpen && <StyleFields sectionIds={sectionIds} />}
    </details>
  );
}
