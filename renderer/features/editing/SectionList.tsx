import {
  CircleAlert,
  CornerDownLeft,
  EqualNot,
  type LucideIcon,
  Merge,
  Pin,
  Split,
  TriangleAlert,
  UnfoldHorizontal,
} from 'lucide-react';
import { type DragEvent, type KeyboardEvent, memo, type ReactNode, useEffect, useState } from 'react';
import { describeFault } from '../../../shared/analysis';
import type { Section } from '../../../shared/design';
import { depthsOf, isJunction, sectionsOf } from '../../../shared/design';
import { traitsOf } from '../../../shared/dynamics';
import { Segments } from '../../kit/widgets/Choice';
import { useCommittedDesign, useDocument } from '../../state/document/documentStore';
import { hover, pick, select, selectedIds, stepSelection, useSelection } from '../../state/document/selection';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { moveSelectionBefore } from '../../state/editing/sectionActions';
import { hasSelectedSupport } from '../../state/editing/supportSelection';
import { offCurvesText } from '../../state/panes/curveStore';
import { requestRename } from '../../state/panes/inspectorStore';
import { sectionViewOf, useRide } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { ListHeader } from '../../view/controls/ListHeader';
import { EDIT_COMMANDS, TRACK_COMMANDS } from './commands';
import { markNoteAt } from './markNotes';
import { RouteList } from './RouteList';
import { SectionMenu } from './SectionMenu';
import './sectionList.css';

const BRANCH_INDENT_PX = 14;
const SECTION_DRAG_TYPE = 'application/x-camelback-sections';
const ARROW_OFFSETS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

const MARK_ICONS: Partial<Record<Section['kind'], LucideIcon>> = {
  switch: Split,
  branchEnd: CornerDownLeft,
  merge: Merge,
};
/** They go where their switch goes, or are solved for the one place where they are. */
const UNDRAGGED: Section['kind'][] = ['connector', 'branchEnd', 'merge'];

const rowId = (sectionId: string): string => `section-${sectionId}`;

interface RowProps {
  section: Section;
  index: number;
  dropEdge: 'above' | 'below' | null;
  /** How many branches deep it lies. */
  depth: number;
  markNote: string | null;
}

const Row = memo(function Row({ section, index, dropEdge, depth, markNote }: RowProps): ReactNode {
  const { id, name, devices } = section;
  const number = useSectionLabel(id).slice(name.length);
  const units = useUnits();
  const MarkIcon = MARK_ICONS[section.kind];
  const isSelected = useSelection((state) => state.ids.includes(id));
  const isHovered = useSelection((state) => state.hoveredId === id);
  const serial = useDocument((state) => state.serial);
  const coasterId = useDocument(({ history }) => history.present.tracks[0].id);
  const length = useRide(({ view, shownSerial, shownDesign }) => {
    // The ride may still be that of another design, whose sections can have the same ids, or of another coaster.
    if (shownSerial !== serial || shownDesign?.tracks[0].id !== coasterId) return '';
    const placed = sectionViewOf(view, id);
    if (placed && markNote !== null) return markNote;
    return placed && (placed.endM > placed.startM || section.kind === 'connector')
      ? units.format(placed.endM - placed.startM, 'm')
      : 'not built';
  });
  const hasError = useRide(
    ({ view, problem }) =>
      problem?.sectionId === id ||
      view?.summary.findings.some((finding) => finding.sectionId === id && finding.severity === 'error'),
  );
  const offCurves = useRide(({ view }) => offCurvesText(sectionViewOf(view, id)?.curves));
  const warning = useRide(({ view }) => {
    const finding = view?.summary.findings.find(({ sectionId }) => sectionId === id);
    return finding && units.word(describeFault(finding));
  });
  const ensureSelected = (): void => {
    if (!selectedIds().includes(id)) select([id]);
  };
  const startDrag = (event: DragEvent): void => {
    ensureSelected();
    event.dataTransfer.setData(SECTION_DRAG_TYPE, '');
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list holds the focus and handles keys
    <div
      id={rowId(id)}
      className="section-row"
      role="option"
      aria-selected={isSelected}
      data-index={index}
      data-hovered={isHovered}
      data-drop-edge={dropEdge}
      data-kind={section.kind}
      data-depth={depth}
      draggable={!UNDRAGGED.includes(section.kind)}
      onDragStart={startDrag}
      onClick={(event) => pick(id, event)}
      onContextMenu={ensureSelected}
      onDoubleClick={requestRename}
      onPointerEnter={() => hover(id)}
      onPointerLeave={() => hover(null)}
    >
      <span className="section-number" aria-hidden>
        {index + 1}
      </span>
      {depth > 0 && <span className="section-branches" style={{ width: depth * BRANCH_INDENT_PX }} />}
      {MarkIcon && <MarkIcon className="section-mark" aria-hidden />}
      <span className="section-label">
        <span>{name}</span>
        {number}
      </span>
      {[...new Set(devices.map((device) => traitsOf(device).colour))].map((colour) => (
        <span key={colour} className="dot" style={{ background: colour }} />
      ))}
      {section.isSlack && <UnfoldHorizontal className="note" aria-label="Slack" />}
      {section.pin && <Pin className="note" aria-label="Pinned" />}
      {offCurves && !hasError && (
        <span className="row" title={offCurves}>
          <EqualNot className="warning" aria-label="Off its curves" />
        </span>
      )}
      {warning && !hasError && (
        <span className="row" title={warning}>
          <TriangleAlert className="warning" aria-label="Has a warning" />
        </span>
      )}
      {hasError && <CircleAlert className="error" aria-label="Has an error" />}
      <span className="section-length">{length}</span>
    </div>
  );
});

/** The index that a drop would put sections before. */
function dropIndexOf(event: DragEvent, count: number): number {
  const row = (event.target as Element).closest<HTMLElement>('[data-index]');
  if (!row) return count;
  const { top, height } = row.getBoundingClientRect();
  return Number(row.dataset.index) + (event.clientY > top + height / 2 ? 1 : 0);
}

function moveCursor(event: KeyboardEvent): void {
  const offset = ARROW_OFFSETS[event.key];
  if (!offset || event.altKey || hasSelectedSupport()) return;
  event.preventDefault();
  stepSelection(offset, event.shiftKey);
}

function Rows({ sections }: { sections: Section[] }): ReactNode {
  const cursorId = useSelection((state) => state.cursorId);
  const [dropIndex, setDropIndex] = useState<number | null>(null);
  useEffect(() => {
    const row = cursorId ? document.getElementById(rowId(cursorId)) : null;
    if (!row?.parentElement) return;
    // It reports at once, and again if the curve editor takes some of the list's height.
    const observer = new ResizeObserver(() => row.scrollIntoView({ block: 'nearest' }));
    observer.observe(row.parentElement);
    return () => observer.disconnect();
  }, [cursorId]);

  const dragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes(SECTION_DRAG_TYPE)) return;
    event.preventDefault();
    setDropIndex(dropIndexOf(event, sections.length));
  };
  const drop = (): void => {
    if (dropIndex !== null) moveSelectionBefore(dropIndex);
    setDropIndex(null);
  };
  const depths = depthsOf(sections);
  const edgeOf = (index: number): RowProps['dropEdge'] => {
    if (dropIndex === index) return 'above';
    return dropIndex === sections.length && index === sections.length - 1 ? 'below' : null;
  };
  return (
    <SectionMenu>
      <div
        className="scrolling section-rows"
        role="listbox"
        aria-label="Sections"
        aria-multiselectable
        aria-activedescendant={cursorId ? rowId(cursorId) : undefined}
        tabIndex={0}
        onKeyDown={moveCursor}
        onDragOver={dragOver}
        onDragEnd={() => setDropIndex(null)}
        onDrop={drop}
      >
        {sections.map((section, index) => (
          <Row
            key={section.id}
            section={section}
            index={index}
            dropEdge={edgeOf(index)}
            depth={depths[index]}
            markNote={markNoteAt(sections, index)}
          />
        ))}
      </div>
    </SectionMenu>
  );
}

const TOOLS = [
  EDIT_COMMANDS.moveEarlier,
  EDIT_COMMANDS.moveLater,
  EDIT_COMMANDS.duplicate,
  TRACK_COMMANDS.mirror,
  EDIT_COMMANDS.delete,
];

const LISTS = { sections: 'Sections', route: 'Route' };

export function SectionList(): ReactNode {
  const sections = sectionsOf(useCommittedDesign());
  const [list, setList] = useState<keyof typeof LISTS>('sections');
  const hasRoute = sections.some(isJunction);
  const showsRoute = hasRoute && list === 'route';
  return (
    <section className="pane" aria-label="Section list">
      <ListHeader title="Sections" commands={TOOLS}>
        {hasRoute && (
          <div className="grow list-choice">
            <Segments<keyof typeof LISTS> label="List" options={LISTS} value={list} onChange={setList} />
          </div>
        )}
      </ListHeader>
      {showsRoute && <RouteList />}
      {!showsRoute && sections.length > 0 && <Rows sections={sections} />}
      {sections.length === 0 && <p className="empty-state">No sections yet. Pick a piece below.</p>}
    </section>
  );
}
