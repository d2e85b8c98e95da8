// How the user likes to ride. It is remembered between runs, and is no part of the design.
import { z } from 'zod';
import { persistedStore } from '../../kit/persistedStore';

export const CAMERA_LABELS = { rider: 'Rider', chase: 'Chase', trackside: 'Trackside', orbit: 'Orbit' };
export type CameraName = keyof typeof CAMERA_LABELS;
export const CAMERA_NAMES = Object.keys(CAMERA_LABELS) as CameraName[];

export const FIELD_OF_VIEW_DEG = { min: 50, max: 140 };
export const RANGE_FACTOR = { min: 0.5, max: 3 };

const schema = z.object({
  camera: z.literal(CAMERA_NAMES).catch('rider'),
  /** Corner to corner, so that it suits a picture of any shape. */
  fieldOfViewDeg: z.number().min(FIELD_OF_VIEW_DEG.min).max(FIELD_OF_VIEW_DEG.max).catch(110),
  /** How far away the train looks from the outside cameras, as a multiple of the usual. */
  rangeFactor: z.number().min(RANGE_FACTOR.min).max(RANGE_FACTOR.max).catch(1),
  hasLevelHorizon: z.boolean().catch(false),
  showsHud: z.boolean().catch(true),
  showsForces: z.boolean().catch(false),
  showsEnergy: z.boolean().catch(false),
  isMuted: z.boolean().catch(false),
  volume: z.number().min(0).max(1).catch(0.85),
});

export type RideSettings = z.infer<typeof schema>;

export const useRideSettings = persistedStore('ride', schema);
