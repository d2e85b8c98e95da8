import type { ReactNode } from 'react';
import { textColumn } from '../../shared/formats/shownColumns';
import type { Fit, Losses } from '../../shared/recording/fit';
import { CommandButton } from '../commands/CommandButton';
import { RECORDING_COMMANDS } from '../commands/recordingCommands';
import { useCommandState } from '../commands/registry';
import { useUnits } from '../display/units';
import { DataTable } from '../review/DataTable';
import { useComparison } from './comparisonStore';
import { Doubts } from './Notes';

const LOSSES = [
  { key: 'friction', label: 'Friction', unit: '', decimals: 4 },
  { key: 'dragPerM', label: 'Air drag', unit: '1/m', decimals: 6 },
] as const;

function FitTable({ fit, before }: { fit: Fit; before: Losses }): ReactNode {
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
    </section>
  );
}
