import { MousePointerClick } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { changeSection, hasCurves, isMark, sectionsOf } from '../../../shared/design';
import { SECTION_KINDS } from '../../../shared/sections';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { edit, useCommittedDesign, useDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { useSupportSelection } from '../../state/editing/supportSelection';
import { useInspector } from '../../state/panes/inspectorStore';
import { sectionViewOf, useRide, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { CurveFields, ExitState } from './CurveFields';
import { Devices } from './Devices';
import { EndHeightFields, useEndHeights } from './EndHeightFields';
import { MarkFields } from './MarkFields';
import { ShapeFields } from './ShapeFields';
import { ShapeTools } from './ShapeTools';
import { SplinePoints } from './SplinePoints';

function SectionName({ section }: { section: Section }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const wantsRename = useInspector((state) => state.wantsRename);
  useEffect(() => {
    if (!wantsRename) return;
    input.current?.focus();
    useInspector.setState({ wantsRename: false });
  }, [wantsRename]);
  const number = useSectionLabel(section.id).slice(section.name.length);
  const rename = (text: string): void => {
    const name = text.trim() || SECTION_KINDS[section.kind].label;
    edit('Rename', (design) => changeSection(design, section.id, { name }));
  };
  return (
    <div className="row">
      <DraftInput
        ref={input}
        className="section-name"
        aria-label="Section name"
        maxLength={MAX_NAME_LENGTH}
        value={section.name}
        onCommit={rename}
      />
      {number && <strong title="Other sections have this name too">{number}</strong>}
    </div>
  );
}

function Facts({ section }: { section: Section }): ReactNode {
  const units = useUnits();
  const placed = sectionViewOf(useView(), section.id);
  // A Length field is along the heartline, which in a bend is not as long as the rails.
  const lengthOfWhat = section.kind === 'curve' ? ' of rail' : '';
  if (isMark(section)) return null;
  const facts = [
    SECTION_KINDS[section.kind].label,
    placed && units.format(placed.endM - placed.startM, 'm') + lengthOfWhat,
    section.devices.length === 0 && placed?.entry && `entered at ${units.format(placed.entry.speedMps, 'm/s')}`,
  ];
  return <p className="note">{facts.filter(Boolean).join(' · ')}</p>;
}

function CurveEnds({ id }: { id: string }): ReactNode {
  const ends = useEndHeights(id);
  return ends && <EndHeightFields ends={ends} />;
}

function OwnFields({ section }: { section: Section }): ReactNode {
  if (isMark(section)) return <MarkFields section={section} />;
  return hasCurves(section) ? <CurveFields section={section} /> : <ShapeFields section={section} />;
}

function OneSection({ section }: { section: Section }): ReactNode {
  const units = useUnits();
  const exit = useRide(({ view }) => sectionViewOf(view, section.id)?.curves?.exit);
  const problem = useRide((state) => state.problem);
  return (
    <>
      <div className="group">
        <SectionName section={section} />
        <Facts section={section} />
        {problem?.sectionId === section.id && <p className="complaint">{units.word(problem.message)}</p>}
        <OwnFields section={section} />
        {hasCurves(section) && <CurveEnds id={section.id} />}
        {section.autoBank && 'bankDeg' in section && (
          <p className="note">Banking follows the speed. Set Bank to take over.</p>
        )}
        {section.kind === 'imported' && <p className="note">To reshape imported track, convert it to a spline.</p>}
      </div>
      {exit && <ExitState exit={exit} />}
      {section.kind === 'spline' && <SplinePoints spline={section} />}
      <Devices section={section} />
    </>
  );
}

const SelectionTools = memo(function SelectionTools({ ids }: { ids: string[] }): ReactNode {
  return <ShapeTools sections={sectionsOf(useCommittedDesign()).filter(({ id }) => ids.includes(id))} />;
});

export function SectionTab(): ReactNode {
  const ids = useSelection((state) => state.ids);
  const sections = sectionsOf(useDesign()).filter(({ id }) => ids.includes(id));
  const supportId = useSupportSelection((state) => state.id);
  if (supportId !== null) return <FeaturePanel key={supportId} name="supportInspector" />;
  if (sections.length === 0) {
    return (
      <div className="empty-state">
        <MousePointerClick aria-hidden />
        <p>Click the track, or a section in the list, to shape it.</p>
      </div>
    );
  }
  return (
    <div>
      {sections.length === 1 ? (
        <OneSection section={sections[0]} />
      ) : (
        <p className="group">{sections.length} sections selected</p>
      )}
      <SelectionTools ids={ids} />
      {!sections.every(isMark) && <FeaturePanel name="sectionSupports" sectionIds={ids} />}
    </div>
  );
}
