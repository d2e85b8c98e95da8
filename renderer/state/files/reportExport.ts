// Exporting reports, and the choices that are remembered for it.
import { z } from 'zod';
import { withoutPlan } from '../../../shared/design';
import { listsFindings, RECORDING_REPORT_KINDS, type RecordingReportKind, type RequestOf } from '../../../shared/host';
import { describeRider, REPORT_KINDS, type ReportKind } from '../../../shared/report';
import { notify, whileBusy } from '../../kit/notices';
import { persistedStore } from '../../kit/persistedStore';
import { currentDesign } from '../document/documentStore';
import { askHostOrNotify } from '../host';
import { isShowingRecording } from '../playback/playback';
import { usePreferences } from '../preferences';
import { requestFor, useRecording } from '../results/recordingStore';
import { useRide } from '../results/rideStore';

export const useReportSettings = persistedStore(
  'reports',
  z.object({
    kind: z.literal(REPORT_KINDS).catch('pdf'),
    dialect: z.literal(['comma', 'semicolon']).catch('comma'),
  }),
);

const OTHER_EXTENSIONS: Partial<Record<ReportKind, string>> = { pdf: 'pdf', html: 'html', calculix: 'inp' };

export const extensionOf = (kind: ReportKind): string => OTHER_EXTENSIONS[kind] ?? 'csv';

/** A recording has one seat, and no sections. */
export const recordingKindFor = (kind: ReportKind): RecordingReportKind =>
  RECORDING_REPORT_KINDS.find((own) => own === kind) ?? 'seat';

/** Of the recording, while that is shown alone. */
export async function exportReport(kind: ReportKind, hasStudy = false): Promise<void> {
  const { view, row } = useRide.getState();
  const { dialect } = useReportSettings.getState();
  if (isShowingRecording()) return exportRecording(recordingKindFor(kind), dialect);
  if (!view) return;
  const request: RequestOf<'exportReport'> = {
    design: withoutPlan(currentDesign()),
    row,
    seat: view.seat,
    sensor: useRide.getState().sensor,
    lap: useRide.getState().lap,
    kind,
    dialect,
    units: usePreferences.getState().units,
    hasStudy: hasStudy && listsFindings(kind),
  };
  const file = await whileBusy('Exporting…', askHostOrNotify('exportReport', request, 'Could not export the report'));
  if (!file) return;
  const title =
    kind === 'seat'
      ? `Exported ${describeRider({ ...view, row: row ?? view.row })} to ${file.name}`
      : `Exported ${file.name}`;
  notify({ tone: 'success', title });
}

export async function exportRecording(kind: RecordingReportKind, dialect: 'comma' | 'semicolon'): Promise<void> {
  const { opened } = useRecording.getState();
  if (!opened) return;
  const request = { ...requestFor(opened.setUp), kind, dialect };
  const file = await whileBusy(
    'Exporting…',
    askHostOrNotify('exportRecording', request, 'Could not export the recording'),
  );
  if (file) notify({ tone: 'success', title: `Exported ${file.name}` });
}
