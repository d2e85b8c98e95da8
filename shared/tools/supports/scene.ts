// What every edit of supports starts from.
import { InputError } from '../../core';
import { newSupportIds } from '../../design';
import type { Support, SupportSite } from '../../structure';

/** The first coaster's supports as they are laid from the design, before the loads size them, and its site. */
export interface SupportScene {
  site: SupportSite;
  supports: readonly Support[];
}

export function supportWithId({ supports }: SupportScene, id: string): Support {
  const support = supports.find((each) => each.id === id);
  if (!support) throw new InputError('That support is no longer there.');
  return support;
}

export const newIdsIn = ({ site, supports }: SupportScene): (() => string) =>
  newSupportIds([...supports, ...(site.plan.overrides?.placed ?? [])]);
