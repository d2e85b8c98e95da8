import { useEffect, useLayoutEffect, useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Look } from '../../../shared/design';
import { usePreferences } from '../../state/preferences';
import type { Quality } from './graphics/quality';
import { useDisposed } from './graphics/useDisposed';
import { heatTexture } from './heatColours';
import { PaintMaterial } from './mesh/PaintMaterial';
import type { Daylight } from './sky/daylight';
import { reflectionsOf } from './sky/reflections';

/** The material of all that is built, kept in step with the look, the heat map and the sky. */
export function usePaint(view: RideView | null, look: Look, daylight: Daylight, { isGlossy }: Quality): PaintMaterial {
  const paint = useDisposed(() => new PaintMaterial(isGlossy), [isGlossy]);
  const channel = usePreferences((state) => state.heatMap);
  const heat = useMemo(() => view && channel && heatTexture(view, channel), [view, channel]);
  useEffect(() => () => heat?.dispose(), [heat]);
  const reflections = useMemo(() => (isGlossy ? reflectionsOf(daylight) : null), [isGlossy, daylight]);
  useEffect(() => () => reflections?.dispose(), [reflections]);
  useLayoutEffect(() => {
    paint.show(look, heat, view?.bones.lengthM ?? 1, daylight.lamplight);
    paint.reflect(reflections);
  }, [paint, look, heat, view, daylight, reflections]);
  return paint;
}
