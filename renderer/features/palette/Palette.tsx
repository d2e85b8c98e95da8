import {
  ArrowLeftRight,
  Cable,
  ChartSpline,
  DraftingCompass,
  Droplets,
  House,
  Link,
  Lock,
  type LucideIcon,
  Magnet,
  OctagonMinus,
  RotateCw,
  Timer,
  TrafficCone,
  TrendingDown,
  Waves,
  Zap,
} from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { DEVICE_KINDS } from '../../../shared/dynamics';
import type { Replies } from '../../../shared/host';
import { PIECE_GROUPS } from '../../../shared/sections';
import { PALETTE, type PieceName } from '../../../shared/tools';
import { Segments } from '../../kit/widgets/Choice';
import { selectedIds } from '../../state/document/selection';
import { askHostOrNotify } from '../../state/host';
import { type PaletteTab, usePalette } from '../../state/panes/paletteStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';
import { MineTab } from './MineTab';
import { PiecePicture } from './PiecePicture';
import { piecesIn, TAB_LABELS } from './paletteTabs';
import { addPiece, previewPiece } from './pieceActions';
import { replaceSelection } from './replacing';
import { Tile } from './Tile';
import './palette.css';

const PIECE_COLOURS: Partial<Record<PieceName, string>> = {
  ...Object.fromEntries(Object.entries(DEVICE_KINDS).map(([kind, { colour }]) => [kind, colour])),
  swingLaunch: DEVICE_KINDS.launch.colour,
  splashdown: DEVICE_KINDS.channel.colour,
  channelTurn: DEVICE_KINDS.channel.colour,
  conveyor: DEVICE_KINDS.lift.colour,
};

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
  splashdown: Droplets,
  channel: Waves,
  channelTurn: Waves,
  conveyor: Link,
  spinLock: Lock,
  spinRelease: RotateCw,
  force: ChartSpline,
  geometric: DraftingCompass,
};

/** The rear spike is a tile among the devices, but no piece of its own. */
const picturedIn = (tab: PaletteTab): PieceName[] => (tab === 'Devices' ? [...piecesIn(tab), 'spike'] : piecesIn(tab));

/** Drawn a tab at a time, since building every piece would hold up the launch. */
function usePictures(tab: PaletteTab): Replies['pictures'] {
  const [pictures, setPictures] = useState<Replies['pictures']>({});
  const isDrawn = picturedIn(tab).every((piece) => pictures[piece]);
  useEffect(() => {
    if (isDrawn) return;
    void askHostOrNotify('pictures', picturedIn(tab), 'Could not draw the palette').then((drawn) =>
      setPictures((known) => ({ ...known, ...drawn })),
    );
  }, [tab, isDrawn]);
  return pictures;
}

function PieceTile({ piece, pictures }: { piece: PieceName; pictures: Replies['pictures'] }): ReactNode {
  const Badge = BADGES[piece];
  const place = ({ shiftKey }: MouseEvent): Promise<void> =>
    shiftKey && selectedIds().length > 0 ? replaceSelection(piece) : addPiece(piece);
  return (
    <Tile label={PALETTE[piece].label} onAdd={place} onPreview={() => previewPiece(piece)}>
      <PiecePicture picture={pictures[piece]} colour={PIECE_COLOURS[piece] ?? 'var(--track)'} />
      {Badge && <Badge className="tile-badge" aria-hidden />}
    </Tile>
  );
}

export function Palette(): ReactNode {
  const tab = usePalette((state) => state.tab);
  const side = usePalette((state) => state.side);
  const pictures = usePictures(tab);
  return (
    <Tabs.Root
      className="pane palette"
      value={tab}
      onValueChange={(next) => usePalette.setState({ tab: next as PaletteTab })}
    >
      <Tabs.List className="palette-tabs" aria-label="Palette">
        {Object.entries(TAB_LABELS).map(([name, label]) => (
          <Tabs.Trigger key={name} value={name}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {PIECE_GROUPS.map((group) => (
        <Tabs.Content key={group} value={group} className="scrolling" tabIndex={-1}>
          <div className="tiles" data-side={side}>
            {piecesIn(group).map((piece) => (
              <PieceTile key={piece} piece={piece} pictures={pictures} />
            ))}
            {group === 'Devices' && (
              <button
                type="button"
                className="tile rear"
                aria-label="Add Rear spike"
                onClick={commandOf('rearSpike').run}
              >
                <PiecePicture picture={pictures.spike} colour="var(--track)" />
                <span>Rear spike</span>
              </button>
            )}
          </div>
        </Tabs.Content>
      ))}
      <Tabs.Content value="Mine" className="scrolling" tabIndex={-1}>
        <MineTab />
      </Tabs.Content>
      <footer className="palette-footer">
        <Segments
          label="Side for new pieces"
          options={{ left: 'Left', right: 'Right' }}
          value={side}
          onChange={(next) => usePalette.setState({ side: next })}
        />
        <CommandButton command={commandOf('closeCircuit')} text="Close circuit" className="button grow" />
      </footer>
    </Tabs.Root>
  );
}
