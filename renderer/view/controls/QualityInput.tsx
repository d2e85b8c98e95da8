import type { ReactNode } from 'react';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { type QualityChoice, usePreferences } from '../../state/preferences';
import { useAutoQuality } from '../scene/graphics/useQuality';

const LABELS = { low: 'Low', medium: 'Medium', high: 'High' };

export function QualityInput(): ReactNode {
  const suited = useAutoQuality((state) => state.name);
  return (
    <ChoiceInput<QualityChoice>
      label="Quality"
      hint="Of the 3D view and its exports. Automatic goes by the graphics hardware, and by how fast a ride runs."
      options={{ auto: `Automatic (${suited})`, ...LABELS }}
      value={usePreferences((state) => state.quality)}
      onChange={(quality) => usePreferences.setState({ quality })}
    />
  );
}
