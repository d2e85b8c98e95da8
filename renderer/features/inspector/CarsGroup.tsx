import type { ReactNode } from 'react';
import type { Units } from '../../../shared/core';
import { changeSettings } from '../../../shared/design';
import type { Train } from '../../../shared/dynamics';
import {
  BODY_KINDS,
  type BodyKindName,
  boatMassOf,
  type CarBody,
  carOfRow,
  createBody,
  hullOf,
  rowCount,
  tubMassOf,
} from '../../../shared/dynamics';
import { draftM } from '../../../shared/site';
import { Segments } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { edit } from '../../state/document/documentStore';
import { useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { FieldList } from '../../view/controls/FieldList';

const KINDS = { fixed: 'Fixed', spinning: BODY_KINDS.spinning.label, boat: BODY_KINDS.boat.label };

function chooseKind(kind: BodyKindName | 'fixed'): void {
  const body = kind === 'fixed' ? undefined : createBody(kind);
  edit('Change Cars', (design) => changeSettings(design, 'train', { body }));
}

/** What the settings and the riders come to, for one car. */
function figuresOf(train: Train, body: CarBody, car: number, units: Units): string {
  if (body.kind === 'boat') {
    const [hull, { massKg }] = [hullOf(train), boatMassOf(train, car)];
    const size = `${units.number(hull.lengthM, 'm', 1)} × ${units.format(hull.beamM, 'm', 1)}`;
    return `Boat ${car + 1} is ${size}, and floats ${units.format(draftM(hull, massKg), 'm', 2)} deep.`;
  }
  const { inertiaKgM2, momentKgM } = tubMassOf(train, body, car);
  const [mass, length] = [units.of('kg'), units.of('m')];
  const imbalance = Math.round(Math.hypot(momentKgM.x, momentKgM.z) * mass.factor * length.factor);
  const inertia = Math.round(inertiaKgM2 * mass.factor * length.factor ** 2);
  const symbol = `${mass.symbol}·${length.symbol}`;
  const balance = imbalance === 0 ? 'is balanced' : `is ${imbalance} ${symbol} off balance`;
  return `Car ${car + 1} has an inertia of ${inertia} ${symbol}², and ${balance}.`;
}

/** Whether the cars are fixed to their wheels, spin or float. */
export function CarsGroup({ train }: { train: Train }): ReactNode {
  const units = useUnits();
  const row = Math.min(useView()?.row ?? 1, rowCount(train));
  const { body } = train;
  return (
    <Group title="How the cars move">
      <Segments label="Kind of car" options={KINDS} value={body?.kind ?? 'fixed'} onChange={chooseKind} />
      {body && (
        <>
          <FieldList
            fields={BODY_KINDS[body.kind].fields}
            values={body}
            changeTo={(key, value) => (design) => changeSettings(design, 'train', { body: { ...body, [key]: value } })}
          />
          <p className="note">{figuresOf(train, body, carOfRow(train, row), units)}</p>
        </>
      )}
    </Group>
  );
}
