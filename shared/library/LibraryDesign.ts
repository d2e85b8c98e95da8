// The library's design: a valid document that no caller can reach, and edits that each return a new design.

import { freeze } from 'immer';
import { InputError, quoted } from '../core';
import {
  changeSettings,
  createSection,
  type Design as Document,
  hasStation,
  inOrderOf,
  insertionIndex,
  insertSections,
  isJunction,
  placeCoaster,
  removeCoaster,
  removeSections,
  renameCoaster,
  sectionsOf,
  validateDesign,
  withFirst,
  withoutLostSupports,
} from '../design';
import { createDevice } from '../dynamics';
import { exportTrack, type OpenedFile } from '../formats';
import {
  affectsImport,
  coasterNamesOf,
  type ImportChoices,
  indexOfCoaster,
  inMetricWords,
  onlyCoaster,
  type RideChoices,
  type Source,
  trackIn,
} from '../pipeline';
import { FORCE_LEVELS } from '../sections';
import {
  addBlankCoaster,
  addPiece,
  closeCircuit,
  duplicateCoaster,
  finishedEdit,
  insertCoasters,
  speedFollowerOf,
  withSupportsFollowing,
} from '../tools';
import { checked, SCHEMAS } from './arguments';
import { withValues } from './sectionValues';
import type {
  CoasterPlace,
  Design,
  ExportedFile,
  ExportFormat,
  ExportOptions,
  PieceOptions,
  Section,
  SettingsGroup,
  Values,
} from './types';

type Opened = Pick<OpenedFile, 'design'> & Partial<OpenedFile>;

/** The file that a track was imported from, and how it was read. */
interface Origin {
  source: Source;
  choices: ImportChoices & Pick<RideChoices, 'heartline'>;
}

/** A copy, since edits freeze what they are given. A device takes its usual value for each field that is left out. */
function sectionValuesOf(values: Values): Values {
  const { devices, ...fields } = structuredClone(checked(SCHEMAS.sectionValues, values, 'values'));
  return devices ? { ...fields, devices: devices.map(({ kind, ...own }) => createDevice(kind, own)) } : fields;
}

export class LibraryDesign implements Design {
  readonly kind = 'design';
  readonly name: string;
  readonly coasters: readonly string[];
  readonly coaster: string;
  readonly assumptions: readonly string[];
  readonly omissions: readonly string[];
  readonly #opened: Opened;
  /** With the picked coaster first, as edits need it. The opened design keeps the file's order. */
  readonly #working: Document;
  readonly #origin?: Origin;
  #sections?: readonly Section[];

  constructor(opened: Opened, origin?: Origin, pickedIndex = indexOfCoaster(opened.design)) {
    this.#opened = { ...opened, design: validateDesign(opened.design) };
    // Only an import has answers.
    this.#origin = opened.answers && origin;
    this.#working = withFirst(this.#opened.design, pickedIndex);
    this.name = opened.design.name;
    this.coasters = Object.freeze(coasterNamesOf(this.#opened.design));
    this.coaster = this.coasters[pickedIndex];
    this.assumptions = Object.freeze(inMetricWords(opened.assumptions));
    this.omissions = Object.freeze(inMetricWords(opened.omissions));
    Object.freeze(this);
  }

  /** An unedited import is read again for another train or start, since the command line would fit it to those. */
  static fittedFor(design: unknown, choices: RideChoices): Opened {
    if (!(design instanceof LibraryDesign))
      throw new InputError('expected a design from open() or createDesign(). Is an await missing?');
    const origin = design.#origin;
    if (!origin || !affectsImport(choices)) return design.#opened;
    const { heartline = origin.choices.heartline } = choices;
    return trackIn(origin.source, { ...origin.choices, ...choices, heartline });
  }

  get sections(): readonly Section[] {
    this.#sections ??= freeze(structuredClone(sectionsOf(this.#working)), true);
    return this.#sections;
  }

  add(kind: string, values: Values = {}, options: { after?: string } = {}): Design {
    const design = this.#working;
    const { after } = checked(SCHEMAS.add, options, 'options');
    const draft = createSection(checked(SCHEMAS.sectionKind, kind, 'the kind of section'));
    // A new section is neither pinned nor slack, whatever it was copied from.
    const { pin: _pin, isSlack: _isSlack, isReturn: _isReturn, ...own } = sectionValuesOf(values);
    const index = this.#indexAfter(after);
    const added = insertSections(design, index, [draft]);
    return this.#edited(withValues(added, sectionsOf(added)[index].id, own, true));
  }

  addPiece(piece: string, values: Values = {}, options: PieceOptions = {}): Design {
    const { force = 'classic', side = 'right', after } = checked(SCHEMAS.addPiece, options, 'options');
    const pullG = typeof force === 'number' ? force : FORCE_LEVELS[force];
    const index = this.#indexAfter(after);
    const added = addPiece(this.#working, {
      piece: checked(SCHEMAS.piece, piece, 'the piece'),
      side,
      index,
      pullG,
    });
    const count = sectionsOf(added).length - sectionsOf(this.#working).length;
    const made = sectionsOf(added).slice(index, index + count);
    const { id } = made.find(isJunction) ?? made.find(hasStation) ?? made[0];
    return this.#edited(withValues(added, id, sectionValuesOf(values)));
  }

  change(section: string, values: Values): Design {
    return this.#edited(withValues(this.#working, this.#idOf(section), sectionValuesOf(values)));
  }

  remove(section: string): Design {
    return this.#edited(removeSections(this.#working, [this.#idOf(section)]));
  }

  set(group: SettingsGroup, values: Values): Design {
    const changes = structuredClone(checked(SCHEMAS.values, values, 'values'));
    return this.#edited(changeSettings(this.#working, checked(SCHEMAS.group, group, 'the group'), changes));
  }

  closeCircuit(): Design {
    const design = this.#working;
    const after = speedFollowerOf(design)(closeCircuit(design).design);
    return this.#becoming(withSupportsFollowing({ before: design, after }));
  }

  pick(coaster: string): Design {
    const index = indexOfCoaster(this.#opened.design, checked(SCHEMAS.text, coaster, 'the coaster'));
    return new LibraryDesign(this.#opened, this.#origin, index);
  }

  addCoaster(name: string): Design {
    return this.#named(addBlankCoaster(this.#working), name);
  }

  duplicateCoaster(name: string, options: { mirror?: boolean } = {}): Design {
    const { mirror = false } = checked(SCHEMAS.duplicate, options, 'options');
    return this.#named(duplicateCoaster(this.#working, mirror), name);
  }

  insertCoasters(other: Design): Design {
    return this.#becoming(insertCoasters(this.#working, LibraryDesign.fittedFor(other, {}).design));
  }

  renameCoaster(name: string): Design {
    return this.#named(this.#working, name);
  }

  placeCoaster(place: CoasterPlace): Design {
    const given = Object.entries(checked(SCHEMAS.place, place, 'place')).filter(([, value]) => value !== undefined);
    return this.#becoming(placeCoaster(this.#working, Object.fromEntries(given)));
  }

  removeCoaster(): Design {
    return this.#becoming(removeCoaster(this.#working, this.#working.tracks[0].id));
  }

  async export(format: ExportFormat, options: ExportOptions = {}): Promise<ExportedFile> {
    const extension = checked(SCHEMAS.exportFormat, format, 'the format');
    const { spline, spacing, heartline, coaster } = checked(SCHEMAS.export, options, 'options');
    const chosen = { line: spline, spacingM: spacing, heartlineM: heartline };
    const whole = extension === 'coaster' ? this.#opened.design : this.#working;
    const { contents, omissions } = await exportTrack(
      coaster === undefined ? whole : onlyCoaster(whole, coaster),
      extension,
      chosen,
    );
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    return { bytes, omissions: inMetricWords(omissions) };
  }

  toJSON(): Record<string, unknown> {
    return { ...structuredClone(this.#opened.design) };
  }

  #indexAfter(section: string | undefined): number {
    return insertionIndex(this.#working, section === undefined ? null : this.#idOf(section));
  }

  #idOf(section: string): string {
    const key = checked(SCHEMAS.text, section, 'the section');
    const sections = sectionsOf(this.#working);
    if (sections.some(({ id }) => id === key)) return key;
    const ids = sections.filter(({ name }) => name === key).map(({ id }) => id);
    if (ids.length === 0) throw new InputError(`the design has no section with the name or id ${quoted(key)}`);
    if (ids.length > 1)
      throw new InputError(`several sections are named ${quoted(key)}. Give an id: ${ids.join(', ')}`);
    return ids[0];
  }

  /** Follows an edit up as the app does. */
  #edited(unchecked: Document): Design {
    return this.#becoming(finishedEdit(this.#working, validateDesign(withoutLostSupports(unchecked))).design);
  }

  #named(design: Document, name: string): Design {
    return this.#becoming(renameCoaster(design, design.tracks[0].id, checked(SCHEMAS.text, name, 'the name')));
  }

  /** The coaster that is first in `changed` is the picked one. */
  #becoming(changed: Document): Design {
    const design = inOrderOf(this.#opened.design, changed);
    const pickedIndex = design.tracks.findIndex(({ id }) => id === changed.tracks[0].id);
    return new LibraryDesign({ design }, undefined, pickedIndex);
  }
}
