// Editing marks on the track: outlines, the ghost of a piece that is about to be added, and buried track.
import { type ReactNode, useMemo } from 'react';
import { BackSide } from 'three';
import type { RideView } from '../../shared/protocol';
import { type Bones, boneCount, readBone, type Span } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { useDesign } from '../document/documentStore';
import { usePalette } from '../editing/assists';
import { useSelection } from '../editing/selection';
import { sweepTubes } from './sweep';
import { SPINE_DEPTH_M, spineSideOf, trackTubes } from './trackProfile';
import { useDisposed } from './useDisposed';

const HIGHLIGHT = '#35d6ff';
const BURIED = '#ffcf5c';
const OUTLINE_RADIUS_M = 1.05;

/** Only the far wall of a wide tube is drawn, so the track shows in front of it in its own colours. */
function Outline({ view, span, opacity }: { view: RideView; span: Span; opacity: number }): ReactNode {
  const tube = {
    leftM: 0,
    upM: (spineSideOf(view.heartlineM) * SPINE_DEPTH_M) / 2,
    radiusM: OUTLINE_RADIUS_M,
    sides: 8,
  };
  const geometry = useDisposed(() => sweepTubes(view.bones, span, [tube]), [view, span]);
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshBasicMaterial
        color={HIGHLIGHT}
        side={BackSide}
        transparent
        opacity={opacity}
        depthWrite={false}
        fog={false}
      />
    </mesh>
  );
}

export function Outlines({ view }: { view: RideView }): ReactNode {
  const ids = useSelection((state) => state.ids);
  const hoveredId = useSelection((state) => state.hoveredId);
  return view.sections
    .filter(({ id }) => ids.includes(id) || id === hoveredId)
    .map((section) => (
      <Outline key={section.id} view={view} span={section} opacity={ids.includes(section.id) ? 0.8 : 0.4} />
    ));
}

function GhostMesh({ bones }: { bones: Bones }): ReactNode {
  const { heartlineM } = useDesign().tracks[0].designedFor;
  const geometry = useDisposed(() => {
    const bolder = trackTubes(heartlineM).map((tube) => ({ ...tube, radiusM: tube.radiusM + 0.1 }));
    return sweepTubes(bones, { startM: 0, endM: bones.lengthM }, bolder);
  }, [bones, heartlineM]);
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshLambertMaterial color="#ffffff" emissive={HIGHLIGHT} emissiveIntensity={0.35} transparent opacity={0.8} />
    </mesh>
  );
}

export function Ghost(): ReactNode {
  const ghost = usePalette((state) => state.ghost);
  return ghost && <GhostMesh bones={ghost} />;
}

function spansUnderground({ bones }: RideView): Span[] {
  const frame = new Frame();
  const spans: Span[] = [];
  let isBelow = false;
  for (let bone = 0; bone < boneCount(bones); bone++) {
    const wasBelow = isBelow;
    const distanceM = bone * bones.spacingM;
    isBelow = readBone(bones.data, bone, frame).position.y < 0;
    if (isBelow && !wasBelow) spans.push({ startM: distanceM, endM: distanceM });
    if (isBelow) spans[spans.length - 1].endM = distanceM;
  }
  return spans;
}

function BuriedSpan({ view, span }: { view: RideView; span: Span }): ReactNode {
  const geometry = useDisposed(
    () => sweepTubes(view.bones, span, [{ leftM: 0, upM: 0, radiusM: 0.45, sides: 4 }]),
    [view, span],
  );
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshBasicMaterial color={BURIED} transparent opacity={0.6} depthTest={false} />
    </mesh>
  );
}

/** Track that the ground would hide is drawn through it. */
export function BuriedTrack({ view }: { view: RideView }): ReactNode {
  const spans = useMemo(() => spansUnderground(view), [view]);
  return spans.map((span) => <BuriedSpan key={span.startM} view={view} span={span} />);
}
