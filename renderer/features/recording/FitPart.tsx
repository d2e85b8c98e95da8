import type { ReactNode } from 'react';
import { TRAIN_FIELDS } from '../../../shared/dynamics';
import { textColumn } from '../../../shared/report';
import type { Fit, ModelledLosses } from '../../../shared/studies';
import { DataTable } from '../../kit/widgets/DataTable';
import { useComparison } from '../../state/results/comparisonStore';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { useCommandState } from '../../view/registry/commandState';
import { RECORDING_COMMANDS } from './commands';
import { fitInAnyRow } from './comparing';
import { Doubts } from './Notes';

const LOSSES = [
  { key: 'friction', label: 'Friction', unit: '', decimals: 4 },
  { key: 'dragPerM', label: 'Air drag', unit: '1/m', decimals: 6 },
] as const;

function describeModel(fit: Fit, before: ModelledLosses): string {
  const [found, former] = [fit, before].map(({ frictionModel }) => TRAIN_FIELDS.frictionModel.options[frictionModel]);
  return found === former
    ? `The friction model stays “${found}”.`
    : `The friction model “${found}” fits better than “${former}”, and is applied with these.`;
}

function FitTable({ fit, before }: { fit: Fit; before: ModelledLosses }): ReactNode {
  const units = useUnits();
  return (
    <>
      <DataTable<(typeof LOSSES)[number]>
        label="Fit"
        rows={LOSSES}
        columns={[
          textColumn(`For row ${fit.row}`, ({ label, unit }) => (unit ? `${label}, ${units.of(unit).symbol}` : label)),
          { heading: 'Before', cell: ({ key, unit, decimals }) => units.number(before[key], unit, decimals) },
          {
            heading: 'Best fit',
            cell: ({ key, unit, decimals }) => <strong>{units.number(fit[key], unit, decimals)}</strong>,
          },
          {
            heading: 'Give or take',
            cell: ({ key, unit, decimals }) => units.number(fit.margins[key], unit, decimals),
          },
        ]}
      />
      <p className="note">{describeModel(fit, before)}</p>
      <Doubts doubts={fit.doubts} />
    </>
  );
}

export function FitPart(): ReactNode {
  const { fitted, isFitting } = useComparison();
  const { fitRecording, applyFit } = RECORDING_COMMANDS;
  const canApply = useCommandState(applyFit).isEnabled;
  return (
    <section className="review-part" aria-label="Friction and drag" aria-busy={isFitting}>
      <div className="row">
        <h3 className="caption grow">Friction and drag</h3>
        <CommandButton
          command={fitRecording}
          text={isFitting ? 'Fitting…' : 'Fit'}
          className={fitted ? 'button' : 'button primary'}
        />
        {fitted?.fit && (
          <CommandButton
            command={applyFit}
            text={canApply ? 'Apply' : 'Applied'}
            className={canApply ? 'button primary' : 'button'}
          />
        )}
      </div>
      {!fitted && (
        <p className="note">Finds the losses that explain the recording best, from where the train coasts.</p>
      )}
      {fitted &&
        (fitted.fit ? <FitTable fit={fitted.fit} before={fitted.before} /> : <Doubts doubts={[fitted.reason]} />)}
      {fitted?.isRowChosen && (
        <div className="row">
          <p className="note grow">This fit keeps to the row that you chose.</p>
          <button type="button" className="button" onClick={fitInAnyRow}>
            Find the row too
          </button>
        </div>
      )}
    </section>
  );
}
