// How the page refers to files, whose paths it never sees.
import { z } from 'zod';
import { nameSchema } from '../../core';
import { label, token } from './schemas';

/** A file that the user chose. Only the main process knows the path behind its token. */
export interface FileRef {
  token: string;
  name: string;
}

export interface RecentFile extends FileRef {
  folder: string;
}

/** The file that a design was read from or written to. */
export interface DesignFile extends FileRef {
  /** Of its content at that time. Null if that is not known, and so may be anything. */
  fingerprint: string | null;
  /** The coaster's name at that time. */
  coasterName?: string;
}

export const fileRef = z.object({ token, name: label });

export const designFile = fileRef.extend({ fingerprint: token.nullable(), coasterName: nameSchema.optional() });
