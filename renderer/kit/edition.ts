/** The browser edition's page says so on its root element. Unit tests have no page. */
export const IS_IN_BROWSER = globalThis.document?.documentElement.dataset.edition === 'browser';
