// The editing aids that the page can ask for.
import { z } from 'zod';
import { AUTO_BANK_FIELDS } from '../../design';
import { pullField } from '../../sections';
import { PIECE_NAMES } from '../../tools';
import { design, ids, insertion, label } from './schemas';

export const piece = z.literal(PIECE_NAMES);
const pullG = pullField.schema.optional();
export const placement = { piece, pullG, ...insertion };

export const endMove = {
  sectionId: label,
  placeM: z.object({ x: z.number(), y: z.number(), z: z.number() }).partial(),
  isRelative: z.boolean().optional(),
  isDraft: z.boolean().optional(),
};

export const operation = z.discriminatedUnion('type', [
  z.object({ type: z.literal('addPiece'), ...placement }),
  z.object({ type: z.literal('replace'), ids, piece, pullG }),
  z.object({ type: z.literal('closeCircuit') }),
  z.object({ type: z.literal('addRearSpike') }),
  z.object({ type: z.literal('addSwitch'), id: label, side: insertion.side }),
  z.object({ type: z.literal('rejoin'), id: label, afterId: label }),
  z.object({ type: z.literal('autoBank'), ids, lateralG: AUTO_BANK_FIELDS.lateralG.schema }),
  z.object({ type: z.literal('rebank') }),
  z.object({ type: z.literal('toSpline'), ids, isSmoothed: z.boolean() }),
  z.object({ type: z.literal('toForceCurves'), ids }),
  z.object({ type: z.literal('shapeBy'), ids, way: z.literal(['force', 'angles']) }),
  z.object({ type: z.literal('shapeForArrival'), ids }),
  z.object({ type: z.literal('split'), ids, intoM: z.number() }),
  z.object({ type: z.literal('pin'), ids }),
  z.object({ type: z.literal('slack'), ids }),
  z.object({ type: z.literal('toConnector'), ids }),
  z.object({ type: z.literal('reshapeForTrain') }),
  z.object({ type: z.literal('fitLake'), ids }),
  z.object({ type: z.literal('addCoaster') }),
  z.object({ type: z.literal('duplicateCoaster'), isMirrored: z.boolean() }),
  z.object({ type: z.literal('mirrorCoaster') }),
  z.object({ type: z.literal('insertCoasters'), other: design }),
]);

export type Operation = z.infer<typeof operation>;
