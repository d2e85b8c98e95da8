import { articlesFeature } from '../features/articles';
import { cameraFeature } from '../features/camera';
import { captureFeature } from '../features/capture';
import { chartsFeature } from '../features/charts';
import { coastersFeature } from '../features/coasters';
import { curvesFeature } from '../features/curves';
import { editingFeature } from '../features/editing';
import { exploreFeature } from '../features/explore';
import { filesFeature } from '../features/files';
import { gapsFeature } from '../features/gaps';
import { handlesFeature } from '../features/handles';
import { helpFeature } from '../features/help';
import { importingFeature } from '../features/importing';
import { inspectorFeature } from '../features/inspector';
import { paletteFeature } from '../features/palette';
import { pinsFeature } from '../features/pins';
import { preferencesFeature } from '../features/preferences';
import { recordingFeature } from '../features/recording';
import { reviewFeature } from '../features/review';
import { rideFeature } from '../features/ride';
import { siteFeature } from '../features/site';
import { solvingFeature } from '../features/solving';
import { structureFeature } from '../features/structure';
import { supportsFeature } from '../features/supports';
import type { Feature } from '../view/registry/feature';
import { shellFeature } from './commands/shellFeature';

/** Their order is that of the command groups, of the entries in a menu place, and of the parts of a layer. */
export const FEATURES: Feature[] = [
  filesFeature,
  importingFeature,
  editingFeature,
  solvingFeature,
  pinsFeature,
  curvesFeature,
  paletteFeature,
  siteFeature,
  coastersFeature,
  supportsFeature,
  cameraFeature,
  gapsFeature,
  handlesFeature,
  preferencesFeature,
  rideFeature,
  chartsFeature,
  reviewFeature,
  articlesFeature,
  structureFeature,
  exploreFeature,
  inspectorFeature,
  recordingFeature,
  captureFeature,
  helpFeature,
  shellFeature,
];
