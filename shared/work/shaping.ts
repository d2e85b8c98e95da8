// The worker's jobs on shaping track by force and by goals.
export const SHAPING_JOBS = {};
