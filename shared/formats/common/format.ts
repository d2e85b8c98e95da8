// What is declared of each format. Opening, exporting, file dialogs and the command line all derive from these.
import type { Phrase } from '../../core';
import type { Design } from '../../design';
import type { Answers, Imported, ImportOptions } from '../fitting/importOptions';
import type { Table } from '../tables/table';
import type { ExportOptions } from './exportOptions';

/** The start of a text file. */
export interface FileHead {
  text: string;
  /** Null unless the text is a table of numbers. */
  table: Table | null;
}

export interface Exported {
  contents: string | Uint8Array;
  /** What the format cannot hold. */
  omissions: Phrase[];
}

export interface Format {
  label: string;
  /** For sentences, with its article. */
  noun: string;
  /** A `track` is another program's, and has to be fitted. A `model` can only be scenery. */
  holds: 'design' | 'track' | 'recording' | 'model';
  /** The first is the one that is written. They fill the dialogs' filters, but never decide how a file is read. */
  extensions: readonly string[];
  /** What the import dialog always asks about a track. */
  questions?: readonly (keyof Answers)[];
  /** For the export dialog: what the file is for. */
  exportHint?: string;
  /** The options that its writer uses. A format can be written if it has this list, even an empty one. */
  exportOptions?: readonly (keyof ExportOptions)[];
}

export interface Codec {
  /** The first bytes of a binary file. */
  signature?: string;
  /** Whether this is the likeliest format for a text file. Its reader can then say what is wrong with the file. */
  detect?(head: FileHead): boolean;
  /** A stricter test than `detect`, for deciding whether a file is someone's work that must not be overwritten. */
  isCertain?(text: string): boolean;
  /** Of the files in a zip, the one with the lowest rank is opened. A format with no rank is never picked. */
  rankInZip?: number;
  /** For a design or a track. `name` is the file's, without its extension. */
  read?(bytes: Uint8Array, name: string, options: ImportOptions): Pick<Imported, 'design'> & Partial<Imported>;
  write?(design: Design, options: ExportOptions): Exported | Promise<Exported>;
}
