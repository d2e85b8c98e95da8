import type { ReactNode } from 'react';
import { z } from 'zod';
import { withoutPlan } from '../../shared/design/siteEdits';
import { EXPORT_FIELDS, EXPORT_FORMATS, type ExportFormat } from '../../shared/formats/exportOptions';
import { currentUnits, useUnits } from '../display/units';
import { currentDesign } from '../document/documentStore';
import { ask } from '../host';
import { rememberedStore } from '../ride/rememberedStore';
import { closeDialog } from '../shell/dialogs';
import { notify, whileBusy } from '../shell/notices';
import { ChoiceInput } from '../widgets/Choice';
import { Modal } from '../widgets/Modal';
import { NumberInput } from '../widgets/NumberInput';
import '../review/reportDialog.css';
import './importing.css';

const FORMATS = Object.keys(EXPORT_FORMATS) as ExportFormat[];

const NOTES: Record<ExportFormat, string> = {
  csv: 'For Import Track Spline, with a Professional licence.',
  nl2elem: 'A custom element, for any licence.',
  glb: 'Track, supports and the animated train, for Blender.',
};

const useExportSettings = rememberedStore(
  'trackExport',
  z.object({
    format: z.literal(FORMATS).catch('csv'),
    line: EXPORT_FIELDS.line.schema.catch(EXPORT_FIELDS.line.initial),
    spacingM: EXPORT_FIELDS.spacingM.schema.catch(EXPORT_FIELDS.spacingM.initial),
  }),
);

async function exportTrack(): Promise<void> {
  closeDialog();
  const request = { design: withoutPlan(currentDesign()), ...useExportSettings.getState() };
  const exported = await whileBusy('Exporting…', ask('exportTrack', request, 'Could not export the track'));
  if (!exported) return;
  const lines = exported.omissions.map((line) => currentUnits().restate(line));
  notify({ tone: 'info', title: `Exported ${exported.file.name}. Not carried over:`, lines });
}

export function ExportTrackDialog(): ReactNode {
  const { format, line, spacingM } = useExportSettings();
  const heartline = useUnits().format(currentDesign().tracks[0].designedFor.heartlineM, 'm', 2);
  return (
    <Modal title="Export the track" className="report-dialog export-track">
      <div className="report-kinds" role="radiogroup" aria-label="Format">
        {FORMATS.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name="format"
              checked={option === format}
              // biome-ignore lint/a11y/noAutofocus: a dialog takes the focus anyway, and would give it to the first option
              autoFocus={option === format}
              onChange={() => useExportSettings.setState({ format: option })}
              onKeyDown={({ key }) => key === 'Enter' && exportTrack()}
            />
            <span className="grow">
              <strong>{EXPORT_FORMATS[option]}</strong>
              <span className="note">{NOTES[option]}</span>
            </span>
            <kbd>{option.toUpperCase()}</kbd>
          </label>
        ))}
      </div>
      <fieldset disabled={format === 'glb'}>
        <ChoiceInput
          {...EXPORT_FIELDS.line}
          options={{ ...EXPORT_FIELDS.line.options, heartline: `The heartline, at ${heartline}` }}
          value={line}
          onChange={(next) => useExportSettings.setState({ line: next })}
        />
      </fieldset>
      <fieldset disabled={format !== 'csv'}>
        <NumberInput
          field={EXPORT_FIELDS.spacingM}
          value={spacingM}
          onChange={(next) => useExportSettings.setState({ spacingM: next })}
        />
      </fieldset>
      <p className="note">
        The NoLimits 2 formats follow their public descriptions, and have not been tried in NoLimits 2.
      </p>
      <div className="modal-actions">
        <button type="button" className="button primary" onClick={exportTrack}>
          Export…
        </button>
        <button type="button" className="button" onClick={closeDialog}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}
