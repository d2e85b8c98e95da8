// Every edit is a pure function from one design to the next, which is all that undo needs.
import { produce } from 'immer';
import type { Design, Device, Section, SectionDraft, TrackDesign } from './design';

/** New values by field name. Undefined removes an optional field. */
export type Changes = Record<string, unknown>;
export type SettingsGroup = Exclude<keyof TrackDesign, 'sections'>;

export const sectionsOf = (design: Design): Section[] => design.tracks[0].sections;

function assign(target: object, changes: Changes): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) Reflect.deleteProperty(target, key);
    else Reflect.set(target, key, value);
  }
}

function editSections(design: Design, change: (sections: Section[]) => void): Design {
  return produce(design, (draft) => {
    change(sectionsOf(draft));
  });
}

function editSection(design: Design, id: string, change: (section: Section) => void): Design {
  return editSections(design, (sections) => {
    const section = sections.find((candidate) => candidate.id === id);
    if (section) change(section);
  });
}

/** Sections go before this index: a connector that closes the circuit stays last. */
export function openEndIndex(design: Design): number {
  const sections = sectionsOf(design);
  return sections.at(-1)?.kind === 'connector' ? sections.length - 1 : sections.length;
}

/** Where a new section goes: after the given one, or else at the open end. */
export function insertionIndex(design: Design, afterId: string | null): number {
  const index = sectionsOf(design).findIndex(({ id }) => id === afterId);
  return index < 0 ? openEndIndex(design) : Math.min(index + 1, openEndIndex(design));
}

export function insertSections(design: Design, index: number, drafts: SectionDraft[]): Design {
  const taken = new Set(sectionsOf(design).map(({ id }) => id));
  let serial = taken.size;
  const added = drafts.map((draft) => {
    do serial++;
    while (taken.has(`s${serial}`));
    return { ...draft, id: `s${serial}` };
  });
  return editSections(design, (sections) => sections.splice(index, 0, ...added));
}

export function removeSection(design: Design, id: string): Design {
  const index = sectionsOf(design).findIndex((section) => section.id === id);
  return index < 0 ? design : editSections(design, (sections) => sections.splice(index, 1));
}

export function moveSection(design: Design, id: string, toIndex: number): Design {
  const fromIndex = sectionsOf(design).findIndex((section) => section.id === id);
  const isMovable = (index: number): boolean => index >= 0 && index < openEndIndex(design);
  if (fromIndex === toIndex || !isMovable(fromIndex) || !isMovable(toIndex)) return design;
  return editSections(design, (sections) => sections.splice(toIndex, 0, ...sections.splice(fromIndex, 1)));
}

export function changeSection(design: Design, id: string, changes: Changes): Design {
  return editSection(design, id, (section) => assign(section, changes));
}

export function addDevice(design: Design, id: string, device: Device): Design {
  return editSection(design, id, ({ devices }) => devices.push(device));
}

export function changeDevice(design: Design, id: string, index: number, changes: Changes): Design {
  return editSection(design, id, ({ devices }) => assign(devices[index], changes));
}

export function removeDevice(design: Design, id: string, index: number): Design {
  return editSection(design, id, ({ devices }) => devices.splice(index, 1));
}

export function changeSettings(design: Design, group: SettingsGroup, changes: Changes): Design {
  return produce(design, (draft) => assign(draft.tracks[0][group], changes));
}

export function renameDesign(design: Design, name: string): Design {
  return name === design.name ? design : { ...design, name };
}
