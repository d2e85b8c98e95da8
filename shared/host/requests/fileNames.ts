import type { Design } from '../../design';

/** A name that every system allows for a file. */
export function fileStemOf({ name }: Pick<Design, 'name'>): string {
  return (
    String(name)
      .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
      .replace(/^[. ]+/, '')
      .trim()
      .slice(0, 80) || 'Coaster'
  );
}

export const withoutExtension = (fileName: string): string => fileName.replace(/(?<=.)\.[^.]*$/, '');
