// The knob that slides the selected support, and a dot on each of its nodes.
import { MoveHorizontal } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import { type Bones, FORWARD, Frame, frameAt } from '../../../shared/geometry';
import type { Support, SupportNode } from '../../../shared/structure';
import { type SupportPart, useSupportSelection } from '../../state/editing/supportSelection';
import { useLaidSupports } from '../../state/results/laidSupports';
import { useUnits } from '../../state/units';
import { layOutHandles } from '../../view/handles/handleLayout';
import { boxesOfHandle } from '../../view/handles/knobPlaces';
import { boxAt } from '../../view/viewport/freePlace';
import { usePlacement } from '../../view/viewport/placement';
import { placeAt, placeOnStem, toScreen } from '../../view/viewport/screen';
import { useShownSupport } from './editing';
import { dragAlongTrack, dragNode } from './gestures';
import { nameOfPart, PLACE_FIELDS } from './places';
import '../../view/handles/handles.css';
import './supports.css';

const DOT_PX = new Vector2(12, 12);
/** Dots closer than this on screen are drawn small, or they would hide the support. */
const CROWDED_PX = 16;
/** With more than this, the ends of braces have dots only while their beam is selected. */
const MOST_DOTS = 16;

function SlideKnob({ support: { distanceM }, bones }: { support: Support; bones: Bones }): ReactNode {
  const handle = useRef<HTMLDivElement>(null);
  const reading = useUnits().format(distanceM, 'm', 1);
  const isDragging = useSupportSelection(({ isLifted, part }) => isLifted && part?.kind !== 'node');
  usePlacement('knobs', (room) => {
    const frame = frameAt(bones, distanceM, new Frame());
    const spec = { field: PLACE_FIELDS.ahead, anchor: frame.position, direction: frame.axis(FORWARD) };
    const [place] = layOutHandles([spec], room);
    placeOnStem(handle.current, place?.anchor ?? null, place?.knob ?? null);
    return place ? boxesOfHandle(place.anchor, place.knob) : [];
  });
  return (
    <div ref={handle} className="handle slide-handle">
      <div
        className="knob"
        role="slider"
        tabIndex={0}
        aria-label="Slide handle"
        aria-valuemin={0}
        aria-valuemax={bones.lengthM}
        aria-valuenow={distanceM}
        aria-valuetext={reading}
        data-dragging={isDragging}
        onFocus={() => useSupportSelection.setState({ part: null })}
        onPointerDown={dragAlongTrack}
      >
        <MoveHorizontal aria-hidden />
        <span className="knob-label">
          Along the track <strong>{reading}</strong>
        </span>
      </div>
    </div>
  );
}

function dottedNodesOf({ nodes, beams }: Support, part: SupportPart | null): SupportNode[] {
  const chosen = part && (part.kind === 'node' ? [nodes[part.index]] : beams[part.index]?.ends);
  return nodes.filter((node) => node.kind !== 'onBeam' || nodes.length <= MOST_DOTS || chosen?.includes(node));
}

function NodeDots({ support }: { support: Support }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const part = useSupportSelection((state) => state.part);
  const dotted = dottedNodesOf(support, part);
  usePlacement('points', () => {
    const places = dotted.map(({ place }) => toScreen(place));
    for (const [offset, place] of places.entries()) {
      const dot = layer.current?.children[offset] as HTMLElement | null;
      const isNear = (other: Vector2 | null): boolean =>
        other !== place && (other?.distanceTo(place ?? other) ?? Infinity) < CROWDED_PX;
      placeAt(dot, place);
      dot?.classList.toggle('crowded', dotted[offset].kind !== 'footer' && places.some(isNear));
    }
    return places.flatMap((place) => (place ? [boxAt(place, DOT_PX)] : []));
  });
  return (
    <div ref={layer}>
      {dotted.map((node) => {
        const index = support.nodes.indexOf(node);
        const name = nameOfPart(support, { kind: 'node', index });
        return (
          <button
            type="button"
            key={index}
            className="point support-node"
            data-kind={node.kind}
            tabIndex={-1}
            title={name}
            aria-label={`${name} handle`}
            aria-pressed={part?.kind === 'node' && part.index === index}
            onPointerDown={(press) => dragNode(press, support, index)}
          />
        );
      })}
    </div>
  );
}

export function SupportHandles(): ReactNode {
  const [support, laid] = [useShownSupport(), useLaidSupports()];
  if (!support || !laid) return null;
  return (
    <>
      <NodeDots support={support} />
      <SlideKnob support={support} bones={laid.coasters[0].bones} />
    </>
  );
}
