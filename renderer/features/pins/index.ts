// Pinning sections in place, and marking those that may bend to meet a pin.

import type { Feature } from '../../view/registry/feature';
import { PIN_COMMANDS } from './commands';
import { PinMarkers } from './PinMarkers';

export const pinsFeature: Feature = {
  commands: { Track: PIN_COMMANDS },
  menus: { 'track.shape': Object.keys(PIN_COMMANDS) },
  viewportLayers: { markers: PinMarkers },
};
