import type { ELEMENT_REQUESTS } from '../../shared/messages/elements';
import type { Handlers } from './handlers';

export const ELEMENT_HANDLERS: Handlers<keyof typeof ELEMENT_REQUESTS> = {};
