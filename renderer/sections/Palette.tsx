import {
  ArrowLeftRight,
  Cable,
  House,
  Link,
  type LucideIcon,
  Magnet,
  OctagonMinus,
  Timer,
  TrafficCone,
  TrendingDown,
  Zap,
} from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { PALETTE, PIECE_GROUPS, type PieceName } from '../../shared/design/palette';
import type { Replies } from '../../shared/protocol';
import { CommandButton } from '../commands/CommandButton';
import { TRACK_COMMANDS } from '../commands/editCommands';
import { DEVICE_COLOURS } from '../display/deviceColours';
import { addPiece, addRearSpike, previewPiece, usePalette } from '../editing/assists';
import { ask } from '../host';
import { Segments } from '../widgets/Choice';
import { PiecePicture } from './PiecePicture';
import './sections.css';

const PIECES = Object.keys(PALETTE) as PieceName[];
const TAB_LABELS = { Basics: 'Basics', 'Hills and turns': 'Elements', Inversions: 'Inversions', Devices: 'Devices' };
const PIECE_COLOURS: Partial<Record<PieceName, string>> = { ...DEVICE_COLOURS, swingLaunch: DEVICE_COLOURS.launch };

/** These are all plain straights or ramps, so their shapes say little. */
const BADGES: Partial<Record<PieceName, LucideIcon>> = {
  station: House,
  launch: Zap,
  swingLaunch: ArrowLeftRight,
  brake: OctagonMinus,
  magneticBrake: Magnet,
  trim: TrendingDown,
  holdingBrake: Timer,
  blockBrake: TrafficCone,
  lift: Link,
  cableLift: Cable,
};

function Tile({ piece, pictures }: { piece: PieceName; pictures: Replies['pictures'] | null }): ReactNode {
  const { label } = PALETTE[piece];
  const Badge = BADGES[piece];
  const show = (): void => previewPiece(piece);
  const hide = (): void => previewPiece(null);
  return (
    <button
      type="button"
      className="tile"
      aria-label={`Add ${label}`}
      onClick={() => addPiece(piece)}
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocus={show}
      onBlur={hide}
    >
      <PiecePicture picture={pictures?.[piece]} colour={PIECE_COLOURS[piece] ?? 'var(--track)'} />
      {Badge && <Badge className="tile-badge" aria-hidden />}
      <span>{label}</span>
    </button>
  );
}

export function Palette(): ReactNode {
  const side = usePalette((state) => state.side);
  const [pictures, setPictures] = useState<Replies['pictures'] | null>(null);
  useEffect(() => {
    void ask('pictures', null, 'Could not draw the palette').then(setPictures);
  }, []);
  return (
    <Tabs.Root className="pane" defaultValue={PIECE_GROUPS[0]}>
      <Tabs.List className="tabs" aria-label="Palette">
        {PIECE_GROUPS.map((group) => (
          <Tabs.Trigger key={group} value={group}>
            {TAB_LABELS[group]}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {PIECE_GROUPS.map((group) => (
        <Tabs.Content key={group} value={group} className="scrolling" tabIndex={-1}>
          <div className="tiles" data-side={side}>
            {PIECES.filter((piece) => PALETTE[piece].group === group).map((piece) => (
              <Tile key={piece} piece={piece} pictures={pictures} />
            ))}
            {group === 'Devices' && (
              <button type="button" className="tile rear" aria-label="Add Rear spike" onClick={addRearSpike}>
                <PiecePicture picture={pictures?.spike} colour="var(--track)" />
                <span>Rear spike</span>
              </button>
            )}
          </div>
        </Tabs.Content>
      ))}
      <footer className="palette-footer">
        <Segments
          label="Side for new pieces"
          options={{ left: 'Left', right: 'Right' }}
          value={side}
          onChange={(next) => usePalette.setState({ side: next })}
        />
        <CommandButton command={TRACK_COMMANDS.closeCircuit} text="Close circuit" className="button grow" />
      </footer>
    </Tabs.Root>
  );
}
