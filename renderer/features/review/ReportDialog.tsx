import { type ReactNode, useState } from 'react';
import { listsFindings } from '../../../shared/host';
import { describeRider, REPORT_KINDS, type ReportKind } from '../../../shared/report';
import { closeDialog } from '../../kit/dialogs';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { FormatPicker } from '../../kit/widgets/FormatPicker';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { exportReport, extensionOf, recordingKindFor, useReportSettings } from '../../state/files/reportExport';
import { isShowingRecording } from '../../state/playback/playback';
import { useView } from '../../state/results/rideStore';
import { currentStudy } from '../../state/results/studyStore';

const DIALECTS = { comma: 'Comma, as in 1.5,2.5', semicolon: 'Semicolon, as in 1,5;2,5' };

const choicesFor = (rider: string): Record<ReportKind, { title: string; note: string }> => ({
  pdf: { title: 'Report to print', note: 'Plan, profile, plots and findings, on A4 pages.' },
  html: { title: 'Report as a web page', note: 'The same, in one file that needs no network.' },
  seat: { title: 'G-forces of one seat', note: `60 lines a second, for ${rider}.` },
  allSeats: { title: 'G-forces of all seats', note: 'The whole ride of each seat in turn.' },
  sections: { title: 'Section table', note: 'Speeds, forces and ratings by section.' },
  findings: { title: 'Findings', note: 'Each with its place, value, limit and hint.' },
  articles: { title: 'Loose articles', note: 'Each release of the study, and where it lands.' },
  footers: { title: 'Footer loads', note: 'The place, weight, uplift and shear of each.' },
  members: { title: 'Member loads', note: 'The size, stress and deflection of each.' },
  bill: { title: 'Bill of materials', note: 'Steel, timber and footers, by size.' },
  wheels: { title: 'Wheel loads', note: '60 lines a second, for each bogie.' },
  calculix: { title: 'Frame for CalculiX', note: 'With its weight, wind and train, to solve again.' },
});

const RECORDING_CHOICES = {
  pdf: { title: 'Report to print', note: 'Plots, limits and findings of the recording, on A4 pages.' },
  seat: { title: 'G-forces', note: '60 lines a second, on the rider’s axes.' },
  findings: { title: 'Findings', note: 'Each with its time, value and limit.' },
};

export function ReportDialog(): ReactNode {
  const view = useView();
  const { kind: lastKind, dialect } = useReportSettings();
  const isOfRecording = isShowingRecording();
  const kind = isOfRecording ? recordingKindFor(lastKind) : lastKind;
  const kinds = REPORT_KINDS.filter((option) => !isOfRecording || recordingKindFor(option) === option);
  const choices = { ...choicesFor(describeRider(view ?? {})), ...(isOfRecording && RECORDING_CHOICES) };
  const [hasStudy, setHasStudy] = useState(currentStudy() !== null);
  const confirm = (): void => {
    closeDialog();
    void exportReport(kind, hasStudy);
  };
  return (
    <Modal title="Export a report" className={isOfRecording ? 'report-dialog' : 'report-dialog two-columns'}>
      <form>
        <FormatPicker
          label="What to export"
          formats={kinds.map((name) => ({ name, ...choices[name], extension: extensionOf(name) }))}
          value={kind}
          onChange={(chosen) => useReportSettings.setState({ kind: chosen })}
        />
        <fieldset disabled={!listsFindings(kind)} hidden={isOfRecording}>
          <FlagInput
            label="Include loose articles"
            hint="Adds the study’s map and warnings. It is run first, unless it is up to date."
            value={hasStudy}
            onChange={setHasStudy}
          />
        </fieldset>
        <fieldset disabled={extensionOf(kind) !== 'csv'}>
          <ChoiceInput
            label="CSV separator"
            hint="Semicolons suit spreadsheets that use a decimal comma. Export CSV follows this too. Tables are in SI units."
            options={DIALECTS}
            value={dialect}
            onChange={(chosen) => useReportSettings.setState({ dialect: chosen })}
          />
        </fieldset>
        <ModalActions label="Export…" isDisabled={!view && !isOfRecording} onConfirm={confirm} />
      </form>
    </Modal>
  );
}
