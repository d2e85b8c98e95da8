import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { HeatMap } from './heatMaps';

export type Theme = 'dark' | 'light' | 'system';
export type UnitSystem = 'metric' | 'imperial';
export type QualityChoice = QualityName | 'auto';

interface Preferences {
  theme: Theme;
  units: UnitSystem;
  heatMap: HeatMap | null;
  isSnapping: boolean;
  /** How far along a spline the neighbours of a point follow it. */
  falloffM: number;
  showsWelcome: boolean;
  quality: QualityChoice;
  showsGroundGrid: boolean;
  /** In the top, side and front views. */
  showsFlatSupports: boolean;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'dark',
      units: 'metric',
      heatMap: null,
      isSnapping: true,
      falloffM: 20,
      showsWelcome: true,
      quality: 'auto',
      showsGroundGrid: false,
      showsFlatSupports: true,
    }),
    {
      name: 'preferences',
    },
  ),
);

export type QualityName = 'low' | 'medium' | 'high';
