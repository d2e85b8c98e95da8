import { Pause, Play, Volume2, VolumeX } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Slider } from '../../kit/widgets/Slider';
import { usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { commandOf } from '../registry/features';
import { CommandButton } from './CommandButton';

export const PlayButton = memo(function PlayButton(): ReactNode {
  const isPlaying = usePlayback((state) => state.isPlaying);
  const command = { ...commandOf('play'), label: isPlaying ? 'Pause' : 'Play', icon: isPlaying ? Pause : Play };
  return <CommandButton command={command} className="icon-button primary" />;
});

export const SoundControls = memo(function SoundControls(): ReactNode {
  const isMuted = useRideSettings((state) => state.isMuted);
  const volume = useRideSettings((state) => state.volume);
  return (
    <div className="sound-controls">
      <CommandButton command={{ ...commandOf('mute'), icon: isMuted ? VolumeX : Volume2 }} />
      <Slider
        label="Volume"
        min={0}
        max={1}
        step={0.05}
        value={isMuted ? 0 : volume}
        onChange={(value) =>
          useRideSettings.setState(value > 0 ? { volume: value, isMuted: false } : { isMuted: true })
        }
      />
    </div>
  );
});
