// An element's description is all that can say which line its vertices lie on.
import { TRAIN_FIELDS } from '../../dynamics';
import type { Answers } from '../fitting/importOptions';

export type StatedLine = Partial<Pick<Answers, 'line' | 'heartlineM'>>;

const ON_RAILS = ': the centre of the rails';
const ON_HEARTLINE = /: the heartline, (\S{1,30}) m above the rails$/;
const FROM_FVD = /^FVD\+\+/i;

/** `heartlineM` is null for an element that lies on the rails. */
export const describeElement = (name: string, heartlineM: number | null): string =>
  name + (heartlineM === null ? ON_RAILS : `: the heartline, ${heartlineM} m above the rails`);

/** FVD++ always exports the heartline, and does not give its height. */
export function lineStatedIn(description: string): StatedLine {
  if (description.endsWith(ON_RAILS)) return { line: 'rails' };
  const [, height] = ON_HEARTLINE.exec(description) ?? [];
  if (!height) return FROM_FVD.test(description) ? { line: 'heartline' } : {};
  return { line: 'heartline', heartlineM: TRAIN_FIELDS.heartlineM.schema.safeParse(Number(height)).data };
}
