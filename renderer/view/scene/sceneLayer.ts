import type { ComponentType } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Ground } from '../../../shared/site';
import type { PaintedCoaster } from '../drawnCoaster';
import type { ModelLook } from './PosedModel';
import type { Daylight } from './sky/daylight';

/** What a feature's part of the scene is given, so that it can match the rest. */
export interface SceneLayerProps extends ModelLook {
  /** Of the chosen coaster. */
  view: RideView;
  /** All that are not hidden. */
  coasters: readonly PaintedCoaster[];
  ground: Ground;
  daylight: Daylight;
  /** Whether editing marks are drawn: not in a ride, in Explore or in an export. */
  isEditing: boolean;
}

export type SceneLayers = readonly ComponentType<SceneLayerProps>[];
