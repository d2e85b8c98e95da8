// The frames of a coaster's moving track and switches, among what is around them.
import { type Rod, SweptEnvelope } from '../../geometry';
import type { Ground } from '../../site';
import { CarriageFrame } from '../frames/CarriageFrame';
import { type Obstruction, rodOfMember } from '../frames/member';
import { SwitchDeck } from '../frames/SwitchDeck';
import { envelopeBoxes } from '../outlines/envelope';
import { trackBox } from '../outlines/track';
import { fixedSpansOf, occupiedSpansOf } from '../rails/occupiedSpans';
import { idleWaysOf, type StyledRails, switchTablesOf } from '../rails/switchTables';
import { obstructionOfCoaster } from './obstructions';
import type { SupportedTrack } from './support';

/** Built when it is first asked. */
function lazily(build: () => Obstruction): Obstruction {
  let meets: Obstruction | undefined;
  return (rod) => {
    meets ??= build();
    return meets(rod);
  };
}

function obstructionOfOwn(track: StyledRails): Obstruction {
  const { bones, train, trackStyle } = track;
  const riders = new SweptEnvelope(bones, envelopeBoxes(train), occupiedSpansOf(track));
  const spans = [...fixedSpansOf(track), ...idleWaysOf(track)];
  const rails = new SweptEnvelope(bones, [trackBox(trackStyle, train.heartlineM)], spans);
  return (rod) => riders.cutBy(rod) !== null || rails.cutBy(rod) !== null;
}

/** The riders, wherever the track can take them, the rest of that track, and other coasters. */
export const obstructionsOfFrames = (track: StyledRails, coasters: readonly SupportedTrack[]): Obstruction[] => [
  lazily(() => obstructionOfOwn(track)),
  ...coasters.filter(({ bones }) => bones !== track.bones).map((other) => lazily(() => obstructionOfCoaster(other))),
];

export function framesOf(track: StyledRails, coasters: readonly SupportedTrack[], ground: Ground): CarriageFrame[] {
  const obstructions = obstructionsOfFrames(track, coasters);
  return (track.network?.carriages ?? []).map((carriage) => new CarriageFrame(track, carriage, ground, obstructions));
}

export const decksOf = (track: StyledRails, ground: Ground): SwitchDeck[] =>
  switchTablesOf(track).map((table) => new SwitchDeck(track, table, ground));

/** Each is as wide as its member is from corner to corner. */
export const rodsOfFrames = (frames: readonly (CarriageFrame | SwitchDeck)[]): Rod[] =>
  frames
    .flatMap((frame) => Object.values(frame.members()).flat())
    .map((member) => rodOfMember({ ...member, widthM: Math.SQRT2 * member.widthM }));
