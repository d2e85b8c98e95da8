import { type ReactNode, useEffect, useRef } from 'react';
import type { SectionRow } from '../../../shared/analysis';
import { POINTS_LEGEND, sectionColumns } from '../../../shared/report';
import { DataTable } from '../../kit/widgets/DataTable';
import { useSelection } from '../../state/document/selection';
import { useUnits } from '../../state/units';
import { goToSection } from '../../view/findings/goTo';
import { useSectionRows } from './useSectionRows';
import type { DetailsProps } from './WithDetails';

export function SectionsTab({ details: { sections } }: DetailsProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const cursorId = useSelection((state) => state.cursorId);
  const cursorIndex = sections.findIndex(({ id }) => id === cursorId);
  useEffect(() => {
    scroller.current?.querySelectorAll('tbody th')[cursorIndex]?.scrollIntoView({ block: 'nearest' });
  }, [cursorIndex]);
  return (
    <>
      <div ref={scroller} className="wide-table">
        <DataTable<SectionRow>
          label="Sections"
          rows={sections}
          columns={sectionColumns(useUnits())}
          onPick={({ id }, event) => goToSection(id, event)}
          rowProps={useSectionRows()}
        />
      </div>
      <p className="note">{POINTS_LEGEND}</p>
    </>
  );
}
