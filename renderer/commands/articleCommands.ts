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
import { areDropsOutdated, chosenDrop, clearDrops, dropAgain, dropAtPlayhead, useDrops } from '../articles/dropStore';
import { cancelStudy, isStudyRunning, runStudy, useStudyRun } from '../articles/studyStore';
import { follow, frameFlight, replayDrop } from '../articles/watching';
import { exportReport } from '../review/reportExport';
import { showReview } from '../review/reviewPaneStore';
import { isShowingRecording } from '../ride/playback';
import { defineCommands } from './command';
import { hasTrack } from './fileCommands';

export const ARTICLE_COMMAND_STORES = [useDrops, useStudyRun];

const hasRide = (): boolean => hasTrack() && !isShowingRecording();
const hasDrop = (): boolean => chosenDrop() !== undefined;

export const ARTICLE_COMMANDS = defineCommands({
  dropArticle: {
    label: 'Drop an Article at the Playhead',
    icon: Smartphone,
    keys: ['D'],
    isEnabled: hasRide,
    run: dropAtPlayhead,
  },
  replayDrop: { label: 'Play from the Drop', icon: RotateCcw, isEnabled: hasDrop, run: replayDrop },
  followArticle: {
    label: 'Follow the Article',
    icon: LocateFixed,
    keys: ['Shift+D'],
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
    run: dropAgain,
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
    isEnabled: () => hasRide() && !isStudyRunning(),
    run() {
      showReview('articles');
      void runStudy();
    },
  },
  cancelStudy: {
    label: 'Stop the Study',
    icon: Square,
    keys: ['Shift+F6'],
    isEnabled: isStudyRunning,
    run: cancelStudy,
  },
  exportStudy: {
    label: 'Export the Study as CSV…',
    icon: Download,
    isEnabled: hasRide,
    run: () => exportReport('articles'),
  },
});
