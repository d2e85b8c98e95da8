// The two ways in which a change to a support reaches the design: at once, or as the draft of a drag.
import { create } from 'zustand';
import { InputError, type Phrase } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { type Support, siteOf } from '../../../shared/structure';
import { placeSupport, type SupportScene } from '../../../shared/tools';
import { notify } from '../../kit/notices';
import { beginGesture, chosenCoaster, refuseIfLocked, tryEdit, useDocument } from '../../state/document/documentStore';
import { selectedSupport, useSelectedSupport, useSupportSelection } from '../../state/editing/supportSelection';
import { type LaidSupports, laidSupports } from '../../state/results/laidSupports';
import { useRide } from '../../state/results/rideStore';
import type { ShownSnap } from './aiming';
import type { Reshape } from './places';

interface DraftState {
  /** The support as a drag or a tool has it. */
  draft: Support | null;
  snap: ShownSnap | null;
  /** Why the pointer's place gives no draft. */
  refusal: Phrase | null;
}

export const NO_DRAFT: DraftState = { draft: null, snap: null, refusal: null };

export const useSupportDraft = create<DraftState>(() => NO_DRAFT);

export function useShownSupport(): Support | undefined {
  const [draft, selected] = [useSupportDraft((state) => state.draft), useSelectedSupport()];
  return draft && draft.id === selected?.id ? draft : selected;
}

const scenes = new WeakMap<LaidSupports, SupportScene>();

export function sceneOf(laid: LaidSupports): SupportScene {
  const scene = scenes.get(laid) ?? { site: siteOf(laid.coasters, 0, laid.land), supports: laid.supports[0] };
  scenes.set(laid, scene);
  return scene;
}

/** Null until the view has the chosen coaster's latest track: places on any other would be saved wrongly. */
export function currentScene(): SupportScene | null {
  const [laid, { id, sections, supports }] = [laidSupports(), chosenCoaster()];
  const isBuilt = useRide.getState().shownDesign?.tracks[0].sections === sections;
  return isBuilt && laid?.coasters[0].id === id && laid.coasters[0].overrides === supports ? sceneOf(laid) : null;
}

/** The same for an edit, which says why it cannot be made. */
function sceneToEdit(): SupportScene | null {
  if (refuseIfLocked()) return null;
  const scene = currentScene();
  if (!scene) notify({ tone: 'brief', title: 'The track is still being built', lines: ['Nothing was changed.'] });
  return scene;
}

/** Returns the reason if the work is refused. */
export function refusalOf(work: () => unknown): Phrase | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.phrase;
    throw error;
  }
}

function tellOf(refusal: Phrase | null): void {
  if (refusal) notify({ tone: 'warning', title: 'The supports are unchanged', lines: [refusal] });
}

/** One undo step. Returns whether it was made. */
export function editSupports(
  label: string,
  change: (design: Design, scene: SupportScene) => Design,
  foldKey?: string,
): boolean {
  const scene = sceneToEdit();
  if (!scene) return false;
  const refusal = refusalOf(() => tryEdit(label, (design) => change(design, scene), foldKey));
  tellOf(refusal);
  return refusal === null;
}

export function reshapeSelected(label: string, reshape: Reshape, foldKey?: string): boolean {
  const support = selectedSupport();
  if (!support) return false;
  return editSupports(label, (design, scene) => placeSupport(design, scene, reshape(scene, support)), foldKey);
}

export interface SupportDrag {
  scene: SupportScene;
  /** As it was when the drag began. */
  support: Support;
  update(reshape: Reshape, snap?: ShownSnap): void;
  finish(): void;
}

/**
 * A drag of the selected support. The design takes the draft only at the end, so nothing is laid or ridden on the way,
 * but it is a gesture from the start, so that Escape and Undo cancel it.
 */
export function beginSupportDrag(label: string): SupportDrag | null {
  const support = selectedSupport();
  const scene = support && sceneToEdit();
  if (!support || !scene) return null;
  const gesture = beginGesture(label);
  gesture.update((design) => design);
  useSupportSelection.setState({ isLifted: true });
  useSupportDraft.setState({ draft: support });
  let isOver = false;
  const stopWatching = useDocument.subscribe(({ preview }) => {
    if (preview) return;
    isOver = true;
    stopWatching();
    useSupportSelection.setState({ isLifted: false });
    useSupportDraft.setState(NO_DRAFT);
  });
  return {
    scene,
    support,
    update(reshape, snap) {
      if (isOver) return;
      const refusal = refusalOf(() => useSupportDraft.setState({ draft: reshape(scene, support), snap: snap ?? null }));
      useSupportDraft.setState({ refusal });
    },
    finish() {
      const draft = useSupportDraft.getState().draft ?? support;
      tellOf(refusalOf(() => gesture.update((design) => placeSupport(design, scene, draft))));
      gesture.finish();
    },
  };
}
