import type { Design } from '../../design';

const MAX_STEM_LENGTH = 80;
const MAX_COASTER_LENGTH = 50;

/** A name that every system allows for a file. */
export function fileStemOf({ name }: Pick<Design, 'name'>): string {
  return (
    String(name)
      .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
      .replace(/^[. ]+/, '')
      .trim()
      .slice(0, MAX_STEM_LENGTH) || 'Coaster'
  );
}

/** For an export of the first coaster. Among several it adds its name, for which a long design name makes room. */
export function coasterStemOf(design: Design): string {
  if (design.tracks.length === 1) return fileStemOf(design);
  const ending = ` - ${fileStemOf(design.tracks[0]).slice(0, MAX_COASTER_LENGTH)}`;
  return fileStemOf(design).slice(0, MAX_STEM_LENGTH - ending.length) + ending;
}

export const withoutExtension = (fileName: string): string => fileName.replace(/(?<=.)\.[^.]*$/, '');
