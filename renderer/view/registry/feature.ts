// All that a feature can add to the app. Where several add to one thing, they come in the order of the shell's list.

import type { ComponentType, MouseEvent, PointerEvent, RefObject } from 'react';
import type { PanelImperativeHandle } from 'react-resizable-panels';
import type { RideView, TrackAdvice } from '../../../shared/analysis';
import type { HostEvent } from '../../../shared/host';
import type { OpenDialog } from '../../kit/dialogs';
import type { FileOpeners } from '../../state/files/fileOpeners';
import type { ListedFinding } from '../../state/results/findingList';
import type { SceneLayerProps } from '../scene/sceneLayer';
import type { Binding, Command } from './command';
import type { KeyMode, KeyModes } from './keyModes';
import type { MenuEntry, MenuPlace } from './menuPlaces';

/** A store, or anything else that can report a change. Subscribing returns the function that stops it. */
export interface Watchable {
  subscribe(listener: () => void): () => void;
}

type NoProps = Record<never, never>;

/** The panels that the shell or another feature shows, with the props of each. One feature supplies each. */
export interface PanelProps {
  coasterList: NoProps;
  coasterBadge: { coasterId: string };
  sectionList: NoProps;
  palette: NoProps;
  inspector: NoProps;
  supportInspector: NoProps;
  sectionSupports: { sectionIds: string[] };
  siteSettings: NoProps;
  instrumentSettings: NoProps;
  /** It may resize the pane that holds it. */
  bottomPane: { panel: RefObject<PanelImperativeHandle | null> };
  charts: NoProps;
  rideFigures: NoProps;
  review: NoProps;
  articles: NoProps;
  structure: NoProps;
  utilisationLegend: NoProps;
  recording: NoProps;
  recordingCharts: NoProps;
}

/** What lies over the 3D view, from the back to the front, with the props of each layer. */
export interface ViewportLayerProps {
  /** In the editor. */
  grid: NoProps;
  /** In the mode of that name. */
  ride: { view: RideView };
  explore: { view: RideView };
  /** In the editor, unless a tool is held. */
  markers: { view: RideView };
  /** The same, but only in Build, and not while a fix is offered. */
  handles: NoProps;
  /** In the editor. */
  toolbars: { view: RideView | null };
  /** In Build, unless a tool is held or a fix is offered. */
  advice: { view: RideView | null };
  /** Always. */
  cards: { view: RideView | null };
}

export type Components<Props> = { [Name in keyof Props]?: ComponentType<Props[Name]> };

export interface UndoStep {
  label: string;
  take(): void;
}

/** While it is held, it takes the pointer over the 3D view in place of picking track. */
export interface PointerTool {
  /** Null while it is not held. */
  keyMode(): KeyMode | null;
  hover(event: MouseEvent): void;
  leave(): void;
  /** Called before the camera gets the press. Stopping its propagation keeps the camera still. */
  press(event: PointerEvent): void;
  /** For what it has half drawn, which is undone before anything in the design is. */
  stepToUndo(): UndoStep | null;
  stepToRedo(): UndoStep | null;
  Overlay: ComponentType;
}

/** A button on the card of each finding that it applies to. */
interface FindingAction {
  label: string;
  appliesTo(finding: ListedFinding): boolean;
  run(finding: ListedFinding): unknown;
}

/** What the pointer does in some modes, for the shortcut sheet. */
interface PointerHelp {
  title: string;
  modes: KeyModes;
  rows: [label: string, keys: string][];
}

export interface Feature {
  /** By the title of their group in the command palette and the shortcut sheet, and then by id. */
  commands?: Record<string, Record<string, Command>>;
  /** What its commands depend on, besides the stores that `watchCommands` always watches. */
  watches?: Watchable[];
  menus?: Partial<Record<MenuPlace, MenuEntry[]>>;
  /** Keys that are no command, by the title of their group. */
  keys?: Record<string, Binding[]>;
  pointerHelp?: PointerHelp[];
  /** Only the command palette lists these. Each opens a setting. */
  settings?: Command[];

  panels?: Components<PanelProps>;
  /** By the `kind` that `showDialog` is given. */
  dialogs?: Record<string, ComponentType<OpenDialog>>;
  /** It lies over the whole window. The name is for the message that says it has failed. */
  windowOverlays?: Record<string, ComponentType>;
  /** Drawn inside the 3D scene, whenever there is track. */
  sceneLayer?: ComponentType<SceneLayerProps>;
  viewportLayers?: Components<ViewportLayerProps>;
  pointerTool?: PointerTool;
  /** While handles are shown, it gets a press on the 3D view before the camera, and may stop its propagation. */
  pressOnStage?(event: PointerEvent): void;
  findingActions?: FindingAction[];
  /** Buttons on the card of each pump and dead stretch. */
  adviceActions?: { label: string; run(advice: TrackAdvice): unknown }[];
  fileOpeners?: Partial<FileOpeners>;

  /** Runs once, before the first design is opened. */
  start?(): void;
  /** After a reload, brings back what the page before had open. Returns whether there was anything. */
  resume?(): Promise<boolean>;
  onHostEvent?(event: HostEvent): void;
}
