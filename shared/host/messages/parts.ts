// What many messages are made of. The main process checks these envelopes; the worker validates the design inside.
import { z } from 'zod';
import { MAX_SECTIONS, nameSchema } from '../../core';
import type { Design } from '../../design';

export const design = z.custom<Design>((value) => typeof value === 'object' && value !== null);
export const row = z.int().min(1).nullable();
export const seat = row.optional();
/** From 1 in the design's list. It takes the place of a row and a seat. */
export const sensor = seat;
export const ids = z.array(z.string()).max(MAX_SECTIONS);
export const label = z.string().max(300);
export const token = z.string().max(100);
export const fileRef = z.object({ token, name: label });
export const designFile = fileRef.extend({ fingerprint: token.nullable(), coasterName: nameSchema.optional() });
