// The verdict, the findings, the ride's figures and the reports.

import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { useRecording } from '../../state/results/recordingStore';
import { useReviewRun } from '../../state/results/reviewRun';
import { useStudyRun } from '../../state/results/studyStore';
import type { Feature } from '../../view/registry/feature';
import { separated } from '../../view/registry/menuPlaces';
import { startForgettingOldReviews, startReviewingEdits } from './autoReview';
import { useBlockView } from './blocks/shownBlocks';
import { CoasterBadge } from './coasterStanding';
import { MODE_COMMANDS, REPORT_COMMANDS, REVIEW_COMMANDS, REVIEW_TAB_COMMANDS } from './commands';
import { EditBanner } from './EditBanner';
import { ReportDialog } from './ReportDialog';
import { ReviewMarkers, ReviewOutlines } from './ReviewLayers';
import { ReviewPane } from './ReviewPane';
import { RideFigures } from './RideFigures';
import { startFollowingRatings } from './ratingChange';

export const reviewFeature: Feature = {
  commands: { File: REPORT_COMMANDS, Review: { ...MODE_COMMANDS, ...REVIEW_COMMANDS, ...REVIEW_TAB_COMMANDS } },
  watches: [useReviewPane, useReviewRun, useStudyRun, useRecording, useBlockView],
  menus: {
    'file.export': ['exportReport'],
    'view.modes': ['build', 'ride', 'review'],
    'view.camera': ['showBlocks'],
    'review.findings': separated(['review', 'runReview', 'cancelReview'], Object.keys(REVIEW_TAB_COMMANDS), [
      'nextFinding',
      'previousFinding',
      'fixFinding',
    ]),
    'review.export': ['exportReport'],
  },
  panels: { coasterBadge: CoasterBadge, review: ReviewPane, rideFigures: RideFigures },
  dialogs: { report: ReportDialog },
  sceneLayer: ReviewOutlines,
  viewportLayers: { markers: ReviewMarkers, handles: EditBanner },
  start() {
    startFollowingRatings();
    startForgettingOldReviews();
    startReviewingEdits();
  },
};
