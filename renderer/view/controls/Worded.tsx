import type { Phrase } from '../../../shared/core';
import { useUnits } from '../../state/units';

/** In the units that the user has chosen. */
export const Worded = ({ text }: { text: Phrase }): string => useUnits().word(text);
