// The joins at which the selected branch can come back in.
import type { ReactNode } from 'react';
import { quoted } from '../../../shared/core';
import { joinsFor, labelOf, sectionsOf } from '../../../shared/design';
import { Frame, frameAt } from '../../../shared/geometry';
import { closeDialog } from '../../kit/dialogs';
import { FinderDialog } from '../../kit/widgets/FinderDialog';
import { useCommittedDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { rejoinableFork } from '../../state/editing/selectedBranch';
import { sectionViewOf, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { rejoin } from './branchCommands';

export function RejoinDialog(): ReactNode {
  const [sections, view, units] = [sectionsOf(useCommittedDesign()), useView(), useUnits()];
  const fork = rejoinableFork(
    sections,
    useSelection((state) => state.ids),
  );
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
