// What the Review pane is showing.
import { create } from 'zustand';
import type { Ratings } from '../../../shared/analysis';
import { setMode } from '../playback/playback';
import type { ListedFinding } from '../results/findingList';

export const REVIEW_TABS = {
  findings: 'Findings',
  limits: 'Limits',
  ratings: 'Ratings',
  statistics: 'Statistics',
  sections: 'Sections',
  capacity: 'Capacity',
  cases: 'Cases',
  articles: 'Articles',
  realRides: 'Compare',
  race: 'Race',
  structure: 'Structure',
};

export type ReviewTab = keyof typeof REVIEW_TABS;

export const isTabOffered = (tab: ReviewTab, coasterCount: number): boolean => tab !== 'race' || coasterCount > 1;

interface ReviewPaneState {
  tab: ReviewTab;
  /** The rating that is broken down. */
  rating: keyof Ratings;
  /** The part of the Compare tab that shows. */
  comparing: 'measures' | 'advice';
  /** Of the finding that was last gone to. */
  chosenKey: string | null;
  /** The finding that the user left the review to fix. */
  editing: ListedFinding | null;
}

export const useReviewPane = create<ReviewPaneState>(() => ({
  tab: 'findings',
  rating: 'intensity',
  comparing: 'measures',
  chosenKey: null,
  editing: null,
}));

export function showReview(tab: ReviewTab = useReviewPane.getState().tab): void {
  useReviewPane.setState({ tab, editing: null });
  setMode('review');
}
