// What a support runs into. It is quick enough for each move of a drag.
import { Vector3 } from 'three';
import { evenSteps } from '../../../core';
import type { Rod } from '../../../geometry';
import { rodOfFooter } from '../obstructions';
import type { Refusal } from '../refusal';
import type { SupportSite } from '../SupportSite';
import type { Beam, Support } from '../support';
import { obstructionAround } from './room';

export type SupportClash = { cause: Refusal | { kind: 'ground' | 'ownSupport' } } & (
  | { beam: number }
  | { node: number }
);

const GROUND_STEP_M = 2;
/** A leg may meet a slope a little before its footer. */
const BURIED_M = 0.5;

function isBuried({ plan: { ground } }: SupportSite, { from, to }: Beam): boolean {
  const steps = ground.isFlat ? 1 : Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / GROUND_STEP_M);
  const point = new Vector3();
  return evenSteps(1, Math.max(1, steps)).some(
    (share) => ground.clearanceOf(point.lerpVectors(from, to, share)) < -BURIED_M,
  );
}

/** A footer is known by its index among the nodes. Footers come first. `supports` are all of its coaster's. */
export function clashesOf(site: SupportSite, support: Support, supports: readonly Support[]): SupportClash[] {
  const isCutBy = support.isPlaced ? obstructionAround(site.plan.bones, support, supports) : null;
  const crowding = (rod: Rod): SupportClash['cause'] | null => (isCutBy?.(rod) ? { kind: 'ownSupport' } : null);
  const footers = support.nodes.flatMap((each, node) => {
    const cause = each.kind === 'footer' && (site.refusalOfFooter(each, support) ?? crowding(rodOfFooter(each)));
    return cause ? { node, cause } : [];
  });
  const beams = support.beams.flatMap((each, beam) => {
    const cause =
      site.refusalOfBeam(support, each) ??
      (each.role === 'leg' ? crowding(each) : null) ??
      (isBuried(site, each) && ({ kind: 'ground' } as const));
    return cause ? { beam, cause } : [];
  });
  return [...footers, ...beams];
}
