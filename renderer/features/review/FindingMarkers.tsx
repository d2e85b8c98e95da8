// Findings in the 3D view. A few have labels, and the rest are dots.

import { type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { depth, ruleOf } from '../../../shared/analysis';
import { phrase, speed, type Units } from '../../../shared/core';
import { Frame, frameAt } from '../../../shared/geometry';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { useFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { useUnits } from '../../state/units';
import { SeverityIcon } from '../../view/findings/FindingCard';
import { goToFinding } from '../../view/findings/goToFinding';
import { usePlacement } from '../../view/viewport/placement';
import { isOnScreen, placeOnStem, toScreen } from '../../view/viewport/screen';
import { textWidthPx } from '../../view/viewport/textWidth';
import { findingsToMark } from './markedFindings';
import { placeMarkers } from './markerPlaces';
import './review.css';

/** A label's icon and padding. */
const BESIDE_TEXT_PX = 36;

function labelOf(finding: ListedFinding, units: Units): string {
  const { shortfall } = finding;
  if (!shortfall) return ruleOf(finding).title;
  return units.word(phrase`Stalls: ${depth(shortfall.heightM)} or ${speed(shortfall.speedMps)} short`);
}

export function FindingMarkers({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const chosenKey = useReviewPane((state) => state.chosenKey);
  const findings = findingsToMark(useFindings(), chosenKey);
  const positions = findings.map(({ distanceM }) => frameAt(view.bones, distanceM, new Frame()).position);
  const widthsPx = findings.map((finding) => textWidthPx(labelOf(finding, units)) + BESIDE_TEXT_PX);
  usePlacement('findings', (room) => {
    const markers = positions.map((position, index) => ({
      anchor: isOnScreen(position) ? toScreen(position) : null,
      labelWidthPx: widthsPx[index],
    }));
    return placeMarkers(markers, room).flatMap((place, index) => {
      placeOnStem(elements.current[index], markers[index].anchor, place?.box.getCenter(new Vector2()) ?? null);
      elements.current[index]?.toggleAttribute('data-folded', !place?.hasLabel);
      return place ? [place.box] : [];
    });
  });
  return (
    <div className="finding-markers">
      {findings.map((finding, index) => (
        <div
          key={finding.key}
          ref={(element) => {
            elements.current[index] = element;
          }}
          className="marker"
          data-severity={finding.severity}
        >
          <button type="button" tabIndex={-1} title={labelOf(finding, units)} onClick={() => goToFinding(finding)}>
            <SeverityIcon finding={finding} />
            <span>{labelOf(finding, units)}</span>
          </button>
        </div>
      ))}
    </div>
  );
}
