import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { describeFault, type Fault, isError } from '../../../shared/analysis';
import { Hint } from '../../kit/widgets/Hint';
import { useUnits } from '../../state/units';

const MARKER_PX = 17;

export interface TimelineMarker {
  finding: Fault;
  /** Across the plots, from 0 to 1. */
  share: number;
  onClick(): void;
}

/** Markers that would cover each other are shown by the first of them, errors before warnings. */
function groupsOf(markers: readonly TimelineMarker[], widthPx: number): TimelineMarker[][] {
  const groups: TimelineMarker[][] = [];
  for (const marker of markers.toSorted((a, b) => Number(isError(b.finding)) - Number(isError(a.finding)))) {
    const near = groups.find(([{ share }]) => Math.abs(share - marker.share) * widthPx < MARKER_PX);
    if (near) near.push(marker);
    else groups.push([marker]);
  }
  return groups;
}

function FindingMarker({ finding, share, onClick, others }: TimelineMarker & { others: number }): ReactNode {
  const message = useUnits().word(describeFault(finding));
  return (
    <Hint text={others > 0 ? `${message} (And ${others} more here.)` : message}>
      <button
        type="button"
        className={`finding-marker ${finding.severity}`}
        style={{ left: `${100 * share}%` }}
        aria-label={`Go to finding: ${message}`}
        onClick={onClick}
      />
    </Hint>
  );
}

/** The findings along a time line. */
export function MarkerRow({ markers }: { markers: TimelineMarker[] }): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const [widthPx, setWidthPx] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidthPx(contentRect.width));
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={row}>
      {groupsOf(markers, widthPx).map(([marker, ...others]) => (
        <FindingMarker key={`${marker.finding.rule} ${marker.share}`} {...marker} others={others.length} />
      ))}
    </div>
  );
}
