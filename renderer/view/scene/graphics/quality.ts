// How much the scene asks of the machine.

import { FINENESS, type Fineness } from '../../../../shared/mesh';
import type { QualityName } from '../../../state/preferences';

export type { Fineness };

export interface Quality extends Fineness {
  name: QualityName;
  hasMultisampling: boolean;
  /** Light for each pixel, with highlights and reflections, and finer grass. */
  isGlossy: boolean;
  /** With 0 there is no shadow map, and shadows are painted on the ground alone. */
  shadowMapPx: number;
  maxPixelRatio: number;
  /** While the train runs, track farther than this is a plain beam, with no ties, bracing or riders. */
  detailRangeM: number;
  groundSpacingM: number;
  maxTrees: number;
}

export const QUALITIES: Record<QualityName, Quality> = {
  low: {
    name: 'low',
    ...FINENESS.low,
    hasMultisampling: false,
    isGlossy: false,
    shadowMapPx: 0,
    maxPixelRatio: 1,
    detailRangeM: 60,
    groundSpacingM: 8,
    maxTrees: 1000,
  },
  medium: {
    name: 'medium',
    ...FINENESS.medium,
    hasMultisampling: true,
    isGlossy: true,
    shadowMapPx: 2048,
    maxPixelRatio: 1.25,
    detailRangeM: 500,
    groundSpacingM: 4,
    maxTrees: 2500,
  },
  high: {
    name: 'high',
    ...FINENESS.high,
    hasMultisampling: true,
    isGlossy: true,
    shadowMapPx: 4096,
    maxPixelRatio: 2,
    detailRangeM: 1500,
    groundSpacingM: 4,
    maxTrees: 6000,
  },
};

const SOFTWARE = /llvmpipe|softpipe|swiftshader|basic render/i;
const INTEGRATED = /intel(?!.*\barc\b)|mali|adreno|powervr|videocore|v3d/i;

export const isSoftwareRenderer = (rendererName: string): boolean => SOFTWARE.test(rendererName);

/** A first guess, from the name that WebGL gives its renderer. */
export function qualityFor(rendererName: string): QualityName {
  if (isSoftwareRenderer(rendererName)) return 'low';
  return INTEGRATED.test(rendererName) ? 'medium' : 'high';
}

/**
 * Below these rates, a preset is too much for the machine. Both are under the 30 Hz of a laptop that is saving power.
 */
const STEPS_DOWN: Partial<Record<QualityName, { belowFps: number; to: QualityName }>> = {
  high: { belowFps: 27, to: 'medium' },
  medium: { belowFps: 20, to: 'low' },
};

/** The preset to use after a run of frames took these times. The median ignores a hiccup. */
export function qualityAfter(name: QualityName, frameTimesS: readonly number[]): QualityName {
  const medianS = frameTimesS.toSorted((a, b) => a - b)[frameTimesS.length >> 1];
  const step = STEPS_DOWN[name];
  return step && 1 / medianS < step.belowFps ? step.to : name;
}
