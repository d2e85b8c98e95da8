// What can colour a coaster: a channel of its ride, or how hard its structure works.
import { CHANNELS, HEAT_CHANNELS, type HeatChannel } from './channels';

export type HeatMap = HeatChannel | 'utilisation';

/** In the order of their menu and their keys. */
export const HEAT_MAPS: HeatMap[] = [...HEAT_CHANNELS, 'utilisation'];

export const heatMapLabelOf = (name: HeatMap): string =>
  name === 'utilisation' ? 'Utilisation' : CHANNELS[name].label;

/**
 * Blue to amber suits colour-blind readers, and stands out from grass and sky. Red is kept for what is past the limit.
 */
export const UTILISATION_COLOURS = { ramp: ['#2b2a7c', '#8f7fd6', '#fdf3d8', '#ffae00'], overloaded: '#e8170c' };
