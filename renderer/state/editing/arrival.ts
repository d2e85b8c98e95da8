// The speed at which the train arrives at an element, and edits that shape the element for it.
import type { RideView } from '../../../shared/analysis';
import type { TrainPath } from '../../../shared/build';
import type { Design } from '../../../shared/design';
import { changeSection, isShapedByForce, type Section, sectionsOf } from '../../../shared/design';
import { shapedFor } from '../../../shared/sections';
import { arrivalSpeedIn } from '../../../shared/tools';
import type { Change } from '../document/documentStore';

/** A smaller difference than both of these changes a pull by about a tenth of a g at most. */
const SAME_SPEED = { mps: 0.5, share: 0.02 };

export const pathOf = (view: RideView): TrainPath => ({
  track: view,
  train: view.train,
  run: { frontM: view.frontM, speedMps: view.channels.speed, outcome: view.summary.outcome },
});

/** Null if the train does not get there. */
export function arrivalSpeedOf({ tracks: [design] }: Design, view: RideView | null, id: string): number | null {
  const index = design.sections.findIndex((section) => section.id === id);
  if (index === 0) return design.start.speedMps;
  const placed = view?.sections.find((section) => section.id === id);
  if (!view || !placed || index < 0) return null;
  return arrivalSpeedIn(pathOf(view), design.sections.slice(0, index), placed.startM);
}

export function isShapedForOtherSpeed(section: Section, arrivalMps: number): boolean {
  if (!isShapedByForce(section) || !('speedMps' in section)) return false;
  return Math.abs(section.speedMps - arrivalMps) > Math.max(SAME_SPEED.mps, SAME_SPEED.share * arrivalMps);
}

/** It leaves alone a section that is not shaped by force, or that the train does not get to. */
export function shapingFor(id: string, speedMps: number | null): Change {
  return (design) => {
    const section = sectionsOf(design).find((each) => each.id === id);
    if (speedMps === null || !section || !isShapedByForce(section)) return design;
    return changeSection(design, id, shapedFor({ train: design.tracks[0].train, speedMps }));
  };
}
