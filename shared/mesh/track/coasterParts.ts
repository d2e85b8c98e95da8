// The coaster as a list of parts, in order along the track. No part of the rails spans two sections.

import { bisector, group } from 'd3-array';
import type { RideView } from '../../analysis';
import type { TrackStyle } from '../../design';
import { channelsIn, hullOf, stationsIn, traitsOf } from '../../dynamics';
import type { Span } from '../../geometry';
import { SweptEnvelope, segmentsOf } from '../../geometry';
import type { Ground } from '../../site';
import {
  envelopeBounds,
  envelopeBoxes,
  obstructionsOfFrames,
  occupiedSpansOf,
  type Support,
  type SupportedTrack,
  TRACK_CROSS_SECTIONS,
} from '../../structure';
import { FINENESS, type Fineness } from '../builder/fineness';
import { type Outline, round } from '../builder/outlines';
import type { Part } from '../builder/part';
import { piecesOf, pointAt, TrackSpan } from '../builder/TrackSpan';
import { machineParts } from '../network/machineParts';
import { cutByMovers, type MovingSpan, movingRailsOf } from '../network/movingSpans';
import { type SupportDrawing, SupportMesh } from '../supports/SupportMesh';
import { addChannel, isInLake, railedPartsOf } from './channelMesh';
import { addCatwalk, HARDWARE } from './deviceMesh';
import { StationBuilding } from './stationMesh';
import { type Drawing, TRACK_KINDS, WOODEN_HANDRAIL_M } from './trackStyles';
import { WalkwayClearance } from './WalkwayClearance';

/** Short enough to be culled to some purpose. */
const PIECE_M = 36;
/** Each is drawn as in a lake or as out of it. */
const CHANNEL_PIECE_M = 8;
const STAND_IN_SAG_M = 0.1;
const DRAFT_SAG_M = 0.1;
const DRAFT_SIDES = 3;
/** Longer track is drawn coarsely, and then with no ties, to bound the memory that it takes. */
const LONG_TRACK_M = { coarse: 6000, bare: 25_000 };

export type DrawnTrack = Pick<RideView, 'bones' | 'sections' | 'zones' | 'train' | 'heartlineM' | 'network'>;

export interface CoasterPlan extends Pick<SupportDrawing, 'beamColourOf'> {
  view: DrawnTrack;
  style: TrackStyle;
  ground: Ground;
  fineness: Fineness;
  /** All in the park. The frames of switches and moving track keep out of the others. */
  coasters?: readonly SupportedTrack[];
}

export type PlacedPart = Part & { atM: number };

export type CoasterGroup = 'track' | 'supports' | 'devices' | 'station' | 'machines';

const byEnd = bisector(({ endM }: Span) => endM);

/** Sections and storage tracks, in order. */
function namedSpans({ sections, network }: DrawnTrack): (Span & { id: string })[] {
  const storageTracks = (network?.carriages ?? []).flatMap(({ sectionId, storage }) =>
    storage.map((span, index) => ({ ...span, id: `${sectionId} storage ${index}` })),
  );
  return [...sections, ...storageTracks]
    .filter(({ startM, endM }) => endM > startM)
    .sort((a, b) => a.startM - b.startM);
}

/** The pieces of every section, each with a name that outlasts edits to the others. */
const sectionPieces = (view: DrawnTrack): (Span & { name: string })[] =>
  namedSpans(view).flatMap((section) =>
    piecesOf(section, PIECE_M).map((span, index) => ({ ...span, name: `${section.id}/${index}` })),
  );

/** Whether the rails stop at either end of a piece, so that it must be capped. */
function hasOpenEnd({ bones, network }: DrawnTrack, { startM, endM }: Span, moving: readonly MovingSpan[]): boolean {
  if (!network) return !bones.isClosed && (startM === 0 || endM > bones.lengthM - 0.01);
  const endsM = [...segmentsOf(bones), ...moving].flatMap((span) => [span.startM, span.endM]);
  return endsM.some((atM) => Math.min(Math.abs(atM - startM), Math.abs(atM - endM)) < 0.01);
}

/** It has no thickness of its own: the shader gives it as much as it needs to be seen. */
const beamOf = (style: TrackStyle): Outline => round(0, -0.6 * TRACK_CROSS_SECTIONS[style].depthM, 0, 4);

function railParts({ view, style }: CoasterPlan, usual: Drawing, clearance: WalkwayClearance): PlacedPart[] {
  const { bones, train } = view;
  const kind = TRACK_KINDS[style];
  const beam = beamOf(style);
  const moving = movingRailsOf(view, style);
  const railed = sectionPieces(view).flatMap((piece) =>
    railedPartsOf(piece, view)
      .flatMap((span) => cutByMovers(span, moving))
      .map((span, index) => ({ ...span, name: index ? `${piece.name}+${index}` : piece.name })),
  );
  return railed.flatMap((piece) => {
    const drawing = {
      ...usual,
      hasHandrails: usual.hasHandrails && (style !== 'wooden' || (!piece.mover && clearance.woodenHandrails(piece))),
    };
    const trackSpan = new TrackSpan(bones, piece, train.heartlineM < 0);
    const isOpenEnd = hasOpenEnd(view, piece, moving);
    const common = {
      mover: piece.mover,
      centre: pointAt(trackSpan.placeAt((piece.startM + piece.endM) / 2), 0, 0),
      atM: piece.startM,
      shape: [...trackSpan.shape(), Number(isOpenEnd), Number(drawing.hasHandrails)],
    };
    const rails: PlacedPart = {
      ...common,
      id: `rails ${piece.name}`,
      seenFrom: 'near',
      build(mesh) {
        const rings = trackSpan.rings(drawing.sagM);
        for (const [paint, outline] of kind.outlines(drawing))
          mesh.paint(paint)[isOpenEnd ? 'solid' : 'sweep'](rings, outline);
      },
    };
    const ties: PlacedPart = {
      ...common,
      id: `ties ${piece.name}`,
      seenFrom: 'near',
      build: (mesh) => kind.addTies(mesh, trackSpan, drawing),
    };
    const standIn: PlacedPart = {
      ...common,
      id: `beam ${piece.name}`,
      seenFrom: 'afar',
      build: (mesh) => mesh.paint('standIn').sweep(trackSpan.rings(STAND_IN_SAG_M), beam),
    };
    return bones.lengthM > LONG_TRACK_M.bare ? [standIn, rails] : [standIn, rails, ties];
  });
}

function supportParts(plan: CoasterPlan, supports: readonly Support[], fineness: Fineness): PlacedPart[] {
  const { view, style, beamColourOf } = plan;
  const drawing = { fineness, style, bones: view.bones, heartlineM: view.train.heartlineM, beamColourOf };
  const pieces = sectionPieces(view);
  const pieceAt = ({ distanceM }: Support): number => Math.min(pieces.length - 1, byEnd.right(pieces, distanceM));
  const byPiece = group(supports, pieceAt);
  return pieces.flatMap(({ startM, name }, index): PlacedPart[] => {
    const meshes = (byPiece.get(index) ?? []).map((support) => new SupportMesh(support, drawing));
    const shape = meshes.flatMap((each) => each.shape());
    const partOf = (label: string, add: 'addOutline' | 'addDetail'): PlacedPart => ({
      id: `${label} ${name}`,
      atM: startM,
      shape,
      build(mesh) {
        for (const each of meshes) each[add](mesh);
      },
    });
    return [partOf('legs', 'addOutline'), { ...partOf('braces', 'addDetail'), seenFrom: 'near' }];
  });
}

function deviceParts({ view, style }: CoasterPlan, drawing: Drawing, clearance: WalkwayClearance): PlacedPart[] {
  const { bones, train, zones } = view;
  const { min, max } = envelopeBounds(train);
  const moving = movingRailsOf(view, style);
  return zones.flatMap((zone, index) =>
    piecesOf(zone, PIECE_M)
      .flatMap((span) => cutByMovers(span, moving))
      .map((piece, serial): PlacedPart => {
        const trackSpan = new TrackSpan(bones, piece, train.heartlineM < 0);
        const traits = traitsOf(zone);
        // Wooden track has its own walkways.
        const hasCatwalk =
          traits.hasCatwalk === true &&
          !piece.mover &&
          !(style === 'wooden' && drawing.hasHandrails) &&
          clearance.catwalk(piece);
        return {
          id: `${zone.kind} ${index}/${serial}`,
          atM: piece.startM,
          shape: [...trackSpan.shape(), min.y, max.x, Number(hasCatwalk)],
          seenFrom: 'near',
          mover: piece.mover,
          build(mesh) {
            if (traits.hardware) HARDWARE[traits.hardware](mesh, trackSpan, drawing);
            if (hasCatwalk) addCatwalk(mesh, new TrackSpan(bones, piece), train, drawing);
          },
        };
      }),
  );
}

function channelParts({ view, ground }: CoasterPlan, drawing: Drawing): PlacedPart[] {
  const pieces = channelsIn(view.zones).flatMap((zone) => piecesOf(zone, CHANNEL_PIECE_M));
  return pieces.map((piece, serial): PlacedPart => {
    const trackSpan = new TrackSpan(view.bones, piece);
    const inLake = isInLake(trackSpan, ground);
    return {
      id: `water ${serial}`,
      atM: piece.startM,
      shape: [...trackSpan.shape(), Number(inLake), hullOf(view.train).beamM],
      build: (mesh) => addChannel(mesh, trackSpan, view.train, inLake, drawing),
    };
  });
}

function stationParts({ view, ground }: CoasterPlan, riders: SweptEnvelope): PlacedPart[] {
  return stationsIn(view.zones).flatMap((span, index): PlacedPart[] => {
    const building = new StationBuilding(new TrackSpan(view.bones, span), view.train, ground, riders);
    const common = { atM: span.startM, shape: building.shape() };
    return [
      { ...common, id: `building ${index}`, build: (mesh) => building.addShell(mesh) },
      { ...common, id: `fittings ${index}`, seenFrom: 'near', build: (mesh) => building.addFittings(mesh) },
    ];
  });
}

function networkParts({ view, style, ground, coasters = [] }: CoasterPlan): PlacedPart[] {
  if (!view.network) return [];
  const obstructions = obstructionsOfFrames({ ...view, trackStyle: style }, coasters);
  return machineParts(view, style, { ground, obstructions });
}

function drawingOf({ view, fineness }: CoasterPlan): Drawing {
  const hasHandrails = view.train.heartlineM >= 0 && envelopeBounds(view.train).max.x < WOODEN_HANDRAIL_M - 0.05;
  return { ...(view.bones.lengthM > LONG_TRACK_M.coarse ? FINENESS.low : fineness), hasHandrails };
}

/** Rails and spine alone, a section to a part, for track that will have moved again in a moment. */
export function bareRailParts(plan: CoasterPlan, fromM: number): Part[] {
  const { bones, train } = plan.view;
  const outlines = TRACK_KINDS[plan.style].outlines({ ...drawingOf(plan), sides: DRAFT_SIDES });
  const moved = namedSpans(plan.view).filter(({ startM }) => startM >= fromM);
  const carried = movingRailsOf(plan.view, plan.style).filter(({ mover }) => mover.of === 'carriages');
  return moved.map((section) => ({
    id: `draft ${section.id}`,
    mover: carried.find(({ sectionId }) => sectionId === section.id)?.mover,
    // NaN equals nothing, so the part is always rebuilt.
    shape: [Number.NaN],
    build(mesh) {
      const rings = new TrackSpan(bones, section, train.heartlineM < 0).rings(DRAFT_SAG_M);
      for (const [paint, outline] of outlines) mesh.paint(paint).sweep(rings, outline);
      mesh.paint('standIn').sweep(rings, beamOf(plan.style));
    },
  }));
}

export function coasterParts(
  plan: CoasterPlan,
  supports: readonly Support[],
): (PlacedPart & { group: CoasterGroup })[] {
  const { bones, train } = plan.view;
  const drawing = drawingOf(plan);
  const riders = new SweptEnvelope(bones, envelopeBoxes(train), occupiedSpansOf(plan.view));
  const clearance = new WalkwayClearance(bones, train, riders);
  const groups: [CoasterGroup, PlacedPart[]][] = [
    ['track', [...railParts(plan, drawing, clearance), ...channelParts(plan, drawing)]],
    ['supports', supportParts(plan, supports, drawing)],
    ['devices', deviceParts(plan, drawing, clearance)],
    ['station', stationParts(plan, riders)],
    ['machines', networkParts(plan)],
  ];
  return groups
    .flatMap(([group, parts]) => parts.map((part) => ({ ...part, group })))
    .sort((a, b) => a.atM - b.atM)
    .map((part) => ({ ...part, id: `${plan.style} ${part.id}`, grade: drawing.sides }));
}
