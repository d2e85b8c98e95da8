// Every edit is a pure function from one design to the next, which is all that undo needs.

import { produce } from 'immer';
import type { Fields } from '../../core';
import { clamp } from '../../core';
import type { Device } from '../../dynamics';
import { mirroredJoin, SECTION_KINDS } from '../../sections';
import { replaceFirst } from '../document/coasters';
import { hasCurves } from '../document/curves';
import type { Design, Section, SectionDraft } from '../document/design';
import { joinBetween } from '../document/flow';
import { carriedWith, deletedWith, forksOf, withBranches } from '../document/forks';
import { newSectionIds } from '../document/ids';
import { returnIndex } from '../document/returns';
import { withPassesFor } from '../document/swings';
import { withSupportsMirrored } from './supportEdits';

const OPPOSITE_SIDES = new Map<unknown, string>([
  ['left', 'right'],
  ['right', 'left'],
]);

/** New values by field name. Undefined removes an optional field. */
export type Changes = Record<string, unknown>;
export type SettingsGroup = 'designedFor' | 'train' | 'start' | 'look' | 'operation' | 'plot';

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

/** Returns the same design if nothing differs, so that an edit with no effect leaves no undo step. */
function withSections(design: Design, sections: Section[]): Design {
  if (JSON.stringify(sections) === JSON.stringify(sectionsOf(design))) return design;
  return replaceFirst(design, { ...design.tracks[0], sections });
}

function editSection(design: Design, id: string, change: (section: Section) => void): Design {
  return editSections(design, (sections) => {
    const section = sections.find((candidate) => candidate.id === id);
    if (section) change(section);
  });
}

/** New sections go before this index. The return stays last, and so does a spike, which no train gets past. */
function openEndIndex(design: Design): number {
  const sections = sectionsOf(design);
  return sections.at(-1)?.kind === 'spike' ? sections.length - 1 : returnIndex(sections);
}

/**
 * Where a new section goes: after the given one, or else at the open end. A connector or a spike that ends a branch
 * stays last in it.
 */
export function insertionIndex(design: Design, afterId: string | null): number {
  const sections = sectionsOf(design);
  const index = sections.findIndex(({ id }) => id === afterId);
  if (index < 0) return openEndIndex(design);
  const endsBranch = sections[index + 1]?.kind === 'branchEnd' && ['connector', 'spike'].includes(sections[index].kind);
  return endsBranch ? index : Math.min(index + 1, openEndIndex(design));
}

/** A pin holds a section in one place, and makes no sense for a copy of it, or once it is moved. */
function unpinned<Draft extends SectionDraft>({
  pin: _pin,
  isSlack: _isSlack,
  isReturn: _isReturn,
  ...draft
}: Draft): Draft {
  return draft as Draft;
}

/**
 * Once a section depends on speed, the design saves the train that it is shaped for, so that changing the train never
 * moves the rails.
 */
function withDesignTrain(design: Design): Design {
  const [{ designedFor, train, sections }] = design.tracks;
  const isNeeded = !designedFor.train && sections.some(hasCurves);
  return isNeeded ? produce(design, (draft) => assign(draft.tracks[0].designedFor, { train })) : design;
}

/** The new sections get fresh ids, whatever ids the drafts carry, and no pins. */
export function insertSections(design: Design, index: number, drafts: SectionDraft[]): Design {
  const newId = newSectionIds(design);
  const added = drafts.map((draft) => ({ ...unpinned(draft), id: newId() }));
  return withDesignTrain(editSections(design, (sections) => sections.splice(index, 0, ...added)));
}

/** A switch takes its branch and its merge with it, and a launch that swung back over it makes one pass. */
export function removeSections(design: Design, ids: readonly string[]): Design {
  const gone = deletedWith(sectionsOf(design), ids);
  const unswung = sectionsOf(design).reduce(
    (all, section, index) =>
      gone.includes(section) && section.kind === 'switch' && section.layout === 'behind' && section.visits > 0
        ? withPassesFor(all, index, 0)
        : all,
    sectionsOf(design),
  );
  const kept = unswung.filter((section) => !gone.some(({ id }) => id === section.id));
  // A slack last section bends to close the circuit. One that only becomes last by this deletion was not marked for
  // that.
  const last = kept.at(-1);
  if (last?.isSlack && last !== unswung.at(-1)) kept[kept.length - 1] = { ...last, isSlack: undefined };
  return withSections(design, kept);
}

/**
 * Puts the sections, in their present order, before the one that is now at `beforeIndex`. A switch takes its branch.
 */
export function moveSections(design: Design, ids: readonly string[], beforeIndex: number): Design {
  const sections = sectionsOf(design);
  const carried = carriedWith(sections, ids);
  const isMoved = (section: Section): boolean => carried.includes(section) && !section.isReturn;
  // Nothing can come between a branch's connector and its end, so the sections go on past them.
  const isInRejoin = forksOf(sections).some(({ connectorAt }) => connectorAt === beforeIndex - 1);
  const onward = sections.findIndex(isMoved) < beforeIndex ? 1 : -1;
  const split = clamp(beforeIndex + (isInRejoin ? onward : 0), 0, returnIndex(sections));
  const staying = (part: Section[]): Section[] => part.filter((section) => !isMoved(section));
  const moved = [...staying(sections.slice(0, split)), ...sections.filter(isMoved), ...staying(sections.slice(split))];
  const released = (section: Section, index: number): Section =>
    isMoved(section) && section !== sections[index] ? unpinned(section) : section;
  return withSections(design, moved.map(released));
}

export function mirroredSection(section: Section): Section {
  const fields: Fields = SECTION_KINDS[section.kind].fields;
  const values: Changes = { ...section, ...(section.inflow && { inflow: mirroredJoin(section.inflow) }) };
  for (const [key, field] of Object.entries(fields)) {
    if (field.type === 'number' && field.isSigned) values[key] = 0 - (values[key] as number);
    if (field.type === 'data') values[key] = field.mirrored(values[key]);
    if (field.type === 'choice') values[key] = OPPOSITE_SIDES.get(values[key]) ?? values[key];
  }
  return values as Section;
}

/** A switch mirrors its branch. A pin between two mirrored sections is removed, since the mirroring moves its place. */
export function mirrorSections(design: Design, chosenIds: readonly string[]): Design {
  const sections = sectionsOf(design);
  const ids = withBranches(sections, chosenIds).map(({ id }) => id);
  const mirror = (section: Section, index: number): Section => {
    if (!ids.includes(section.id)) return section;
    return mirroredSection(ids.includes(sections[index - 1]?.id) ? { ...section, pin: undefined } : section);
  };
  return withSupportsMirrored(withSections(design, sections.map(mirror)), ids);
}

export function changeSection(design: Design, id: string, changes: Changes): Design {
  return editSection(design, id, (section) => assign(section, changes));
}

/** Puts each in the place of the section with its id. */
export function replaceSections(design: Design, changed: readonly Section[]): Design {
  const replaced = (section: Section): Section => changed.find(({ id }) => id === section.id) ?? section;
  return changed.length === 0 ? design : withSections(design, sectionsOf(design).map(replaced));
}

export function addDevice(design: Design, id: string, device: Device): Design {
  return editSection(design, id, ({ devices }) => devices.push(device));
}

export function changeDevice(design: Design, id: string, index: number, changes: Changes): Design {
  return editSection(design, id, ({ devices }) => assign(devices[index], { ...changes, isInferred: undefined }));
}

export function removeDevice(design: Design, id: string, index: number): Design {
  return editSection(design, id, ({ devices }) => devices.splice(index, 1));
}

/** The plot is the site's. The other groups are the first coaster's. */
export function changeSettings(design: Design, group: SettingsGroup, changes: Changes): Design {
  if (group === 'plot') return produce(design, ({ site }) => assign(site.plot, changes));
  const set = group === 'start' && 'speedMps' in changes ? { ...changes, isSpeedInferred: undefined } : changes;
  return produce(withDesignTrain(design), (draft) => assign(draft.tracks[0][group], set));
}

export function renameDesign(design: Design, name: string): Design {
  return name === design.name ? design : { ...design, name };
}

/**
 * For a section at `index` that has taken the place of `traced`, with its shape: an element before it ends as it did.
 */
export function withInflowKept(design: Design, traced: Section, index: number): Design {
  const [before, section] = [sectionsOf(design)[index - 1], sectionsOf(design)[index]];
  const inflow = before && joinBetween(before, traced);
  return inflow ? changeSection(design, section.id, { inflow }) : design;
}
