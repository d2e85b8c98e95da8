// The colours of the heat map of utilisation.
import { bisector } from 'd3-array';
import { useMemo } from 'react';
import type { Color } from 'three';
import type { LoadsResult } from '../../../shared/host';
import type { Support } from '../../../shared/structure';
import { UTILISATION_COLOURS } from '../../state/heatMaps';
import { usePreferences } from '../../state/preferences';
import { useLoads } from '../../state/results/loadsStore';
import { loadedIn } from '../../state/results/sizedSupports';
import { colourRampOf, NO_VALUE } from './heatColours';

export interface LoadColours {
  /** At a share of the track's length, so that the last loads stretch over track that has just been edited. */
  trackColourAt(share: number): Color;
  beamColourOf(support: Support, index: number): string;
}

const byEnd = bisector(({ endM }: { endM: number }) => endM);
const onRamp = colourRampOf(UTILISATION_COLOURS.ramp);
const overloaded = NO_VALUE.clone().set(UTILISATION_COLOURS.overloaded);

function colourOf(loaded: { utilisation: number } | undefined): Color {
  if (!loaded) return NO_VALUE;
  return loaded.utilisation <= 1 ? onRamp(loaded.utilisation) : overloaded;
}

/** What has no load that is known is grey. */
export function loadColoursOf(result: LoadsResult | null): LoadColours {
  const spans = result?.loads.track.toSorted((a, b) => a.endM - b.endM) ?? [];
  return {
    trackColourAt(share) {
      const distanceM = share * (result?.lengthM ?? 0);
      const span = spans.at(byEnd.left(spans, distanceM));
      return colourOf(span && span.startM <= distanceM ? span : undefined);
    },
    beamColourOf: (support, index) => colourOf(loadedIn(result?.loads, support)?.beams[index]).getStyle(),
  };
}

/** For the chosen coaster. Null under any other heat map. */
export function useLoadColours(): LoadColours | null {
  const isShown = usePreferences(({ heatMap }) => heatMap === 'utilisation');
  const { result } = useLoads(isShown);
  return useMemo(() => (isShown ? loadColoursOf(result) : null), [isShown, result]);
}
