import { Spline, Thermometer } from 'lucide-react';
import { usePreferences } from '../../state/preferences';
import { hasTrack } from '../../state/results/rideStore';
import { defineCommands, toggling } from '../../view/registry/command';
import { useDeflectionView } from './shownDeflection';

const showsUtilisation = (): boolean => usePreferences.getState().heatMap === 'utilisation';

/** For a button, which unlike the heat map's own command also turns it off. */
export const TOGGLE_UTILISATION = {
  label: 'Colour the Structure by Utilisation',
  icon: Thermometer,
  isChecked: showsUtilisation,
  run: () => usePreferences.setState({ heatMap: showsUtilisation() ? null : 'utilisation' }),
};

export const STRUCTURE_COMMANDS = defineCommands({
  showDeflection: {
    label: 'Show the Deflected Shape',
    otherWords: 'deflection bending structure loads',
    icon: Spline,
    isEnabled: hasTrack,
    ...toggling(useDeflectionView, 'isShown'),
  },
});
