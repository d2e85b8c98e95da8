// In a drag, track is built on a worker of its own and shown at once. Its ride, supports and scenery follow.
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import type { Design } from '../../../shared/design';
import { boneCount } from '../../../shared/geometry';
import type { Draft } from '../../../shared/host';
import { newestWins } from '../../kit/newestWins';
import { designOf, isOtherCoaster, isReshaping, useDocument } from '../document/documentStore';
import { draftRequestOf } from '../document/finishEdit';
import { host } from '../host';
import { sectionViewOf, useRide } from './rideStore';

/** The newest track of a drag, with the latest ride. Null once the drag pauses and its full ride has arrived. */
export const useDraft = create<{ draft: RideView | null }>(() => ({ draft: null }));

export const useIsDraft = (): boolean => useDraft((state) => state.draft !== null);

export function drawnView(): RideView | null {
  const { view } = useRide.getState();
  return view && (useDraft.getState().draft ?? view);
}

/** The track as it is drawn. For anything about the ride, use `useView`. */
export function useDrawnView(): RideView | null {
  const draft = useDraft((state) => state.draft);
  // While there is a draft, a new ride is no reason to render.
  return useRide((state) => state.view && (draft ?? state.view));
}

/** Counts the times that drafting has ended, so that a late reply is not shown. */
let epoch = 0;

function endDrafting(): void {
  epoch++;
  if (useDraft.getState().draft) useDraft.setState({ draft: null });
}

function withRide({ bones, zones, sections, network }: Draft, view: RideView): RideView {
  const ridden = sections.map((section) => ({ entry: null, ...sectionViewOf(view, section.id), ...section }));
  // The last ride is stretched over the new track, for the heat map.
  const oldBonesPerNew = view.bones.lengthM / view.bones.spacingM / (bones.lengthM / bones.spacingM);
  const stepAtBone = new Int32Array(boneCount(bones)).map(
    (_, bone) => view.stepAtBone[Math.round(bone * oldBonesPerNew)] ?? -1,
  );
  return { ...view, bones, zones, network, sections: ridden, stepAtBone };
}

const build = newestWins(async ({ design, startEpoch }: { design: Design; startEpoch: number }) => {
  const result = await host().request('draft', draftRequestOf(design));
  const { view } = useRide.getState();
  if (startEpoch !== epoch) return;
  // The ride's own reply tells the user what is wrong.
  if (result.ok && result.value && view) useDraft.setState({ draft: withRide(result.value, view) });
  else endDrafting();
});

function endOnceCaughtUp(): void {
  if (!useRide.getState().isComputing) endDrafting();
}

/** Must start after `startFollowingDesign`, which says whether a ride is on its way. */
export function startDrafting(): void {
  useDocument.subscribe((state, previous) => {
    if (isOtherCoaster(state, previous)) endDrafting();
    if (state.preview === previous.preview) return;
    if (isReshaping(state, previous)) {
      // Set at the first move, or a ride that arrives before its draft would be drawn in full detail.
      if (!useDraft.getState().draft) useDraft.setState({ draft: useRide.getState().view });
      build({ design: designOf(state), startEpoch: epoch });
    }
    endOnceCaughtUp();
  });
  useRide.subscribe(endOnceCaughtUp);
}
