import { CircleAlert, Lightbulb, Pencil, TriangleAlert, WandSparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Fault, isAboutTrains, isError, wordFault } from '../../../shared/analysis';
import { describeMeasure, describeRider, describeWhere } from '../../../shared/report';
import { hover } from '../../state/document/selection';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { LAP_LABELS, type ListedFinding, lapOfFinding } from '../../state/results/findingList';
import { hasTwoLaps, useRide } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { declared } from '../registry/features';
import { editFinding, goToFinding } from './goToFinding';
import './findings.css';

export function SeverityIcon({ finding }: { finding: Fault }): ReactNode {
  return isError(finding) ? (
    <CircleAlert className="error" role="img" aria-label="Error" />
  ) : (
    <TriangleAlert className="warning" role="img" aria-label="Warning" />
  );
}

/** A compact card sits beside the fields that fix the finding, so it has no Edit button and no separate figures. */
function FindingCard({ finding, isCompact }: { finding: ListedFinding; isCompact?: boolean }): ReactNode {
  const { key, sectionId, severity, caseLabel, coasterId } = finding;
  const units = useUnits();
  const card = useRef<HTMLLIElement>(null);
  const isChosen = useReviewPane((state) => state.chosenKey === key && coasterId === undefined);
  const sectionName = useSectionLabel(sectionId, coasterId);
  const lap = useRide(({ view }) => (view && hasTwoLaps(view) && !coasterId ? lapOfFinding(finding, view) : null));
  useEffect(() => {
    if (isChosen) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  const { value, limit } = describeMeasure(finding, units);
  const { title, message, hint, assumed } = wordFault(finding, units);
  const actions = declared('findingActions')
    .flat()
    .filter(({ appliesTo }) => coasterId === undefined && appliesTo(finding));
  const place = [sectionName, describeWhere(finding, units), describeRider(finding)].filter(Boolean).join(' · ');
  return (
    <li
      ref={card}
      className="finding-card"
      data-severity={severity}
      data-compact={isCompact}
      aria-current={isChosen}
      onPointerEnter={() => hover(coasterId === undefined ? sectionId : null)}
      onPointerLeave={() => hover(null)}
    >
      <button type="button" className="finding-body" onClick={() => goToFinding(finding)}>
        <span className="finding-title">
          <SeverityIcon finding={finding} />
          <strong className="grow">{title}</strong>
          {!isCompact && (
            <span className="finding-measure">
              <strong className={severity}>{value}</strong> limit {limit}
            </span>
          )}
        </span>
        {!isCompact && <span className="note">{place}</span>}
        {caseLabel && <span className="finding-case">{caseLabel}</span>}
        {lap !== null && <span className="finding-case">{LAP_LABELS[lap]}, which every other train takes</span>}
        <span>{message}</span>
        {assumed && <span className="note">{assumed}</span>}
      </button>
      <div className="finding-hint">
        <Lightbulb role="img" aria-label="Hint" />
        <span className="grow">{hint}</span>
        {actions.map(({ label, run }) => (
          <button key={label} type="button" className="button" onClick={() => run(finding)}>
            <WandSparkles aria-hidden />
            {label}
          </button>
        ))}
        {!isCompact && (
          <button type="button" className="button" onClick={() => editFinding(finding)}>
            <Pencil aria-hidden />
            {isAboutTrains(finding) ? 'Edit trains' : 'Edit section'}
          </button>
        )}
      </div>
    </li>
  );
}

export function FindingCards({ findings, isCompact }: { findings: ListedFinding[]; isCompact?: boolean }): ReactNode {
  return (
    <ul className="finding-list" aria-label="Findings">
      {findings.map((finding) => (
        <FindingCard key={finding.key} finding={finding} isCompact={isCompact} />
      ))}
    </ul>
  );
}
