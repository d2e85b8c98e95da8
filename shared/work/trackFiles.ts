// The worker's jobs on other programs’ tracks and models.
export const TRACK_FILE_JOBS = {};
