// Messages about other programs’ tracks and models.
export const TRACK_FILE_REQUESTS = {};

export type TrackFileReplies = Record<never, never>;
