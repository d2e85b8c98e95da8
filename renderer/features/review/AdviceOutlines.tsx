// Outlines the track that each pump and dead stretch covers.
import { type ReactNode, useMemo } from 'react';
import type { TrackAdvice } from '../../../shared/analysis';
import { type Bones, type Span, segmentsOf } from '../../../shared/geometry';
import { Outline } from '../../view/scene/Highlights';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { useMarkedAdvice } from './markedAdvice';

const COLOUR = '#a27bff';

/** One that runs over a circuit's first point is in two parts. */
function spansOf({ startM, endM, distanceM }: TrackAdvice, { lengthM }: Bones): Span[] {
  const [lowM, highM] = [Math.min(startM, endM), Math.max(startM, endM)];
  if (distanceM >= lowM && distanceM <= highM) return [{ startM: lowM, endM: highM }];
  return [
    { startM: highM, endM: lengthM },
    { startM: 0, endM: lowM },
  ];
}

const onRails = (bones: Bones, span: Span): Span[] =>
  segmentsOf(bones)
    .map(({ startM, endM }) => ({ startM: Math.max(startM, span.startM), endM: Math.min(endM, span.endM) }))
    .filter(({ startM, endM }) => endM > startM);

export function AdviceOutlines({ view, isEditing }: SceneLayerProps): ReactNode {
  const advice = useMarkedAdvice();
  const { bones } = view;
  const spans = useMemo(
    () => advice.flatMap((each) => spansOf(each, bones)).flatMap((span) => onRails(bones, span)),
    [advice, bones],
  );
  return isEditing && spans.length > 0 && <Outline view={view} spans={spans} opacity={0.9} colour={COLOUR} />;
}
