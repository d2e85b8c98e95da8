// The branch that the user is working on.
import { type Fork, forkAt, type Section } from '../../../shared/design';

/** The last selected section's, if it leaves ahead of its switch, and so can rejoin. */
export function rejoinableFork(sections: readonly Section[], selectedIds: readonly string[]): Fork | null {
  const index = sections.findIndex(({ id }) => id === selectedIds.at(-1));
  const fork = index < 0 ? undefined : forkAt(sections, index);
  const opener = fork && sections[fork.switchAt];
  return fork && opener?.kind === 'switch' && opener.layout === 'ahead' ? fork : null;
}
