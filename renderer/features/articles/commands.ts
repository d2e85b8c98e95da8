import {
  ChevronRight,
  Download,
  Focus,
  LocateFixed,
  Radar,
  RefreshCw,
  RotateCcw,
  Smartphone,
  Square,
  X,
} from 'lucide-react';
import { isFormValid } from '../../kit/widgets/Form';
import { exportReport } from '../../state/files/reportExport';
import { showReview } from '../../state/panes/reviewPaneStore';
import { isShowingRecording } from '../../state/playback/playback';
import { hasTrack } from '../../state/results/rideStore';
import { cancelStudy, isStudyRunning, runStudy } from '../../state/results/studyStore';
import { defineCommands } from '../../view/registry/command';
import { IN_EDITOR, WITH_CHARTS } from '../../view/registry/keyModes';
import { areDropsOutdated, chosenDrop, clearDrops, dropAgain, dropAtPlayhead, useDrops } from './dropStore';
import { follow, frameFlight, replayDrop } from './following';

export const ARTICLES_FORM = 'articles';

const hasRide = (): boolean => hasTrack() && !isShowingRecording();
const hasDrop = (): boolean => chosenDrop() !== undefined;

export const ARTICLE_COMMANDS = defineCommands({
  dropArticle: {
    label: 'Drop an Article at the Playhead',
    icon: Smartphone,
    keys: ['D'],
    modes: IN_EDITOR,
    isEnabled: hasRide,
    run: () => isFormValid(ARTICLES_FORM) && dropAtPlayhead(),
  },
  replayDrop: { label: 'Play from the Drop', icon: RotateCcw, isEnabled: hasDrop, run: replayDrop },
  followArticle: {
    label: 'Follow the Article',
    icon: LocateFixed,
    keys: ['Shift+D'],
    modes: [...IN_EDITOR, 'ride'],
    isEnabled: hasDrop,
    isChecked: () => useDrops.getState().isFollowing,
    run: () => follow(!useDrops.getState().isFollowing),
  },
  frameFlight: { label: 'Frame the Article’s Flight', icon: Focus, isEnabled: hasDrop, run: frameFlight },
  nextArticle: {
    label: 'Next Dropped Article',
    icon: ChevronRight,
    isEnabled: () => useDrops.getState().drops.length > 1,
    run: () => useDrops.setState(({ drops, chosenIndex }) => ({ chosenIndex: (chosenIndex + 1) % drops.length })),
  },
  dropAgain: {
    label: 'Drop the Articles Again',
    icon: RefreshCw,
    isEnabled: () => hasRide() && areDropsOutdated(),
    run: () => isFormValid(ARTICLES_FORM) && dropAgain(),
  },
  clearDrops: {
    label: 'Clear Dropped Articles',
    icon: X,
    isEnabled: () => useDrops.getState().releases.length > 0,
    run: clearDrops,
  },
  runStudy: {
    label: 'Study Loose Articles',
    icon: Radar,
    keys: ['F6'],
    modes: WITH_CHARTS,
    isEnabled: () => hasRide() && !isStudyRunning(),
    run() {
      if (!isFormValid(ARTICLES_FORM)) return;
      showReview('articles');
      void runStudy();
    },
  },
  cancelStudy: {
    label: 'Stop the Study',
    icon: Square,
    keys: ['Shift+F6'],
    modes: WITH_CHARTS,
    isEnabled: isStudyRunning,
    run: cancelStudy,
  },
  exportStudy: {
    label: 'Export the Study as CSV…',
    icon: Download,
    isEnabled: hasRide,
    run: () => isFormValid(ARTICLES_FORM) && exportReport('articles'),
  },
});
