import type { ComponentType } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { TrackStyle } from '../../../shared/design';
import type { Ground } from '../../../shared/site';
import type { ModelLook } from './PosedModel';
import type { Daylight } from './sky/daylight';

/** What a feature's part of the scene is given, so that it can match the rest. */
export interface SceneLayerProps extends ModelLook {
  view: RideView;
  ground: Ground;
  style: TrackStyle;
  daylight: Daylight;
  /** Whether editing marks are drawn: not in a ride, in Explore or in an export. */
  isEditing: boolean;
}

export type SceneLayers = readonly ComponentType<SceneLayerProps>[];
