import { connector } from './connector';
import { curve } from './curve';
import { loop } from './loop';
import { spline } from './spline';
import { straight } from './straight';

/** Every kind of section, by the name that files use for it. */
export const SECTION_KINDS = { straight, curve, loop, connector, spline };

export type SectionKindName = keyof typeof SECTION_KINDS;
