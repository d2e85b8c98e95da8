// An arm to one side, on a mast that suits its height.
import { addAFrame } from './aFrame';
import { addColumn } from './column';
import type { Draft } from './Draft';
import { type Route, withSpare } from './route';
import { addTower } from './tower';

/** The tallest of each. Steeply pitched track pushes out of an A-frame's plane, so it gets a third leg sooner. */
const MAST_M = { post: 8, aFrame: 32, pitchedAFrame: 20 };
const PITCHED_SINE = 0.75;

export function addGallows(draft: Draft, route: Route): void {
  const { heightM, lie, forward } = draft.stance;
  const planeM = Math.abs(forward.y) > PITCHED_SINE ? MAST_M.pitchedAFrame : MAST_M.aFrame;
  const addMast = heightM < MAST_M.post ? addColumn : heightM < planeM ? addAFrame : addTower;
  // Track that could stand on the mast gets an arm all the same.
  const spareM = route.spareM || (lie === 'hanging' ? 0 : draft.site.riderReachM + 0.8);
  addMast(draft, withSpare(route, spareM));
}
