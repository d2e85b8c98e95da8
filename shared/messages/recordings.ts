// Messages about recordings of real rides.
export const RECORDING_REQUESTS = {};

export type RecordingReplies = Record<never, never>;
