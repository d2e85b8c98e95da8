import { Activity, Trash2, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import {
  changeInstrument,
  GAZE_FIELDS,
  type InstrumentKind,
  instrumentsOf,
  type PinnedCamera,
  removeInstrument,
  type Sensor,
} from '../../../shared/design';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import './instruments.css';

function whereIs(instrument: PinnedCamera | Sensor): string {
  if ('car' in instrument) return `Car ${instrument.car}`;
  return instrument.on === 'boat' ? 'Boat' : 'Park';
}

function Row({
  kind,
  index,
  instrument,
}: {
  kind: InstrumentKind;
  index: number;
  instrument: PinnedCamera | Sensor;
}): ReactNode {
  const { name } = instrument;
  const Icon = kind === 'cameras' ? Video : Activity;
  const rename = (text: string): void =>
    edit('Rename', (design) => changeInstrument(design, kind, index, { name: text.trim() || name }));
  const remove = (): void => edit(`Remove ${name}`, (design) => removeInstrument(design, kind, index));
  return (
    <div className="row instrument">
      <Icon aria-hidden />
      <DraftInput aria-label={`Name of ${name}`} maxLength={MAX_NAME_LENGTH} value={name} onCommit={rename} />
      <span className="note">{whereIs(instrument)}</span>
      <CommandButton
        command={{ label: `Remove ${name}`, icon: Trash2, actsOnce: true, run: remove }}
        className="icon-button small"
      />
    </div>
  );
}

/** With `hasGazes`, each camera that faces a set way can be turned. */
export function InstrumentList({ hasGazes = false }: { hasGazes?: boolean }): ReactNode {
  const { cameras, sensors } = instrumentsOf(useDesign());
  return (
    <>
      {cameras.map((camera, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an instrument has no identity but its place in the list
        <div key={index} className="instrument-settings">
          <Row kind="cameras" index={index} instrument={camera} />
          {hasGazes && camera.on !== 'park' && (
            <FieldList
              fields={GAZE_FIELDS}
              values={camera}
              changeTo={(key, value) => (design) => changeInstrument(design, 'cameras', index, { [key]: value })}
            />
          )}
        </div>
      ))}
      {sensors.map((sensor, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an instrument has no identity but its place in the list
        <Row key={index} kind="sensors" index={index} instrument={sensor} />
      ))}
    </>
  );
}
