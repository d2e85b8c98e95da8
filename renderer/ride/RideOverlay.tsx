import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RideView } from '../../shared/analysis';
import { instrumentsOf } from '../../shared/design';
import { PlayButton, SoundControls } from '../charts/Transport';
import { ARTICLE_COMMANDS } from '../commands/articleCommands';
import { CommandButton } from '../commands/CommandButton';
import { RIDE_COMMANDS } from '../commands/rideCommands';
import { RIDE_VIEW_COMMANDS } from '../commands/rideViewCommands';
import { designOf, useDocument } from '../document/documentStore';
import { useScene } from '../scene/sceneStore';
import { Segments, Select } from '../widgets/Choice';
import { Slider } from '../widgets/Slider';
import { Hud } from './hud/Hud';
import { LookSurface } from './LookSurface';
import { usePlayback } from './playback';
import { CAMERA_LABELS, type CameraName, FIELD_OF_VIEW_DEG, RANGE_FACTOR, useRideSettings } from './rideSettings';
import { SeatMap } from './SeatMap';
import { usePointerAtRest } from './usePointerAtRest';
import { chooseCamera, choosePinnedCamera, usePinnedCamera } from './viewpoint';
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
          <CommandButton command={RIDE_COMMANDS.rewind} />
          <PlayButton />
          <SoundControls />
          <span className="divider" />
        </>
      )}
      <CommandButton command={RIDE_VIEW_COMMANDS.hud} />
      <CommandButton command={RIDE_VIEW_COMMANDS.forceArrows} />
      <CommandButton command={RIDE_VIEW_COMMANDS.energyBars} />
      <CommandButton command={ARTICLE_COMMANDS.dropArticle} />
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
