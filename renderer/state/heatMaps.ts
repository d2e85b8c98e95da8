// What can colour a coaster: a channel of its ride, or how hard its structure works.
import { CHANNELS, HEAT_CHANNELS, type HeatChannel } from './channels';

export type HeatMap = HeatChannel | 'utilisation';

/** In the order of their menu and their keys. */
export const HEAT_MAPS: HeatMap[] = [...HEAT_CHANNELS, 'utilisation'];

export const heatMapLabelOf = (name: HeatMap): string =>
  name === 'utilisation' ? 'Utilisation' : CHANNELS[name].label;

/** From no load to the allowable one they grow lighter, for colour-blind readers. Red is kept for what is past it. */
export const UTILISATION_COLOURS = { ramp: ['#1f3a93', '#2f8fd6', '#9fe0d8', '#f5e626'], overloaded: '#e8170c' };
