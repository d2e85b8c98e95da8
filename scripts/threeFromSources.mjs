/**
 * The engine uses little of three but its maths. From its sources the rest is left out, where its own bundle would be
 * kept whole and parsed at every start.
 */
export const THREE_FROM_SOURCES = { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] };
