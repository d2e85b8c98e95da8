import { type ReactNode, useEffect } from 'react';
import type { Phrase } from '../../../shared/core';
import { extremesOf, quoted } from '../../../shared/core';
import { labelOf, sectionsOf } from '../../../shared/design';
import type { Axis } from '../../../shared/dynamics';
import { DEVICE_KINDS } from '../../../shared/dynamics';
import { formatOf, railHeightsOf } from '../../../shared/formats';
import type { ImportPreview, PreviewRide } from '../../../shared/host';
import { closeDialog, showDialog } from '../../kit/dialogs';
import { notify } from '../../kit/notices';
import { Segments } from '../../kit/widgets/Choice';
import { FigureList } from '../../kit/widgets/FigureList';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { currentDesign } from '../../state/document/documentStore';
import { insertCoastersOf } from '../../state/editing/coasterActions';
import { insertionPoint } from '../../state/editing/sectionActions';
import { replaceDesign } from '../../state/files/fileActions';
import { refreshRecentFiles } from '../../state/files/recentFiles';
import { useUnits } from '../../state/units';
import { ImportStage } from '../../view/controls/ImportStage';
import { ImportQuestions } from './ImportQuestions';
import { insertImported, reviseImport, stopPreviewing, useImport } from './importStore';
import { TrackPreview } from './TrackPreview';
import { UpQuestion } from './UpQuestion';
import './importing.css';

const DESTINATIONS = { new: 'New design', insert: 'Insert', coaster: 'Add coaster' };
const CONFIRMATIONS = { new: 'Open', insert: 'Insert track', coaster: 'Add coaster' };

function Notes({ title, lines = [], className }: { title: string; lines?: Phrase[]; className?: string }): ReactNode {
  const units = useUnits();
  if (lines.length === 0) return null;
  return (
    <section aria-label={title} className={className}>
      <h3 className="caption">{title}</h3>
      <ul>
        {[...new Set(lines.map((line) => units.word(line)))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function Figures({ preview, isRidden }: { preview: ImportPreview; isRidden: boolean }): ReactNode {
  const units = useUnits();
  const figuresOf = ({ bones, g, maxSpeedMps, outcome }: PreviewRide): Record<string, string> => {
    const { min, max } = extremesOf(railHeightsOf(bones));
    const rangeOf = (axis: Axis): string =>
      `${units.number(g[axis].min, 'g', 1)} to ${units.format(g[axis].max, 'g', 1)}`;
    return {
      Length: units.format(bones.lengthM, 'm'),
      'Height range': units.format(max - min, 'm'),
      ...(isRidden && {
        'Top speed': units.format(maxSpeedMps, 'm/s'),
        Vertical: rangeOf('vertical'),
        Lateral: rangeOf('lateral'),
        Train: outcome,
      }),
    };
  };
  if (!preview.uneased) return <FigureList figures={figuresOf(preview)} className="import-figures" />;
  const rows = { Before: figuresOf(preview.uneased), After: figuresOf(preview) };
  return (
    <table className="import-easing" aria-label="Easing for speed">
      <thead>
        <tr>
          <td />
          {Object.keys(rows.After).map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([name, figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {Object.entries(figures).map(([label, value]) => (
              <td key={label}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DeviceKey({ zones, uneased }: ImportPreview): ReactNode {
  return (
    <div className="preview-key note">
      <span className="dot" />
      Start
      {uneased && (
        <span className="row">
          <span className="dash" />
          Before easing
        </span>
      )}
      {[...new Set(zones.map(({ kind }) => kind))].map((kind) => (
        <span key={kind} className="row">
          <span className="dot" style={{ background: DEVICE_KINDS[kind].colour }} />
          {DEVICE_KINDS[kind].label}
        </span>
      ))}
    </div>
  );
}

function describeInsertion(): string {
  const sections = sectionsOf(currentDesign());
  const before = sections[insertionPoint() - 1];
  return before
    ? `It goes after ${quoted(labelOf(sections, before))}, and carries on from its end.`
    : 'It starts the open design.';
}

async function openImported(preview: ImportPreview, fileName: string): Promise<void> {
  if (!(await replaceDesign(preview.design, null, true))) return showDialog({ kind: 'importTrack' });
  notify({ tone: 'success', title: `Imported ${fileName}` });
  await refreshRecentFiles();
}

export function ImportDialog(): ReactNode {
  const { source, destination, preview, failure, isBusy } = useImport();
  useEffect(() => stopPreviewing, []);
  if (!source) return null;
  const isWhole = destination !== 'insert';
  const ready = isBusy || failure ? null : preview;
  const confirm = (): void => {
    if (!ready) return;
    if (destination === 'new') void openImported(ready, source.file.name);
    else if (destination === 'insert') insertImported(ready);
    else {
      closeDialog();
      void insertCoastersOf(ready.design, source.file.name);
    }
  };
  return (
    <Modal title={`Import ${source.file.name}`} className="import-dialog">
      <p className="note">{formatOf(source.format).label}</p>
      <div className="import-body">
        <div>
          <div className="import-preview" aria-busy={isBusy}>
            {preview && !failure && <TrackPreview {...preview} />}
            {preview && !failure && <DeviceKey {...preview} />}
            {isBusy && (
              <div className="preview-progress" role="status">
                <ImportStage />
              </div>
            )}
            {failure && (
              <div className="empty-state" role="alert">
                <strong>Could not import the track</strong>
                <p>{failure}</p>
              </div>
            )}
          </div>
          {preview && !failure && <Figures preview={preview} isRidden={isWhole} />}
        </div>
        <div className="import-side">
          <Segments
            label="Destination"
            options={DESTINATIONS}
            value={destination}
            onChange={(next) => reviseImport({ destination: next })}
          />
          {!isWhole && <p className="note">{describeInsertion()}</p>}
          {preview && !failure && <UpQuestion {...preview} />}
          <ImportQuestions format={source.format} />
          {preview && !failure && (
            <div className="import-notes">
              <Notes title="Not carried over" lines={preview.omissions} className="is-warning" />
              <Notes title="Sections" lines={preview.conversions} />
              {isWhole && <Notes title="Assumed" lines={preview.assumptions} />}
            </div>
          )}
        </div>
      </div>
      <ModalActions
        label={CONFIRMATIONS[destination]}
        isDisabled={!ready}
        isBehind={isBusy && (preview ?? failure) !== null}
        onConfirm={confirm}
      />
    </Modal>
  );
}
