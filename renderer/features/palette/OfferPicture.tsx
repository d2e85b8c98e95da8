import {
  ArrowDownToLine,
  ArrowLeftRight,
  ArrowUpFromLine,
  Cable,
  ChartSpline,
  CornerRightDown,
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
  Undo2,
  Warehouse,
  Waves,
  Zap,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { DEVICE_KINDS } from '../../../shared/dynamics';
import type { Replies } from '../../../shared/host';
import type { PieceName } from '../../../shared/tools';
import { askHostOrNotify } from '../../state/host';
import type { Offer } from './offers';
import { PiecePicture } from './PiecePicture';

const PIECE_COLOURS: Partial<Record<PieceName, string>> = {
  ...Object.fromEntries(Object.entries(DEVICE_KINDS).map(([kind, { colour }]) => [kind, colour])),
  swingLaunch: DEVICE_KINDS.launch.colour,
  splashdown: DEVICE_KINDS.channel.colour,
  channelTurn: DEVICE_KINDS.channel.colour,
  conveyor: DEVICE_KINDS.lift.colour,
  switchLaunch: DEVICE_KINDS.launch.colour,
  unloadPlatform: DEVICE_KINDS.station.colour,
  twoPlatforms: DEVICE_KINDS.station.colour,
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
  switchLaunch: ArrowLeftRight,
  deadEnd: Undo2,
  unloadPlatform: House,
  twoPlatforms: House,
  dropTrack: ArrowDownToLine,
  tiltTrack: CornerRightDown,
  turntable: RotateCw,
  elevator: ArrowUpFromLine,
  transferTable: Warehouse,
};

const usePictures = create<Replies['pictures']>(() => ({}));
const askedFor = new Set<PieceName>();

/** They are drawn as they are first shown, since building every piece would hold up the launch. */
export function useDrawing(offers: Offer[]): void {
  useEffect(() => {
    const pieces = offers.flatMap(({ pictured }) => ('piece' in pictured ? [pictured.piece] : []));
    const missing = [...new Set(pieces)].filter((piece) => !askedFor.has(piece));
    if (missing.length === 0) return;
    for (const piece of missing) askedFor.add(piece);
    void askHostOrNotify('pictures', missing, 'Could not draw the palette').then((drawn) =>
      usePictures.setState(drawn ?? {}),
    );
  }, [offers]);
}

function PictureOfPiece({ piece, isReversed }: { piece: PieceName; isReversed?: boolean }): ReactNode {
  const picture = usePictures((pictures) => pictures[piece]);
  const Badge = BADGES[piece];
  return (
    <>
      <PiecePicture picture={picture} colour={PIECE_COLOURS[piece] ?? 'var(--track)'} isReversed={isReversed} />
      {Badge && <Badge className="tile-badge" aria-hidden />}
    </>
  );
}

export function OfferPicture({ offer: { pictured } }: { offer: Offer }): ReactNode {
  return 'piece' in pictured ? (
    <PictureOfPiece {...pictured} />
  ) : (
    <PiecePicture picture={pictured.picture ?? undefined} colour="var(--track)" />
  );
}
