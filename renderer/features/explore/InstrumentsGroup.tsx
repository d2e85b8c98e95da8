import type { ReactNode } from 'react';
import { Group } from '../../kit/widgets/Group';
import { useDesign } from '../../state/document/documentStore';
import { InstrumentList } from './InstrumentList';

export function InstrumentsGroup(): ReactNode {
  return (
    <Group title="Cameras and sensors">
      {useDesign().instruments ? (
        <InstrumentList hasGazes />
      ) : (
        <p className="note">In Explore, pin a camera to anything, or an accelerometer to a car.</p>
      )}
    </Group>
  );
}
