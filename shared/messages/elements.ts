// Messages about the user's own elements.
export const ELEMENT_REQUESTS = {};

export type ElementReplies = Record<never, never>;
