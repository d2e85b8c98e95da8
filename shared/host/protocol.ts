// Every message between the renderer, the main process and the worker, typed once.

import { z } from 'zod';
import type { CaseResult, Details, ReviewCase, RideView } from '../analysis';
import type { BuildProblem } from '../build';
import type { Phrase, Progress } from '../core';
import { MAX_SECTIONS, UNIT_SYSTEMS } from '../core';
import type { Design } from '../design';
import { AUTO_BANK_FIELDS } from '../design';
import type { OpenedFile } from '../formats';
import type { Bones } from '../geometry';
import { REPORT_KINDS, type ReportKind } from '../report';
import type { Picture } from '../tools';
import { PIECE_NAMES, type PieceName } from '../tools';
import { ARTICLE_REQUESTS, type ArticleReplies } from './messages/articles';
import { DRAFT_REQUESTS, type DraftReplies } from './messages/drafts';
import { ELEMENT_REQUESTS, type ElementReplies } from './messages/elements';
import { EXPLORE_REQUESTS, type ExploreReplies } from './messages/explore';
import { design, designFile, fileRef, ids, label, row, seat, sensor, token } from './messages/parts';
import { RECORDING_REQUESTS, type RecordingReplies } from './messages/recordings';
import { SHAPING_REQUESTS, type ShapingReplies } from './messages/shaping';
import { TRACK_FILE_REQUESTS, type TrackFileReplies } from './messages/trackFiles';

export type Result<Value, Message = Phrase> =
  { ok: true; value: Value } | { ok: false; message: Message; isCancelled?: true };

export interface RideResult {
  /** Null when there is no track. */
  view: RideView | null;
  problem: BuildProblem | null;
}

export interface Assisted {
  design: Design;
  /** The sections that were made or changed. */
  ids: string[];
  advice: Phrase | null;
}

const placement = {
  piece: z.literal(PIECE_NAMES),
  side: z.literal(['left', 'right']),
  index: z.int().min(0).max(MAX_SECTIONS),
};
const operation = z.discriminatedUnion('type', [
  z.object({ type: z.literal('addPiece'), ...placement }),
  z.object({ type: z.literal('replace'), ids, piece: placement.piece }),
  z.object({ type: z.literal('closeCircuit') }),
  z.object({ type: z.literal('addRearSpike') }),
  z.object({ type: z.literal('autoBank'), ids, lateralG: AUTO_BANK_FIELDS.lateralG.schema }),
  z.object({ type: z.literal('rebank') }),
  z.object({ type: z.literal('toSpline'), ids, isSmoothed: z.boolean() }),
  z.object({ type: z.literal('split'), ids, intoM: z.number() }),
  z.object({ type: z.literal('pin'), ids }),
  z.object({ type: z.literal('slack'), ids }),
  z.object({ type: z.literal('toConnector'), ids }),
  z.object({ type: z.literal('reshapeForTrain') }),
  z.object({ type: z.literal('fitLake'), ids }),
]);
export type Operation = z.infer<typeof operation>;

/** A file that the user chose. Only the main process knows the path behind its token. */
export interface FileRef {
  token: string;
  name: string;
}

export interface RecentFile extends FileRef {
  folder: string;
}

/** The file that a design was read from or written to. */
export interface DesignFile extends FileRef {
  /** Of its content at that time. Null if that is not known, and so may be anything. */
  fingerprint: string | null;
  /** The coaster's name at that time. */
  coasterName?: string;
}

export interface OpenedDocument extends OpenedFile {
  file: DesignFile;
}

export interface SaveReply {
  /** As it is now. */
  file: DesignFile;
  /** False if the file has changed since the design was read from it, and so was left alone. */
  isSaved: boolean;
}

export type Recovery = { id: string; file: DesignFile | null; savedAtMs: number } & (
  | { design: Design }
  | { design: null; problem: string }
);

/** It becomes part of a file's name. */
const autosaveId = z.string().regex(/^[\da-f]{32}$/);

const menuItem = z.object({
  commandId: label,
  label,
  accelerator: label.optional(),
  isEnabled: z.boolean(),
  isChecked: z.boolean().optional(),
});
const menuEntry = z.union([z.literal('separator'), menuItem, z.object({ label, items: z.array(menuItem).max(50) })]);
const menu = z.object({ label, entries: z.array(menuEntry).max(50) });
export type MenuItem = z.infer<typeof menuItem>;
export type Menu = z.infer<typeof menu>;

const mediaFormat = z.literal(['png', 'mp4', 'webm']);
export type MediaFormat = z.infer<typeof mediaFormat>;
export const MAX_MEDIA_CHUNK_BYTES = 2 ** 22;
const mediaChunk = z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_MEDIA_CHUNK_BYTES);

/** What the page may ask of its host, with the check that each request must pass. */
export const REQUESTS = {
  ride: z.object({ design, row, seat, sensor }),
  details: z.object({ design, row, seat, sensor }),
  /** A review is asked for case by case, so that the page can show its progress and stop it. */
  reviewCases: z.object({ design }),
  reviewCase: z.object({ design, index: z.int().min(0) }),
  assist: z.object({ design, operation }),
  ghost: z.object({ design, ...placement }),
  /** Of these pieces, or with null of all. */
  pictures: z.array(placement.piece).max(PIECE_NAMES.length).nullable(),
  /** With no token, the user picks a file. */
  open: z.object({ token: token.nullable() }),
  openBundled: z.object({ text: z.string().max(5e6) }),
  /** With no file, or for a copy, the user picks where. */
  save: z.object({ design, file: designFile.nullable(), asCopy: z.boolean() }),
  /** The file of the open design, whose token must outlast a reload. After one, this makes the token good again. */
  holdFile: fileRef.nullable(),
  exportReport: z.object({
    design,
    row,
    seat,
    sensor,
    kind: z.literal(REPORT_KINDS),
    /** For CSV, which is always in SI units. */
    dialect: z.literal(['comma', 'semicolon']),
    /** For HTML and PDF. */
    units: z.literal(UNIT_SYSTEMS),
    /** Of loose articles. */
    hasStudy: z.boolean().optional(),
  }),
  /** The user picks a file for a still or a video. It is written in pieces, and then finished or discarded. */
  beginMedia: z.object({ name: label, format: mediaFormat }),
  writeMedia: z.object({ token, position: z.int().min(0), bytes: mediaChunk }),
  finishMedia: z.object({ token }),
  discardMedia: z.object({ token }),
  recentFiles: z.null(),
  /** With no design, the autosave is cleared. */
  autosave: z.object({ id: autosaveId, design: design.nullable(), file: designFile.nullable() }),
  readAutosave: z.object({ id: autosaveId }),
  /** What other pages have left behind, newest first. */
  recoveries: z.object({ ownId: autosaveId }),
  discardRecovery: z.object({ id: token }),
  /** The file that the app was started with, if any. */
  startupFile: z.null(),
  showDocument: z.object({ title: label, hasChanges: z.boolean() }),
  showMenus: z.array(menu).max(12),
  setTheme: z.literal(['dark', 'light', 'system']),
  setFullScreen: z.boolean(),
  closeWindow: z.null(),
  /** Stops the import that is running, whose own request then fails as cancelled. */
  cancelImport: z.null(),
  ...DRAFT_REQUESTS,
  ...SHAPING_REQUESTS,
  ...ELEMENT_REQUESTS,
  ...TRACK_FILE_REQUESTS,
  ...RECORDING_REQUESTS,
  ...EXPLORE_REQUESTS,
  ...ARTICLE_REQUESTS,
};

export const listsFindings = (kind: ReportKind): boolean => kind === 'pdf' || kind === 'html' || kind === 'findings';

export const needsStudy = ({ kind, hasStudy }: RequestOf<'exportReport'>): boolean =>
  kind === 'articles' || hasStudy === true;

/** Null is a dialog that was cancelled. */
export interface Replies
  extends DraftReplies,
    ShapingReplies,
    ElementReplies,
    ExploreReplies,
    TrackFileReplies,
    RecordingReplies,
    ArticleReplies {
  ride: RideResult;
  details: Details;
  reviewCases: ReviewCase[];
  reviewCase: CaseResult;
  assist: Assisted;
  ghost: Bones | null;
  pictures: Partial<Record<PieceName, Picture>>;
  open: OpenedDocument | null;
  openBundled: Design;
  save: SaveReply | null;
  holdFile: null;
  exportReport: FileRef | null;
  beginMedia: FileRef | null;
  writeMedia: null;
  finishMedia: null;
  discardMedia: null;
  recentFiles: RecentFile[];
  autosave: null;
  readAutosave: Recovery | null;
  recoveries: Recovery[];
  discardRecovery: null;
  startupFile: FileRef | null;
  showDocument: null;
  showMenus: null;
  setTheme: null;
  setFullScreen: null;
  closeWindow: null;
  cancelImport: null;
}

export type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;

export type HostEvent =
  | { type: 'command'; commandId: string }
  | { type: 'closeRequested' }
  | { type: 'leftFullScreen' }
  | { type: 'importProgress'; progress: Progress }
  | { type: 'fixProgress'; progress: Progress }
  | { type: 'studyProgress'; progress: Progress }
  | { type: 'openRequested'; file: FileRef };

/** All that the renderer knows of the world outside it. */
export interface Host {
  request<Name extends RequestName>(name: Name, request: RequestOf<Name>): Promise<Result<Replies[Name]>>;
  /** Vouches for a file that was dropped on the window, which only the browser can have made. */
  adoptDroppedFile(file: File): Promise<Result<FileRef>>;
  onEvent(listener: (event: HostEvent) => void): void;
}
