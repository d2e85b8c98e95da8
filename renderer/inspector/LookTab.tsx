import type { ReactNode } from 'react';
import { changeSettings } from '../../shared/design/edits';
import { LOOK_FIELDS, restyled, type TrackStyle } from '../../shared/design/look';
import { type QualityChoice, usePreferences } from '../display/preferences';
import { type Change, useDesign } from '../document/documentStore';
import { useSuitedQuality } from '../scene/useQuality';
import { ChoiceInput, FlagInput } from '../widgets/Choice';
import { FieldList } from './FieldList';
import { Group } from './Group';

const QUALITY_LABELS = { low: 'Low', medium: 'Medium', high: 'High' };

const changeTo =
  (key: string, value: unknown): Change =>
  (design) =>
    changeSettings(
      design,
      'look',
      key === 'trackStyle' ? restyled(design.tracks[0].look, value as TrackStyle) : { [key]: value },
    );

export function LookTab(): ReactNode {
  const { look } = useDesign().tracks[0];
  const { quality, showsGroundGrid } = usePreferences();
  const suited = useSuitedQuality((state) => state.name);
  return (
    <>
      <Group title="Track and colours">
        <FieldList fields={LOOK_FIELDS} values={look} changeTo={changeTo} />
      </Group>
      <Group title="On this machine">
        <ChoiceInput<QualityChoice>
          label="Quality"
          hint="Automatic goes by the graphics hardware, and steps down if a ride runs slowly."
          options={{ auto: `Automatic (${suited})`, ...QUALITY_LABELS }}
          value={quality}
          onChange={(next) => usePreferences.setState({ quality: next })}
        />
        <FlagInput
          label="Ground grid"
          hint="Squares of 10 m, while building."
          value={showsGroundGrid}
          onChange={(next) => usePreferences.setState({ showsGroundGrid: next })}
        />
      </Group>
    </>
  );
}
