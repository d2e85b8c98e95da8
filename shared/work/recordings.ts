// The worker's jobs on recordings of real rides.
export const RECORDING_JOBS = {};
