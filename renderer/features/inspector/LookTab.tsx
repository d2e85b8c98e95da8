import type { ReactNode } from 'react';
import {
  changeSettings,
  hasColours,
  LOOK_FIELDS,
  restyled,
  TIMBER_COLOURS,
  type TrackStyle,
} from '../../../shared/design';
import { FlagInput } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { usePreferences } from '../../state/preferences';
import { useUnits } from '../../state/units';
import { FieldList } from '../../view/controls/FieldList';
import { QualityInput } from '../../view/controls/QualityInput';

const stripPaint = (): void => edit('Strip Paint', (design) => changeSettings(design, 'look', TIMBER_COLOURS));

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
  const units = useUnits();
  const { showsGroundGrid } = usePreferences();
  return (
    <>
      <Group title="Track and colours">
        <FieldList fields={LOOK_FIELDS} values={look} changeTo={changeTo} />
        {look.trackStyle === 'wooden' && !hasColours(look, TIMBER_COLOURS) && (
          <button type="button" className="button" onClick={stripPaint}>
            Use bare timber
          </button>
        )}
      </Group>
      <Group title="On this machine">
        <QualityInput />
        <FlagInput
          label="Ground grid"
          hint={`Squares of ${units.format(10, 'm')}, while building.`}
          value={showsGroundGrid}
          onChange={(next) => usePreferences.setState({ showsGroundGrid: next })}
        />
      </Group>
    </>
  );
}
