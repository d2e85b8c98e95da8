// The keyboard is in exactly one mode at a time, and every key names the modes in which it acts.

/** `point`, `support` and `node` are `build` with one of those selected, as `keyframes` is `curves`. */
export type KeyMode =
  | 'build'
  | 'point'
  | 'support'
  | 'node'
  | 'supportTool'
  | 'curves'
  | 'keyframes'
  | 'coaster'
  | 'brush'
  | 'boundary'
  | 'plan'
  | 'scenery'
  | 'lakes'
  | 'references'
  | 'review'
  | 'compare'
  | 'recording'
  | 'ride'
  | 'explore'
  | 'flying';

export type KeyModes = readonly KeyMode[];

export const IN_SECTIONS: KeyModes = ['build', 'point'];
export const IN_CURVES: KeyModes = ['curves', 'keyframes'];
/** A key may change the selected sections only in these modes, where they are being edited. */
export const IN_BUILD: KeyModes = [...IN_SECTIONS, ...IN_CURVES];
export const IN_SUPPORTS: KeyModes = ['support', 'node', 'supportTool'];
export const IN_SITE_TOOLS: KeyModes = ['brush', 'boundary', 'plan', 'scenery', 'lakes', 'references'];
/** Wherever the editor's camera shows the design. */
export const IN_EDITOR: KeyModes = [...IN_BUILD, ...IN_SUPPORTS, 'coaster', ...IN_SITE_TOOLS, 'review', 'compare'];
export const IN_RIDE: KeyModes = ['ride'];
export const IN_EXPLORE: KeyModes = ['explore'];
export const WITH_CHARTS: KeyModes = [...IN_EDITOR, 'recording', 'ride'];
/** In flight the camera has the whole keyboard. */
export const EVERYWHERE: KeyModes = [...WITH_CHARTS, 'explore'];

export const except = (modes: KeyModes, ...left: KeyMode[]): KeyModes => modes.filter((mode) => !left.includes(mode));
