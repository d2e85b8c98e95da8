// The parts that many requests are made of.
import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_SECTIONS } from '../../core';
import type { Design } from '../../design';

/** Only a worker validates what is inside, as that needs the engine. */
export const design = z.custom<Design>((value) => typeof value === 'object' && value !== null);
export const ids = z.array(z.string()).max(MAX_SECTIONS);
export const label = z.string().max(300);
export const token = z.string().max(100);
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
export const dialect = z.literal(['comma', 'semicolon']);
export const elementName = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export const row = z.int().min(1).nullable();
export const seat = row.optional();
/**
 * Whose forces are wanted. A sensor counts from 1 in the design's list, and takes the place of a row and a seat. Where
 * trains take two ways in turn, a lap of 1 is the second.
 */
export const seatChoice = { row, seat, sensor: seat, lap: z.int().min(0).max(1).optional() };

/** Which way new track turns, and where in the list of sections it goes. */
export const insertion = { side: z.literal(['left', 'right']), index: z.int().min(0).max(MAX_SECTIONS) };
