// The beams and footers of the selected support.
import type { ComponentProps, ReactNode } from 'react';
import type { Support } from '../../../shared/structure';
import { DataTable } from '../../kit/widgets/DataTable';
import { type SupportPart, selectSupport, useSupportSelection } from '../../state/document/supportSelection';
import { nameOfPart } from './places';

export function PartTables({ support }: { support: Support }): ReactNode {
  const chosen = useSupportSelection((state) => state.part);
  const picking = {
    onPick: (part: SupportPart) => selectSupport(support.id, part),
    rowProps: ({ kind, index }: SupportPart): ComponentProps<'tr'> => ({
      'aria-current': chosen?.kind === kind && chosen.index === index,
    }),
  };
  const cell = (part: SupportPart): string => nameOfPart(support, part);
  const beams = support.beams.map((_, index): SupportPart => ({ kind: 'beam', index }));
  return (
    <div className="group support-parts">
      <DataTable
        label="Beams"
        rows={beams}
        columns={[
          { heading: 'Beam', cell },
          { heading: 'Size', cell: ({ index }) => support.beams[index].size.name },
        ]}
        {...picking}
      />
    </div>
  );
}
