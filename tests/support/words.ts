// What a user of metric units reads.
import { wordFault } from '../../shared/analysis/findings/faultWording';
import { UNITS } from '../../shared/core/displayUnits';

export const words = (phrase) => phrase && UNITS.metric.word(phrase);

/** A finding, with its title, message, hint and guess in words. */
export const worded = (finding) => ({ ...finding, ...wordFault(finding, UNITS.metric) });
