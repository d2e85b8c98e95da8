// State what a launch or a brake should do, and the length of its straight follows.
import type { ReactNode } from 'react';
import { GRAVITY_MPS2, numberField } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { changeDevice, changeSection } from '../../../shared/design';
import type { Device } from '../../../shared/dynamics';
import { DEVICE_KINDS } from '../../../shared/dynamics';
import { brakeLengthM, type FittedLaunch, launchAt, launchFor } from '../../../shared/tools';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { useUnits } from '../../state/units';
import { FieldInput } from '../../view/controls/FieldList';

const REACH_FIELD = {
  ...DEVICE_KINDS.launch.fields.speedMps,
  label: 'Goal speed',
  hint: 'The speed to reach, at the same acceleration. The time, the length and the motors follow.',
};
const WITHIN_FIELD = numberField({
  label: 'Goal time',
  hint: 'The time to take. The acceleration, the length and the motors follow.',
  unit: 's',
  min: 0.3,
  max: 30,
  step: 0.1,
  initial: 3,
});

interface Props<Kind extends Device['kind']> {
  section: Section;
  device: Extract<Device, { kind: Kind }>;
  index: number;
  /** The train's speed as it reaches the device. */
  fromMps: number;
}

/** A launch that falls short by less than this has reached its speed. */
const REACHED_MPS = 0.5;

export function LaunchGoal({
  section,
  device,
  index,
  fromMps,
  topMps,
}: Props<'launch'> & { topMps?: number }): ReactNode {
  const { train } = useDesign().tracks[0];
  const units = useUnits();
  const durationS = Math.max(WITHIN_FIELD.min, (device.speedMps - fromMps) / (device.accelerationG * GRAVITY_MPS2));
  const fitting =
    ({ lengthM, settings }: FittedLaunch): Change =>
    (design) =>
      changeSection(changeDevice(design, section.id, index, settings), section.id, { lengthM });
  const reaching = (toMps: number): Change => fitting(launchAt(train, { fromMps, toMps }, device.accelerationG));
  const taking = (withinS: number): Change =>
    fitting(launchFor(train, { fromMps, toMps: device.speedMps, durationS: withinS }));
  return (
    <div className="goal">
      <p className="note">Set a goal from {units.format(fromMps, 'm/s')}, and the length follows.</p>
      <FieldInput field={REACH_FIELD} value={device.speedMps} changeTo={(toMps) => reaching(toMps as number)} />
      <FieldInput
        field={WITHIN_FIELD}
        value={Math.round(durationS * 10) / 10}
        changeTo={(withinS) => taking(withinS as number)}
      />
      {topMps !== undefined && topMps > 0 && topMps < device.speedMps - REACHED_MPS && (
        <>
          <p className="note" role="status">
            <strong className="warning">It reaches only {units.format(topMps, 'm/s')}.</strong> It is too short, or its
            motors are too weak.
          </p>
          <button type="button" className="button wide" onClick={() => edit('Fit Launch', reaching(device.speedMps))}>
            Fit it to the goal
          </button>
        </>
      )}
    </div>
  );
}

export function BrakeGoal({ section, device, fromMps }: Props<'brake' | 'trim'>): ReactNode {
  const { train } = useDesign().tracks[0];
  const units = useUnits();
  const lengthM = brakeLengthM(train, fromMps, device.speedMps, device.decelerationG);
  if (section.kind !== 'straight' || section.lengthM === lengthM || fromMps <= device.speedMps) return null;
  return (
    <button
      type="button"
      className="button wide"
      onClick={() => edit('Fit Length', (design) => changeSection(design, section.id, { lengthM }))}
    >
      Make it {units.format(lengthM, 'm')}, to slow from {units.format(fromMps, 'm/s')}
    </button>
  );
}
