// Why a section could not be built.
import { type Phrase, phrase, quoted } from '../core';
import type { Section, TrackDesign } from '../design';
import { labelOf } from '../design';
import { OutOfSpeed, ShapeError, TooLong } from '../sections';

/** The first section that could not be built as it was meant, and why. */
export interface BuildProblem {
  sectionId: string;
  message: Phrase;
  /** Left out where the section's shape is at fault. */
  cause?: 'speed' | 'pin' | 'route';
  /** A track past the limit of length is not ridden at all. It still opens in the app, so that it can be shortened. */
  isTooLong?: true;
}

export const nameOf = (design: TrackDesign, section: Section): string => quoted(labelOf(design.sections, section));

export function problemWith(
  design: TrackDesign,
  section: Section,
  fault: Phrase,
  cause?: BuildProblem['cause'],
): BuildProblem {
  return { sectionId: section.id, message: phrase`${nameOf(design, section)} ${fault}`, ...(cause && { cause }) };
}

/** `lay` returns why the section is cut short, if it is. */
export function problemIn(design: TrackDesign, section: Section, lay: () => Phrase | undefined): BuildProblem | null {
  try {
    const cutShort = lay();
    return cutShort ? problemWith(design, section, cutShort, 'speed') : null;
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    if (error instanceof TooLong) return { ...problemWith(design, section, error.phrase), isTooLong: true };
    return problemWith(design, section, error.phrase, error instanceof OutOfSpeed ? 'speed' : undefined);
  }
}
