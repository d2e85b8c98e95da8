import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { instrumentsOf } from '../../../shared/design';
import { Segments, Select } from '../../kit/widgets/Choice';
import { Slider } from '../../kit/widgets/Slider';
import { designOf, useDocument } from '../../state/document/documentStore';
import { usePlayback } from '../../state/playback/playback';
import {
  CAMERA_LABELS,
  type CameraName,
  FIELD_OF_VIEW_DEG,
  RANGE_FACTOR,
  useRideSettings,
} from '../../state/playback/rideSettings';
import { CoasterPicker } from '../../view/controls/CoasterPicker';
import { CommandButton } from '../../view/controls/CommandButton';
import { PlayButton, SoundControls } from '../../view/controls/PlaybackControls';
import { commandOf } from '../../view/registry/features';
import { chooseCamera, choosePinnedCamera, usePinnedCamera } from '../../view/rideCameras/viewpoint';
import { useScene } from '../../view/sceneStore';
import { Hud } from './Hud';
import { LookSurface } from './LookSurface';
import { RIDE_COMMANDS } from './playbackCommands';
import { SeatMap } from './SeatMap';
import { usePointerAtRest } from './usePointerAtRest';
import { RIDE_VIEW_COMMANDS } from './viewCommands';
import './ride.css';

const LEAVE = { ...RIDE_COMMANDS.ride, label: 'Leave the ride', icon: ChevronLeft, isChecked: undefined };

function LensSlider(): ReactNode {
  const { camera, fieldOfViewDeg, rangeFactor } = useRideSettings();
  return camera === 'rider' ? (
    <Slider
      label="Field of view"
      {...FIELD_OF_VIEW_DEG}
      step={1}
      value={fieldOfViewDeg}
      text={`${Math.round(fieldOfViewDeg)}°`}
      onChange={(value) => useRideSettings.setState({ fieldOfViewDeg: value })}
    />
  ) : (
    <Slider
      label="Distance from the train"
      {...RANGE_FACTOR}
      step={0.1}
      value={rangeFactor}
      text={`${rangeFactor.toFixed(1)}×`}
      onChange={(value) => useRideSettings.setState({ rangeFactor: value })}
    />
  );
}

function CameraTools({ view }: { view: RideView }): ReactNode {
  const camera = useRideSettings((state) => state.camera);
  const cameras = useDocument((state) => instrumentsOf(designOf(state)).cameras);
  const pinned = usePinnedCamera((state) => state.index);
  return (
    <div className="ride-tools left">
      <div className="glass row">
        <CommandButton command={LEAVE} text="Leave" />
        <Segments
          label="Camera"
          options={CAMERA_LABELS}
          value={pinned === null ? camera : ('' as CameraName)}
          onChange={chooseCamera}
        />
        {cameras.length > 0 && (
          <Select<string>
            label="Pinned camera"
            options={{
              ...(pinned === null && { '': 'Pinned…' }),
              ...Object.fromEntries(cameras.map(({ name }, index) => [`#${index}`, name])),
            }}
            value={pinned === null ? '' : `#${pinned}`}
            onChange={(key) => choosePinnedCamera(Number(key.slice(1)))}
          />
        )}
        <LensSlider />
        <CommandButton command={RIDE_VIEW_COMMANDS.levelHorizon} />
        <CommandButton command={RIDE_VIEW_COMMANDS.lookAhead} />
      </div>
      {camera === 'rider' && <SeatMap view={view} />}
    </div>
  );
}

function DisplayTools({ isFullScreen }: { isFullScreen: boolean }): ReactNode {
  return (
    <div className="ride-tools right glass row">
      {isFullScreen && (
        <>
          <CoasterPicker />
          <CommandButton command={RIDE_COMMANDS.rewind} />
          <PlayButton />
          <SoundControls />
          <span className="divider" />
        </>
      )}
      <CommandButton command={RIDE_VIEW_COMMANDS.hud} />
      <CommandButton command={RIDE_VIEW_COMMANDS.forceArrows} />
      <CommandButton command={RIDE_VIEW_COMMANDS.energyBars} />
      <CommandButton command={commandOf('dropArticle')} />
      <span className="divider" />
      <CommandButton command={RIDE_VIEW_COMMANDS.fullScreen} />
    </div>
  );
}

export function RideOverlay({ view }: { view: RideView }): ReactNode {
  const isFullScreen = usePlayback((state) => state.isFullScreen);
  const isAtRest = usePointerAtRest(isFullScreen);
  const hasPicture = useScene((state) => state.getRoot !== null);
  const isCapturing = useScene((state) => state.isCapturing);
  if (isCapturing) return null;
  return (
    <div className="ride-overlay" data-at-rest={isAtRest}>
      {hasPicture && <LookSurface />}
      <CameraTools view={view} />
      <DisplayTools isFullScreen={isFullScreen} />
      <Hud view={view} />
    </div>
  );
}
