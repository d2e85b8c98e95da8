import type { TRACK_FILE_REQUESTS } from '../../shared/messages/trackFiles';
import type { AppWindow } from './appWindow';
import type { Handlers } from './handlers';

export function trackFileHandlers(_window: AppWindow): Handlers<keyof typeof TRACK_FILE_REQUESTS> {
  return {};
}
