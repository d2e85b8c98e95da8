// Messages about shaping track by force and by goals.
export const SHAPING_REQUESTS = {};

export type ShapingReplies = Record<never, never>;
