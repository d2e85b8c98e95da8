// Limits of requests, which the page has to keep to.

/** Of Explore's simulation, in one request. */
export const MAX_STEPS_AT_ONCE = 30;

export const MAX_MEDIA_CHUNK_BYTES = 2 ** 22;
