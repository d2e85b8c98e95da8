// An arm to one side, on a mast that suits its height.
import { addAFrame } from './aFrame';
import { addColumn } from './column';
import type { Draft } from './Draft';
import { type Route, withSpare } from './route';
import { addTower } from './tower';

const MAST_M = { post: 8, aFrame: 40 };

export function addGallows(draft: Draft, route: Route): void {
  const { heightM, lie } = draft.stance;
  const addMast = heightM < MAST_M.post ? addColumn : heightM < MAST_M.aFrame ? addAFrame : addTower;
  // Track that could stand on the mast gets an arm all the same.
  const spareM = route.spareM || (lie === 'hanging' ? 0 : draft.site.riderReachM + 0.8);
  addMast(draft, withSpare(route, spareM));
}
