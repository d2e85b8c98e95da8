// The results of the full review.
import type { ReactNode } from 'react';
import type { CaseRow, Review } from '../../../shared/analysis';
import { brakeFinding, crestFinding, LEAST_CREST_MPS } from '../../../shared/analysis';
import { brakeColumns, caseColumns, crestColumns } from '../../../shared/report';
import { DataTable } from '../../kit/widgets/DataTable';
import { Part } from '../../kit/widgets/Part';
import { useFindings } from '../../state/results/currentFindings';
import { useIsReviewOutdated, useReviewRun } from '../../state/results/reviewRun';
import { useUnits } from '../../state/units';
import { FindingCards } from '../../view/findings/FindingCard';
import { goToPlace } from '../../view/findings/goTo';
import { ReviewStatusLine } from './ReviewStatus';

function toneOf({ errors, warnings }: CaseRow): string | undefined {
  if (errors > 0) return 'error';
  return warnings > 0 ? 'warning' : undefined;
}

function FoundByReview(): ReactNode {
  const findings = useFindings().filter(({ caseLabel }) => caseLabel !== undefined);
  if (findings.length === 0) return null;
  return (
    <Part title="Found only in other cases">
      <FindingCards findings={findings} />
    </Part>
  );
}

function Results({ review: { cases, crests, brakes } }: { review: Review }): ReactNode {
  const units = useUnits();
  const crestNote = `Under ${units.format(LEAST_CREST_MPS, 'm/s', 1)} over a crest with no drive is a warning.`;
  return (
    <>
      <DataTable label="Cases" rows={cases} columns={caseColumns()} rowProps={(row) => ({ className: toneOf(row) })} />
      <FoundByReview />
      {crests.length > 0 && (
        <Part title="Margin at each crest" note={crestNote}>
          <DataTable
            label="Crests"
            rows={crests}
            columns={crestColumns(units)}
            onPick={({ place }) => goToPlace({ distanceM: place.distanceM })}
            rowProps={(crest) => ({ className: crestFinding(crest)?.severity })}
          />
        </Part>
      )}
      {brakes.length > 0 && (
        <Part title="Margin at each brake">
          <DataTable
            label="Brakes"
            rows={brakes}
            columns={brakeColumns(units)}
            onPick={({ place }) => goToPlace({ distanceM: place.distanceM })}
            rowProps={(brake) => ({ className: brakeFinding(brake)?.severity })}
          />
        </Part>
      )}
    </>
  );
}

export function CasesTab(): ReactNode {
  const review = useReviewRun((state) => state.review);
  const isOutdated = useIsReviewOutdated();
  return (
    <>
      <ReviewStatusLine />
      <div className="review-stack" data-outdated={isOutdated}>
        {review.cases.length > 0 && <Results review={review} />}
      </div>
    </>
  );
}
