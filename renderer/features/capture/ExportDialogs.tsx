import { type ReactNode, useState } from 'react';
import { instrumentsOf } from '../../../shared/design';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { useDesign } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { usePlayback } from '../../state/playback/playback';
import { CAMERA_LABELS, useRideSettings } from '../../state/playback/rideSettings';
import { useRide, useView } from '../../state/results/rideStore';
import { spanOfSections, wholeRideOf } from '../../state/results/timeSpan';
import { QualityInput } from '../../view/controls/QualityInput';
import { cameraNumberOf, chooseCameraNumber, usePinnedCamera } from '../../view/rideCameras/viewpoint';
import { useScene } from '../../view/sceneStore';
import { type CaptureSettings, FRAME_RATES, SIZES, type SizeName, useCaptureSettings } from './captureSettings';
import { exportStill, exportVideo } from './exports';
import { frameCountOf } from './videoPlan';
import './capture.css';

const SIZE_OPTIONS = Object.fromEntries(
  Object.entries(SIZES).map(([name, { label, width, height }]) => [name, `${width} × ${height}, ${label}`]),
) as Record<SizeName, string>;
const FRAME_RATE_OPTIONS = Object.fromEntries(FRAME_RATES.map((rate) => [rate, `${rate}`]));

function SizeInput({ setting }: { setting: 'stillSize' | 'videoSize' }): ReactNode {
  const size = useCaptureSettings((state) => state[setting]);
  const choose = (name: SizeName): void => useCaptureSettings.setState({ [setting]: name });
  return <ChoiceInput label="Size" hint="In pixels." options={SIZE_OPTIONS} value={size} onChange={choose} />;
}

function HudInput(): ReactNode {
  return (
    <FlagInput
      label="Head-up display"
      hint="Draws it into the picture, with the energy bars if they are showing."
      value={useCaptureSettings((state) => state.hasHud)}
      onChange={(hasHud) => useCaptureSettings.setState({ hasHud })}
    />
  );
}

function CameraInput(): ReactNode {
  const camera = useRideSettings((state) => state.camera);
  const pinned = usePinnedCamera((state) => state.index);
  const { cameras } = instrumentsOf(useDesign());
  const labels = [...Object.values(CAMERA_LABELS), ...cameras.map(({ name }) => name)];
  return (
    <ChoiceInput<string>
      label="Camera"
      hint="With the seat, lens and direction that you set while riding."
      options={Object.fromEntries(labels.entries())}
      value={`${cameraNumberOf(camera, pinned)}`}
      onChange={(number) => chooseCameraNumber(Number(number))}
    />
  );
}

interface FormProps {
  title: string;
  summary: string;
  onExport(): void;
  children: ReactNode;
}

function ExportForm({ title, summary, onExport, children }: FormProps): ReactNode {
  const hasPicture = useScene((state) => state.getRoot !== null);
  const isComputing = useRide((state) => state.isComputing);
  return (
    <Modal title={title} className="export-dialog">
      {hasPicture ? (
        <p className="note">{summary}</p>
      ) : (
        <p className="error">This is drawn by the 3D view, which needs WebGL and is not working at the moment.</p>
      )}
      <div className="export-fields">
        {children}
        <QualityInput />
        <p className="note">The 3D view shares this quality, and keeps it afterwards.</p>
      </div>
      <ModalActions label="Export…" isDisabled={!hasPicture || isComputing} onConfirm={onExport} />
    </Modal>
  );
}

export function StillDialog(): ReactNode {
  const isRiding = usePlayback((state) => state.mode === 'ride');
  const summary = isRiding ? 'A PNG of the ride at the playhead.' : 'A PNG of the 3D view, without its editing marks.';
  return (
    <ExportForm title="Export a still" summary={summary} onExport={exportStill}>
      <SizeInput setting="stillSize" />
      {isRiding && <HudInput />}
    </ExportForm>
  );
}

export function VideoDialog(): ReactNode {
  const view = useView();
  const ids = useSelection((state) => state.ids);
  const { framesPerS, format, hasSound } = useCaptureSettings();
  const [part, setPart] = useState('selection');
  if (!view) return null;
  const selected = spanOfSections(view, ids);
  const span = (part === 'selection' && selected) || wholeRideOf(view);
  const frames = frameCountOf(span, framesPerS);
  const summary = `${(frames / framesPerS).toFixed(1)} s, drawn as ${frames} frames, so it is smooth on any machine.`;
  return (
    <ExportForm title="Export a video" summary={summary} onExport={() => exportVideo(view, span)}>
      <ChoiceInput<string>
        label="Part"
        hint="To film a part of the ride, select its sections first."
        options={{ whole: 'The whole ride', ...(selected && { selection: 'The selected sections' }) }}
        value={selected ? part : 'whole'}
        onChange={setPart}
      />
      <CameraInput />
      <SizeInput setting="videoSize" />
      <ChoiceInput<string>
        label="Frames a second"
        hint="60 is the smoothest, and takes twice as long to draw as 30."
        options={FRAME_RATE_OPTIONS}
        value={`${framesPerS}`}
        onChange={(rate) => useCaptureSettings.setState({ framesPerS: Number(rate) as CaptureSettings['framesPerS'] })}
      />
      <ChoiceInput
        label="Format"
        hint="MP4 plays in the most places."
        options={{ mp4: 'MP4', webm: 'WebM' }}
        value={format}
        onChange={(chosen) => useCaptureSettings.setState({ format: chosen })}
      />
      <FlagInput
        label="Sound"
        hint="As it is heard from the camera, whatever the volume here."
        value={hasSound}
        onChange={(isOn) => useCaptureSettings.setState({ hasSound: isOn })}
      />
      <HudInput />
    </ExportForm>
  );
}
