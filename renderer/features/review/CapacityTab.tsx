import type { ReactNode } from 'react';
import type { BlockUse, Capacity } from '../../../shared/analysis';
import { OPERATION_FIELDS } from '../../../shared/dynamics';
import type { ShownColumn } from '../../../shared/report';
import { blockColumns, CAPACITY_CAVEAT, capacityAdvice, capacityFigures, capacityTitle } from '../../../shared/report';
import { DataTable } from '../../kit/widgets/DataTable';
import { FigureList } from '../../kit/widgets/FigureList';
import { Part } from '../../kit/widgets/Part';
import { ShareBar } from '../../kit/widgets/ShareBar';
import { useUnits } from '../../state/units';
import { Settings } from '../../view/controls/FieldList';
import { FindingCards } from '../../view/findings/FindingCard';
import { goToRails } from '../../view/findings/goTo';
import { TimeChart } from './blocks/TimeChart';
import { type DetailsProps, WithDetails } from './WithDetails';

function Blocks({ capacity }: { capacity: Capacity }): ReactNode {
  const units = useUnits();
  const { blocks, limitingBlock } = capacity;
  const bar: ShownColumn<BlockUse, ReactNode> = {
    heading: '',
    cell: (block) => (
      <ShareBar
        share={block.leastIntervalS / (limitingBlock ?? block).leastIntervalS}
        colour={block === limitingBlock ? 'var(--warning)' : 'var(--text-faint)'}
      />
    ),
  };
  return (
    <Part title="Blocks" note={capacityAdvice(capacity, units)}>
      {blocks.length > 0 && (
        <DataTable
          label="Blocks"
          rows={blocks}
          columns={[...blockColumns(capacity, units), bar]}
          onPick={({ rails }) => goToRails(rails)}
        />
      )}
    </Part>
  );
}

function Throughput({ details: { capacity, signalling } }: DetailsProps): ReactNode {
  const units = useUnits();
  const { charted, played } = signalling;
  const chart = charted && <TimeChart timetable={charted} isPlayed={charted.trains === played.trains} />;
  if (!capacity) {
    return (
      <>
        <p className={chart ? 'note' : 'empty-state'}>
          Capacity appears once a train gets from the station back to it.
        </p>
        {chart}
      </>
    );
  }
  const { 'Station dwell': _, ...figures } = capacityFigures(capacity, units);
  return (
    <>
      {capacity.finding && <FindingCards findings={[{ ...capacity.finding, key: 'capacity' }]} isCompact />}
      <Part title={capacityTitle(capacity)} note={CAPACITY_CAVEAT}>
        <FigureList className="review-figures" figures={figures} />
      </Part>
      {capacity.finding && chart}
      <Blocks capacity={capacity} />
      {!capacity.finding && chart}
    </>
  );
}

export function CapacityTab(): ReactNode {
  return (
    <div className="review-stack">
      <div className="operation-fields">
        <Settings group="operation" fields={OPERATION_FIELDS} />
      </div>
      <WithDetails Content={Throughput} />
    </div>
  );
}
