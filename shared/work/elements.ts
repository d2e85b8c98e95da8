// The worker's jobs on the user's own elements.
export const ELEMENT_JOBS = {};
