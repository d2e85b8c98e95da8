/** The only channels between the page and the main process. */
export const CHANNELS = {
  request: 'camelback:request',
  droppedFile: 'camelback:dropped-file',
  event: 'camelback:event',
} as const;
