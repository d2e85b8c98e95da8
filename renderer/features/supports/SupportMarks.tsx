// What lies over the 3D view for the hovered and the selected support, and for a draft.
import { least } from 'd3-array';
import { type ReactNode, useRef } from 'react';
import type { Vector3 } from 'three';
import type { Support } from '../../../shared/structure';
import type { Snap } from '../../../shared/tools';
import { useChosenCoaster } from '../../state/document/documentStore';
import { middleOfPart, useSupportSelection } from '../../state/editing/supportSelection';
import { supportsWithId, useLaidSupports } from '../../state/results/laidSupports';
import { useUnits } from '../../state/units';
import { placeAt, toScreen, useEachFrame } from '../../view/viewport/screen';
import { useMarkers } from '../../view/viewport/useMarkers';
import type { ShownSnap } from './aiming';
import { firstOfEachCause, type WordedClash, wordedClashesOf } from './clashWords';
import { useShownSupport, useSupportDraft } from './editing';
import { nameOfPart } from './places';
import { useSupportTool } from './supportTools';
import { showLine, Wireframe } from './Wireframe';
import './supports.css';

const MOST_LABELS = 3;

const SNAP_NAMES: Record<Snap['kind'], string> = {
  node: 'Node',
  beam: 'On the beam',
  track: 'Track',
  ground: 'Ground',
  air: 'In the air',
};
const GUIDE_NAMES = { plumb: 'plumb', level: 'level', middle: 'middle', grid: '' };

function ClashLabels({ support, clashes }: { support: Support; clashes: WordedClash[] }): ReactNode {
  const marks = firstOfEachCause(clashes)
    .slice(0, MOST_LABELS)
    .map((clash) => ({
      position: middleOfPart(support, clash),
      label: `${nameOfPart(support, clash)} ${clash.words}`,
    }));
  const refOf = useMarkers('clashes', marks);
  return marks.map(({ label }, index) => (
    <div key={label} ref={refOf(index)} className="marker">
      <span className="marker-label clash-label" role="status">
        {label}
      </span>
    </div>
  ));
}

/** The place that it is lined up with. */
function guideOf({ guide, guides, place }: ShownSnap): Vector3 | undefined {
  if (guide === 'plumb') return least(guides, ({ x, z }) => Math.hypot(x - place.x, z - place.z));
  return guide === 'level' ? least(guides, ({ y }) => Math.abs(y - place.y)) : undefined;
}

function SnapMark({ snap }: { snap: ShownSnap }): ReactNode {
  const [mark, line] = [useRef<HTMLDivElement>(null), useRef<SVGPolylineElement>(null)];
  const [units, ground, guide] = [useUnits(), useLaidSupports()?.land.ground, guideOf(snap)];
  useEachFrame(() => {
    placeAt(mark.current, toScreen(snap.place));
    // A place in the air is told from one on the ground behind it by a line down from it.
    const below = snap.kind === 'air' && ground && snap.place.clone().setY(ground.heightAt(snap.place.x, snap.place.z));
    showLine(line.current, [...(guide ? [guide] : []), snap.place, ...(below ? [below] : [])]);
  });
  const name =
    snap.kind === 'air' && ground
      ? `${units.format(ground.clearanceOf(snap.place), 'm', 1)} up`
      : SNAP_NAMES[snap.kind];
  return (
    <>
      <svg className="overlay support-marks" aria-hidden>
        <polyline ref={line} className="snap-guide" />
      </svg>
      <div ref={mark} className="snap-mark" data-kind={snap.kind}>
        <span>{[name, snap.guide && GUIDE_NAMES[snap.guide]].filter(Boolean).join(', ')}</span>
      </div>
    </>
  );
}

function StartMark({ place }: { place: Vector3 }): ReactNode {
  const mark = useRef<HTMLDivElement>(null);
  useEachFrame(() => placeAt(mark.current, toScreen(place)));
  return <div ref={mark} className="snap-mark" data-kind="start" />;
}

export function SupportMarks(): ReactNode {
  const [laid, coasterId, selected] = [useLaidSupports(), useChosenCoaster().id, useShownSupport()];
  const { hoveredId, part, isLifted } = useSupportSelection();
  const { draft, snap } = useSupportDraft();
  const start = useSupportTool((state) => state.start);
  const shown = draft ?? selected;
  const hovered = !draft && supportsWithId(laid, coasterId).find(({ id }) => id === hoveredId && id !== shown?.id);
  const clashes = wordedClashesOf(laid, shown);
  return (
    <>
      {(shown || hovered) && (
        <svg className="overlay support-marks" aria-hidden>
          {hovered && <Wireframe support={hovered} look="hovered" />}
          {shown && (
            <Wireframe support={shown} look={isLifted ? 'lifted' : 'selected'} chosen={part} clashing={clashes} />
          )}
        </svg>
      )}
      {start && <StartMark place={start.place} />}
      {snap && <SnapMark snap={snap} />}
      {draft && <ClashLabels support={draft} clashes={clashes} />}
    </>
  );
}
