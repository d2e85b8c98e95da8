// What the browser edition's page and the server of `camelback open` agree on.

/** The page's address may carry a key to one file that its server holds for it. */
export const HANDOVER = {
  parameter: 'open',
  keyPattern: /^[\da-f]{32}$/,
  pathOf: (key: string): string => `handover/${key}`,
  /** Its value is percent-encoded. */
  nameHeader: 'Camelback-File-Name',
};
