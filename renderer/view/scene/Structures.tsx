import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { TrackShares } from '../../../shared/dynamics';
import type { CoasterPlan } from '../../../shared/mesh';
import type { Support } from '../../../shared/structure';
import { useWithoutLifted } from '../../state/editing/supportSelection';
import type { QualityName } from '../../state/preferences';
import type { Quality } from './graphics/quality';
import { useDisposed } from './graphics/useDisposed';
import { skipsDistantDetail } from './graphics/useQuality';
import type { PaintMaterial } from './mesh/PaintMaterial';
import { type Part, PartBatch } from './mesh/PartBatch';
import { useCoasterParts } from './useCoasterParts';

/** As thick as track looks from afar. */
const TRACK_RADIUS_M = 0.5;
const EDITOR_STAND_IN_FROM_M = 120;
/** Enough for a steel coaster of 1.5 km and its park. */
const USUAL_VERTICES: Record<QualityName, number> = { low: 150_000, medium: 300_000, high: 400_000 };

interface Props {
  plan: CoasterPlan;
  supports: readonly Support[];
  /** Asked at every frame. */
  sharesOf(): TrackShares;
  /** The track as a drag has it. Only the chosen coaster has one. */
  draft: RideView | null;
  /** Parts of the park that take this coaster's colours. */
  park: readonly Part[] | null;
  paint: PaintMaterial;
  quality: Quality;
  /** The editor thickens distant track, so that its line and its heat map can be read. */
  isEditing: boolean;
}

/** A coaster's track, supports and buildings, in a buffer that no edit of another coaster touches. */
export function Structures({ plan, supports, sharesOf, draft, park, paint, quality, isEditing }: Props): ReactNode {
  const own = useCoasterParts(plan, useWithoutLifted(supports, draft !== null), draft);
  const parts = useMemo(() => [...own, ...(park ?? [])], [own, park]);
  const batch = useDisposed(() => new PartBatch(paint.material, USUAL_VERTICES[quality.name]), [quality]);
  useLayoutEffect(() => batch.update(parts), [batch, parts]);
  const hasMovers = plan.view.network !== undefined;
  useFrame(({ camera }) => {
    paint.hasMovers = hasMovers;
    if (hasMovers) batch.pose(sharesOf());
    const rangeM = skipsDistantDetail() ? quality.detailRangeM : Infinity;
    batch.seeFrom(camera.position, rangeM, isEditing ? EDITOR_STAND_IN_FROM_M : rangeM);
    paint.standInRadiusM = skipsDistantDetail() ? TRACK_RADIUS_M : 0;
  });
  const { mesh } = batch;
  return <primitive key={mesh.uuid} object={mesh} material={paint.material} castShadow receiveShadow />;
}
