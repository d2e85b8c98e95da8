import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { quoted } from '../../../shared/core';
import { withoutPlan } from '../../../shared/design';
import { EXPORT_FIELDS, EXPORT_FORMATS, formatOf, kindWrittenAs } from '../../../shared/formats';
import { closeDialog } from '../../kit/dialogs';
import { notify, whileBusy } from '../../kit/notices';
import { persistedStore } from '../../kit/persistedStore';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { FormatPicker } from '../../kit/widgets/FormatPicker';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { currentDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { askHostOrNotify } from '../../state/host';
import { useUnits } from '../../state/units';
import { NumberInput } from '../../view/controls/NumberInput';
import './importing.css';

const CHOICES = EXPORT_FORMATS.map((name) => {
  const { label, exportHint = '' } = formatOf(kindWrittenAs(name));
  return { name, title: label, note: exportHint, extension: name };
});

const useExportSettings = persistedStore(
  'trackExport',
  z.object({
    format: z.literal(EXPORT_FORMATS).catch('csv'),
    line: EXPORT_FIELDS.line.schema.catch(EXPORT_FIELDS.line.initial),
    spacingM: EXPORT_FIELDS.spacingM.schema.catch(EXPORT_FIELDS.spacingM.initial),
  }),
);

async function exportTrack(sectionIds?: string[]): Promise<void> {
  closeDialog();
  const request = { design: withoutPlan(currentDesign()), ...useExportSettings.getState(), sectionIds };
  const exported = await whileBusy('Exporting…', askHostOrNotify('exportTrack', request, 'Could not export the track'));
  if (!exported) return;
  const lines = exported.omissions;
  notify({ tone: 'info', title: `Exported ${exported.file.name}. Not carried over:`, lines });
}

export function ExportTrackDialog(): ReactNode {
  const { format, line, spacingM } = useExportSettings();
  const { exportOptions } = formatOf(kindWrittenAs(format));
  const heartline = useUnits().format(currentDesign().tracks[0].designedFor.heartlineM, 'm', 2);
  const { tracks } = currentDesign();
  const held = exportOptions?.includes('line') ? `only the chosen coaster, ${quoted(tracks[0].name)}` : 'every coaster';
  const selected = useSelection((state) => state.ids);
  const [isWhole, setIsWhole] = useState(true);
  return (
    <Modal title="Export the track" className="report-dialog export-track">
      <form>
        <FormatPicker
          label="Format"
          formats={CHOICES}
          value={format}
          onChange={(chosen) => useExportSettings.setState({ format: chosen })}
        />
        {tracks.length > 1 && <p className="note">This format holds {held}.</p>}
        <fieldset disabled={!exportOptions?.includes('line')}>
          {selected.length > 0 && (
            <ChoiceInput
              label="Track"
              hint="A selection runs from its first section to its last."
              options={{ whole: 'All of it', selection: 'The selection' }}
              value={isWhole ? 'whole' : 'selection'}
              onChange={(next) => setIsWhole(next === 'whole')}
            />
          )}
          <ChoiceInput
            {...EXPORT_FIELDS.line}
            options={{ ...EXPORT_FIELDS.line.options, heartline: `The heartline, at ${heartline}` }}
            value={line}
            onChange={(next) => useExportSettings.setState({ line: next })}
          />
        </fieldset>
        <fieldset disabled={!exportOptions?.includes('spacingM')}>
          <NumberInput
            field={EXPORT_FIELDS.spacingM}
            value={spacingM}
            onChange={(next) => useExportSettings.setState({ spacingM: next })}
          />
        </fieldset>
        <p className="note">
          The NoLimits 2 formats follow their public descriptions, and have not been tried in NoLimits 2.
        </p>
        <ModalActions label="Export…" onConfirm={() => void exportTrack(isWhole ? undefined : selected)} />
      </form>
    </Modal>
  );
}
