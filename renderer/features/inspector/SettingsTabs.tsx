import type { ReactNode } from 'react';
import { initialValues } from '../../../shared/core';
import { changeSettings, DESIGN_CONDITION_FIELDS, isShapedForOtherTrain, restyled } from '../../../shared/design';
import {
  isStation,
  OPERATION_FIELDS,
  presetOf,
  rowCount,
  TRAIN_FIELDS,
  TRAIN_PRESETS,
  type TrainPresetName,
  trainLengthM,
  trainMassKg,
} from '../../../shared/dynamics';
import { FORCE_FIELDS, START_FIELDS } from '../../../shared/sections';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { edit, useDesign } from '../../state/document/documentStore';
import { useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { FieldList, Settings } from '../../view/controls/FieldList';
import { CarsGroup } from './CarsGroup';
import { ReshapeButton } from './OffCurvesNote';
import { SeatsGroup } from './SeatsGroup';

const PRESET_LABELS = Object.fromEntries(Object.entries(TRAIN_PRESETS).map(([name, { label }]) => [name, label]));
/** A hanging train needs this much between the rails and the ground at the station. */
const INVERTED_START_HEIGHT_M = 5;

/** A train never moves rails that are there. Before anything but straights is built, the track adopts it. */
function choosePreset(name: string): void {
  const train = TRAIN_PRESETS[name as TrainPresetName]?.train;
  if (!train) return;
  edit('Change Train', (design) => {
    const { sections, start } = design.tracks[0];
    const changed = changeSettings(design, 'train', { body: undefined, emptySeats: undefined, ...train });
    if (sections.some(({ kind }) => kind !== 'straight')) return changed;
    const { look } = design.tracks[0];
    const styled = name === 'wooden' ? changeSettings(changed, 'look', restyled(look, 'wooden')) : changed;
    const yM = train.heartlineM < 0 ? Math.max(start.yM, INVERTED_START_HEIGHT_M) : start.yM;
    return changeSettings(changeSettings(styled, 'designedFor', { heartlineM: train.heartlineM }), 'start', { yM });
  });
}

export function TrainTab(): ReactNode {
  const [design] = useDesign().tracks;
  const { train, designedFor } = design;
  const units = useUnits();
  const preset = presetOf(train);
  const hasOtherHeartline = train.heartlineM !== designedFor.heartlineM;
  return (
    <>
      <div className="group">
        <ChoiceInput
          label="Preset"
          hint="Typical trains. Every figure can be changed."
          options={preset ? PRESET_LABELS : { custom: 'Custom', ...PRESET_LABELS }}
          value={preset ?? 'custom'}
          onChange={choosePreset}
        />
        <p className="note">
          {rowCount(train) * train.seatsPerRow} seats · {units.format(trainLengthM(train), 'm', 1)} ·{' '}
          {units.format(trainMassKg(train), 'kg')}
        </p>
        {(hasOtherHeartline || isShapedForOtherTrain(design)) && (
          <div className="goal">
            {hasOtherHeartline && (
              <p className="note">
                The track was shaped for a heartline of {units.format(designedFor.heartlineM, 'm', 1)}, so rolls will
                swing these riders.
              </p>
            )}
            {isShapedForOtherTrain(design) && (
              <p className="note">
                Force and geometric sections were shaped for another train, so this one may not feel their curves.
              </p>
            )}
            <ReshapeButton />
          </div>
        )}
        <Settings group="operation" fields={OPERATION_FIELDS} />
      </div>
      <CarsGroup train={train} />
      <SeatsGroup train={train} />
      <Group title="Build and losses">
        <Settings group="train" fields={TRAIN_FIELDS} />
      </Group>
    </>
  );
}

/** What a first force section starts from, as it has no track before it. */
function StartForces(): ReactNode {
  const { start, sections } = useDesign().tracks[0];
  if (sections.at(0)?.kind !== 'force') return null;
  const { forces } = start;
  const choose = (hasForces: boolean): void =>
    edit('Change Start Forces', (design) =>
      changeSettings(design, 'start', { forces: hasForces ? initialValues(FORCE_FIELDS) : undefined }),
    );
  return (
    <Group title="Forces at the start">
      <FlagInput
        label="Set them"
        hint="Without them, the first section starts as straight track does."
        value={forces !== undefined}
        onChange={choose}
      />
      {forces && (
        <FieldList
          fields={FORCE_FIELDS}
          values={forces}
          changeTo={(key, value) => (design) =>
            changeSettings(design, 'start', { forces: { ...forces, [key]: value } })
          }
        />
      )}
    </Group>
  );
}

export function StartTab(): ReactNode {
  const hasStation = useView()?.zones.some(isStation);
  const { speedMps: _, ...placeFields } = START_FIELDS;
  return (
    <>
      <Group title="Where the rails begin">
        <Settings group="start" fields={hasStation ? placeFields : START_FIELDS} />
      </Group>
      <StartForces />
      <Group title="Designed for">
        <Settings group="designedFor" fields={DESIGN_CONDITION_FIELDS} />
      </Group>
    </>
  );
}
