// Auto-banking the selection, for the lateral g that the user has chosen.
import { create } from 'zustand';
import type { Design, Section } from '../../../shared/design';
import { sectionsOf } from '../../../shared/design';
import type { Assisted, Result } from '../../../shared/host';
import { selectedIds } from '../document/selection';
import { host } from '../host';
import { assistBy } from './assists';

export const BANKING_FORM = 'banking';

/** For sections that are not auto-banked yet. */
export const useChosenBanking = create<{ lateralG: number }>(() => ({ lateralG: 0 }));

/** What Auto-bank would leave in each section: its own, or else that of the first to have one. */
export function lateralGsOf(sections: Section[], chosenG: number): Map<number, Section[]> {
  const sharedG = sections.find(({ autoBank }) => autoBank)?.autoBank?.lateralG ?? chosenG;
  const groups = new Map<number, Section[]>();
  for (const section of sections) {
    const lateralG = section.autoBank?.lateralG ?? sharedG;
    groups.set(lateralG, [...(groups.get(lateralG) ?? []), section]);
  }
  return groups;
}

async function bankInTurn(design: Design, groups: [lateralG: number, Section[]][]): Promise<Result<Assisted>> {
  const [[lateralG, sections] = [0, []], ...rest] = groups;
  const operation = { type: 'autoBank' as const, ids: sections.map(({ id }) => id), lateralG };
  const result = await host().request('assist', { design, operation });
  return result.ok && rest.length > 0 ? bankInTurn(result.value.design, rest) : result;
}

/** With no `lateralG`, each section keeps the one that was chosen for it. */
export function autoBankSelection(lateralG?: number): Promise<unknown> {
  const ids = selectedIds();
  return assistBy('Auto-bank', 'Could not auto-bank', async (design) => {
    const sections = sectionsOf(design).filter(({ id }) => ids.includes(id));
    const groups =
      lateralG === undefined
        ? lateralGsOf(sections, useChosenBanking.getState().lateralG)
        : new Map([[lateralG, sections]]);
    const result = await bankInTurn(design, [...groups]);
    return result.ok ? { ...result, value: { ...result.value, ids } } : result;
  });
}
