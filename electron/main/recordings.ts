import type { RECORDING_REQUESTS } from '../../shared/messages/recordings';
import type { AppWindow } from './appWindow';
import type { Handlers } from './handlers';

export function recordingHandlers(_window: AppWindow): Handlers<keyof typeof RECORDING_REQUESTS> {
  return {};
}
