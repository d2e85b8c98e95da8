// The joins at which the selected branch can come back in.
import { type ReactNode, useEffect, useState } from 'react';
import { quoted } from '../../../shared/core';
import { type Design, forkAt, joinsFor, labelOf, sectionsOf } from '../../../shared/design';
import { Frame, frameAt } from '../../../shared/geometry';
import { closeDialog } from '../../kit/dialogs';
import { FinderDialog } from '../../kit/widgets/FinderDialog';
import { useCommittedDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { rejoinableFork } from '../../state/editing/selectedBranch';
import { sectionViewOf, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { rejoin, tryRejoin } from './branchCommands';

const VERDICTS = {
  waiting: <span className="note">Checking…</span>,
  passes: <strong>No new faults</strong>,
  faulty: <span className="warning">Brings a fault</span>,
  refused: <span className="error">Cannot be joined</span>,
};
type Verdicts = Record<string, keyof typeof VERDICTS>;

/** By the id of the section before each join. They are tried one at a time, for as long as the picker is open. */
function useVerdicts(design: Design, switchAt = -1): Verdicts {
  const [verdicts, setVerdicts] = useState<Verdicts>({});
  useEffect(() => {
    const sections = sectionsOf(design);
    const fork = forkAt(sections, switchAt);
    let isOpen = true;
    const tryEach = async (): Promise<void> => {
      for (const { id } of fork ? joinsFor(sections, fork).map((join) => sections[join]) : []) {
        const tried = await tryRejoin(design, sections[switchAt].id, id);
        if (!isOpen) return;
        const verdict = tried.ok ? (tried.value.advice ? 'faulty' : 'passes') : 'refused';
        setVerdicts((known) => ({ ...known, [id]: verdict }));
      }
    };
    setVerdicts({});
    void tryEach();
    return () => {
      isOpen = false;
    };
  }, [design, switchAt]);
  return verdicts;
}

export function RejoinDialog(): ReactNode {
  const [design, view, units] = [useCommittedDesign(), useView(), useUnits()];
  const sections = sectionsOf(design);
  const fork = rejoinableFork(
    sections,
    useSelection((state) => state.ids),
  );
  const verdicts = useVerdicts(design, fork?.switchAt);
  const endOf = (index: number): Frame | null => {
    const placed = sectionViewOf(view, sections[index].id);
    return view && placed ? frameAt(view.bones, placed.endM, new Frame()) : null;
  };
  const tip = fork && endOf((fork.connectorAt ?? fork.endAt) - 1);
  const items = (fork ? joinsFor(sections, fork) : []).map((index) => {
    const gapM = tip && endOf(index)?.position.distanceTo(tip.position);
    return {
      label: `After ${quoted(labelOf(sections, sections[index]))}`,
      group: typeof gapM === 'number' ? `${units.format(gapM, 'm')} away` : 'Not built',
      note: VERDICTS[verdicts[sections[index].id] ?? 'waiting'],
      choose(): void {
        closeDialog();
        if (fork) void rejoin(sections[fork.switchAt].id, sections[index].id);
      },
    };
  });
  return (
    <FinderDialog
      title="Rejoin"
      placeholder="Bring the branch back in…"
      emptyText={items.length > 0 ? 'No section matches.' : 'Build the main line on from the switch first.'}
      items={items}
    />
  );
}
