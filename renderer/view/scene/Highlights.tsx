// Editing marks on the track: outlines, the ghost of a piece that is about to be added, and buried track.
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo, useRef } from 'react';
import { BackSide, type BufferGeometry, type Group, type WebGLProgramParametersWithUniforms } from 'three';
import type { RideView } from '../../../shared/analysis';
import type { TrackStyle } from '../../../shared/design';
import { type Bones, boneRangesOf, Frame, readBone, type Span, segmentsOf } from '../../../shared/geometry';
import {
  type Outline as CrossSection,
  MeshBuilder,
  type MovingSpan,
  movingRailsOf,
  poseOfMover,
  round,
  TrackSpan,
} from '../../../shared/mesh';
import type { Ground } from '../../../shared/site';
import { TRACK_CROSS_SECTIONS } from '../../../shared/structure';
import { useCommittedDesign, useDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { ghostOfFix, useFix } from '../../state/panes/fixOffer';
import { usePalette } from '../../state/panes/paletteStore';
import { usePreferences } from '../../state/preferences';
import { useCamera } from '../viewport/cameraStore';
import { useDisposed } from './graphics/useDisposed';
import { patchShader } from './mesh/patchShader';
import { sharesAtPlayhead } from './trackShares';

export const HIGHLIGHT = '#35d6ff';
/**
 * Over a heat map, blue would read as airtime. Black shows against grass, but not against the dark backdrop of an axis
 * view.
 */
const OVER_HEAT_MAP = { park: '#05070a', sheet: '#5a6272' };
const BURIED = '#ffcf5c';
const OUTLINE_RADIUS_M = 1.05;
const SAG_M = 0.03;
/** Each outline that moves costs a draw call. Any more stay where their track is laid. */
const MOST_CARRIED = 3;

export function tubesAlong(
  bones: Bones,
  spans: readonly Span[],
  heartlineM: number,
  tubes: CrossSection[],
): BufferGeometry {
  const mesh = new MeshBuilder();
  for (const span of spans) {
    const rings = new TrackSpan(bones, span, heartlineM < 0).rings(SAG_M);
    for (const tube of tubes) mesh.sweep(rings, tube);
  }
  return mesh.toGeometry();
}

/**
 * From afar an outline would be thinner than the track's stand-in, so it swells to keep this share of the view's
 * height.
 */
const LEAST_RADIUS_SHARE = 0.008;

function keepVisible(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = patchShader(shader.vertexShader, {
    begin_vertex: `$&
      float viewHeightM = 2.0 * (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).w / projectionMatrix[1][1];
      transformed += normal * max(0.0, ${LEAST_RADIUS_SHARE} * viewHeightM - ${OUTLINE_RADIUS_M});`,
  });
}

interface OutlineProps {
  view: RideView;
  spans: Span[];
  opacity: number;
  colour?: string;
}

/** Only the far wall of a wide tube is drawn, so the track shows in front of it in its own colours. */
export function Outline({ view, spans, opacity, colour = HIGHLIGHT }: OutlineProps): ReactNode {
  const { halfWidthM, depthM } = TRACK_CROSS_SECTIONS[useCommittedDesign().tracks[0].look.trackStyle];
  const hasHeatMap = usePreferences((state) => state.heatMap !== null);
  const backdrop = useCamera((state) => (state.viewName === 'free' ? 'park' : 'sheet'));
  const tube = round(0, -depthM / 2, Math.max(OUTLINE_RADIUS_M, halfWidthM + 0.4), 8);
  const geometry = useDisposed(
    () => tubesAlong(view.bones, spans, view.train.heartlineM, [tube]),
    [view, spans, depthM],
  );
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshBasicMaterial
        color={hasHeatMap ? OVER_HEAT_MAP[backdrop] : colour}
        side={BackSide}
        transparent
        opacity={hasHeatMap ? 0.7 * opacity : opacity}
        depthWrite={false}
        fog={false}
        onBeforeCompile={keepVisible}
      />
    </mesh>
  );
}

const moverPose = new Frame();

/** It goes where its moving track is at the playhead. */
function CarriedOutline({ view, span, opacity }: { view: RideView; span: MovingSpan; opacity: number }): ReactNode {
  const group = useRef<Group>(null);
  const spans = useMemo(() => [span], [span]);
  useFrame(() => {
    const { position, orientation } = poseOfMover(span.mover, sharesAtPlayhead(view), moverPose);
    group.current?.position.copy(position);
    group.current?.quaternion.copy(orientation);
  });
  return (
    <group ref={group}>
      <Outline {...{ view, spans, opacity }} />
    </group>
  );
}

/** A switch has no length, and is shown by the rails that it moves. A transfer table has its storage tracks too. */
function spansOfSections(
  view: RideView,
  style: TrackStyle,
  ids: readonly string[],
): { still: Span[]; carried: MovingSpan[] } {
  const isNamed = ({ sectionId }: { sectionId: string }): boolean => ids.includes(sectionId);
  const moving = movingRailsOf(view, style).filter(isNamed);
  const stands = (id: string): boolean => !moving.some(({ sectionId }) => sectionId === id);
  const still = [
    ...view.sections.filter(({ id, startM, endM }) => ids.includes(id) && endM > startM && stands(id)),
    ...moving.filter(({ mover }) => mover.of === 'switches'),
    ...(view.network?.carriages ?? []).filter(isNamed).flatMap(({ storage }) => storage),
  ];
  const carried = moving.filter(({ mover }) => mover.of === 'carriages');
  return { still: [...still, ...carried.slice(MOST_CARRIED)], carried: carried.slice(0, MOST_CARRIED) };
}

function SectionOutlines({
  view,
  ids,
  opacity,
}: {
  view: RideView;
  ids: readonly string[];
  opacity: number;
}): ReactNode {
  const { trackStyle } = useCommittedDesign().tracks[0].look;
  const { still, carried } = useMemo(() => spansOfSections(view, trackStyle, ids), [view, trackStyle, ids]);
  return (
    <>
      <Outline view={view} spans={still} opacity={opacity} />
      {carried.map((span) => (
        <CarriedOutline key={span.sectionId} {...{ view, span, opacity }} />
      ))}
    </>
  );
}

export function Outlines({ view }: { view: RideView }): ReactNode {
  const ids = useSelection((state) => state.ids);
  const hoveredId = useSelection((state) => state.hoveredId);
  const hoveredIds = useMemo(() => (hoveredId && !ids.includes(hoveredId) ? [hoveredId] : []), [ids, hoveredId]);
  return (
    <>
      <SectionOutlines view={view} ids={ids} opacity={0.8} />
      <SectionOutlines view={view} ids={hoveredIds} opacity={0.4} />
    </>
  );
}

const GHOST_TUBES = [round(0.55, 0, 0.18, 5), round(-0.55, 0, 0.18, 5), round(0, -0.55, 0.37, 7)];

function GhostMesh({ bones }: { bones: Bones }): ReactNode {
  const { heartlineM } = useDesign().tracks[0].designedFor;
  const geometry = useDisposed(
    () => tubesAlong(bones, segmentsOf(bones), heartlineM, GHOST_TUBES),
    [bones, heartlineM],
  );
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshLambertMaterial color="#ffffff" emissive={HIGHLIGHT} emissiveIntensity={0.35} transparent opacity={0.8} />
    </mesh>
  );
}

export function Ghost(): ReactNode {
  const piece = usePalette((state) => state.ghost);
  const otherVersion = useFix(ghostOfFix);
  const ghost = piece ?? otherVersion;
  return ghost && <GhostMesh bones={ghost} />;
}

function spansUnderground(bones: Bones, ground: Ground): Span[] {
  const frame = new Frame();
  const spans: Span[] = [];
  for (const { first, last } of boneRangesOf(bones)) {
    let isBelow = false;
    for (let bone = first; bone <= last; bone++) {
      const wasBelow = isBelow;
      const distanceM = bone * bones.spacingM;
      isBelow = ground.clearanceOf(readBone(bones.data, bone, frame).position) < 0;
      if (isBelow && !wasBelow) spans.push({ startM: distanceM, endM: distanceM });
      if (isBelow) spans[spans.length - 1].endM = distanceM;
    }
  }
  return spans;
}

/** Track that the ground would hide is drawn through it. */
export function BuriedTrack({ view: { bones }, ground }: { view: RideView; ground: Ground }): ReactNode {
  const geometry = useDisposed(
    () => tubesAlong(bones, spansUnderground(bones, ground), 0, [round(0, 0, 0.45, 4)]),
    [bones, ground],
  );
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshBasicMaterial color={BURIED} transparent opacity={0.6} depthTest={false} />
    </mesh>
  );
}
