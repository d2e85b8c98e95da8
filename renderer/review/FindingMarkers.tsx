// Findings in the 3D view. A few have labels, and the rest are dots until they are pointed at.

import { type ReactNode, useRef } from 'react';
import { LEAST_DEPTH_M } from '../../shared/analysis/clearance/intrusions';
import { titleOf } from '../../shared/formats/findingText';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { type Units, useUnits } from '../display/units';
import { isOnScreen, placeAt, screen, toScreen, useEachFrame } from '../viewport/screen';
import { SeverityIcon } from './FindingCard';
import type { ListedFinding } from './findingList';
import { goToFinding, useFindings } from './findings';
import { LABEL_PX, labelledAmong, worthMarking } from './markerLayout';
import { useReviewPane } from './reviewPaneStore';
import './findings.css';

function labelOf(finding: ListedFinding, units: Units): string {
  const { shortfall } = finding;
  if (!shortfall) return titleOf(finding);
  const heightM = Math.max(LEAST_DEPTH_M, shortfall.heightM);
  return `Stalls: ${units.format(heightM, 'm', 1)} or ${units.format(shortfall.speedMps, 'm/s')} short`;
}

function edgeNear(xPx: number): 'left' | 'right' | 'none' {
  if (xPx < LABEL_PX.width / 2) return 'left';
  return xPx > screen.width - LABEL_PX.width / 2 ? 'right' : 'none';
}

export function FindingMarkers({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const chosenKey = useReviewPane((state) => state.chosenKey);
  const findings = worthMarking(useFindings(), chosenKey);
  const positions = findings.map(({ distanceM }) => frameAt(view.bones, distanceM, new Frame()).position);
  useEachFrame(() => {
    const places = positions.map((position) => (isOnScreen(position) ? toScreen(position) : null));
    for (const [index, hasLabel] of labelledAmong(places).entries()) {
      placeAt(elements.current[index], places[index]);
      elements.current[index]?.toggleAttribute('data-folded', !hasLabel);
      elements.current[index]?.setAttribute('data-edge', edgeNear(places[index]?.x ?? 0));
    }
  });
  return findings.map((finding, index) => (
    <div
      key={finding.key}
      ref={(element) => {
        elements.current[index] = element;
      }}
      className="marker"
      data-severity={finding.severity}
    >
      <button type="button" tabIndex={-1} onClick={() => goToFinding(finding)}>
        <SeverityIcon finding={finding} />
        <span>{labelOf(finding, units)}</span>
      </button>
    </div>
  ));
}
