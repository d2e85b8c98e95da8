import { useEffect, useLayoutEffect, useMemo } from 'react';
import { MAX_COASTERS } from '../../../shared/core';
import { usePreferences } from '../../state/preferences';
import type { Quality } from './graphics/quality';
import { useDisposed } from './graphics/useDisposed';
import { channelColours, heatTexture } from './heatColours';
import type { LoadColours } from './loadColours';
import { PaintMaterial } from './mesh/PaintMaterial';
import type { Daylight } from './sky/daylight';
import { reflectionsOf } from './sky/reflections';
import type { DrawnCoaster } from './useDrawnCoasters';

/** They share their shaders, and cost nothing until they are used. One more is for a coaster that is on its way out. */
function paintsFor(isGlossy: boolean): { paints: PaintMaterial[]; dispose(): void } {
  const paints = Array.from({ length: MAX_COASTERS + 1 }, () => new PaintMaterial(isGlossy));
  return {
    paints,
    dispose() {
      for (const paint of paints) paint.dispose();
    },
  };
}

/** A material for each coaster in turn, kept in step with its look and the sky. The chosen one's has the heat map. */
export function usePaints(
  coasters: readonly DrawnCoaster[],
  daylight: Daylight,
  quality: Quality,
  loadColours: LoadColours | null,
): PaintMaterial[] {
  const { isGlossy } = quality;
  const { paints } = useDisposed(() => paintsFor(isGlossy), [isGlossy]);
  const channel = usePreferences(({ heatMap }) => (heatMap === 'utilisation' ? null : heatMap));
  const heated = coasters.find(({ isChosen }) => isChosen)?.view;
  const heat = useMemo(() => {
    const colourAt = heated && channel ? channelColours(heated, channel) : loadColours?.trackColourAt;
    return colourAt ? heatTexture(colourAt) : null;
  }, [heated, channel, loadColours]);
  useEffect(() => () => heat?.dispose(), [heat]);
  const reflections = useMemo(() => (isGlossy ? reflectionsOf(daylight) : null), [isGlossy, daylight]);
  useEffect(() => () => reflections?.dispose(), [reflections]);
  useLayoutEffect(() => {
    for (const [index, { look, view, isChosen }] of coasters.entries()) {
      paints[index].show(look, isChosen ? heat : null, view.bones.lengthM, daylight.lamplight);
      paints[index].reflect(reflections);
    }
  }, [paints, coasters, heat, daylight, reflections]);
  return paints;
}
