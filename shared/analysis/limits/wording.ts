import { AFTER_AIRTIME, LIMITS_EDITION } from './riderLimits';

export const WITHIN_LIMITS = 'Forces are within the limits as publicly reported.';

const { standard, editions } = LIMITS_EDITION;

export const AFTER_LONG_AIRTIME = `in the ${AFTER_AIRTIME.windowS} s after ${AFTER_AIRTIME.airtimeS} s or more below 0 g`;

export const LIMITS_SOURCE = `Limits follow ${standard}, editions ${editions}, as publicly reported; the standard itself was not consulted.`;

/** A share just past its limit must not read as 100%. */
export const shownPercent = (percent: number): number => Math.max(Math.round(percent), percent > 100 ? 101 : 0);
