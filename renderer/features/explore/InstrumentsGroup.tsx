import type { ReactNode } from 'react';
import { instrumentsOf } from '../../../shared/design';
import { Group } from '../../kit/widgets/Group';
import { useDesign } from '../../state/document/documentStore';
import { InstrumentList } from './InstrumentList';

export function InstrumentsGroup(): ReactNode {
  const { cameras, sensors } = instrumentsOf(useDesign());
  return (
    <Group title="Cameras and sensors">
      {cameras.length + sensors.length > 0 ? (
        <InstrumentList hasGazes />
      ) : (
        <p className="note">In Explore, pin a camera to anything, or an accelerometer to a car.</p>
      )}
    </Group>
  );
}
