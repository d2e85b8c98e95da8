import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { BAND_WIDTH, BANDS, RATING_LABELS, RATING_NAMES, RATINGS_CAVEAT, type Ratings } from '../../../shared/analysis';
import { clamp, roundedToAddUp } from '../../../shared/core';
import { DataTable } from '../../kit/widgets/DataTable';
import { Part } from '../../kit/widgets/Part';
import { ShareBar } from '../../kit/widgets/ShareBar';
import { CHANNELS } from '../../state/channels';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { useUnits } from '../../state/units';
import { RATING_DECIMALS, ShareTable, shareColumns } from '../../view/figures/ShareTable';
import { goToSection } from '../../view/findings/goTo';
import { RatingDelta } from './RatingDelta';
import { useSectionRows } from './useSectionRows';
import type { DetailsProps } from './WithDetails';

function Totals({ details: { ratings } }: DetailsProps): ReactNode {
  const chosen = useReviewPane((state) => state.rating);
  return (
    <ToggleGroup.Root
      className="rating-cards"
      type="single"
      aria-label="Rating to explain"
      value={chosen}
      onValueChange={(rating) => rating && useReviewPane.setState({ rating: rating as keyof Ratings })}
    >
      {RATING_NAMES.map((name) => (
        <ToggleGroup.Item key={name} value={name}>
          <span className="note">{RATING_LABELS[name]}</span>
          <span className="row">
            <strong>{ratings[name].total.toFixed(RATING_DECIMALS)}</strong>
            <RatingDelta rating={name} />
          </span>
          <span className="rating-bands">
            {BANDS.map((band, index) => (
              <ShareBar
                key={band}
                share={clamp(ratings[name].total / BAND_WIDTH - index, 0, 1)}
                colour={CHANNELS[name].colour}
              />
            ))}
          </span>
          {ratings[name].band}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function RatingsTab({ details }: DetailsProps): ReactNode {
  const units = useUnits();
  const rating = useReviewPane((state) => state.rating);
  const { colour } = CHANNELS[rating];
  const inSections = details.sections.map(({ id, label, points }) => ({ id, label, points: points[rating] }));
  const sections = roundedToAddUp(inSections, RATING_DECIMALS).sort((a, b) => b.points - a.points);
  return (
    <>
      <div className="review-part">
        <Totals details={details} />
        <p className="note">
          {RATINGS_CAVEAT} These are for the chosen seat, and a signed figure is the change with the last edit.
        </p>
      </div>
      <div className="review-stack shares">
        <Part title={`${RATING_LABELS[rating]} by cause`}>
          <ShareTable label="By cause" shares={details.ratings[rating].byCause} colour={colour} />
        </Part>
        <Part
          title={`${RATING_LABELS[rating]} by section`}
          note="The hardest moment counts in the section that holds it."
        >
          <DataTable<(typeof sections)[number]>
            label="By section"
            rows={sections}
            columns={shareColumns(sections, colour, units)}
            onPick={({ id }, event) => goToSection(id, event)}
            rowProps={useSectionRows()}
          />
        </Part>
      </div>
    </>
  );
}
