// The units that the user has chosen.
import { UNITS, type Units } from '../../shared/core';
import { usePreferences } from './preferences';

export const useUnits = (): Units => UNITS[usePreferences((state) => state.units)];
export const currentUnits = (): Units => UNITS[usePreferences.getState().units];
