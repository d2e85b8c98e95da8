// Adding, fitting, moving and removing lakes.

import type { PointerEvent as ReactPointerEvent } from 'react';
import { Plane, Vector3 } from 'three';
import { clamp, counted, quoted, roundTo } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { changeLake, instrumentsOf, lakesOf, withLakes, withoutBoat } from '../../../shared/design';
import { replacesRails } from '../../../shared/dynamics';
import { UP } from '../../../shared/geometry';
import type { Corner } from '../../../shared/site';
import { Basin, createLake, groundOf, LAKE_FIELDS } from '../../../shared/site';
import { followDrag } from '../../kit/input/drag';
import { notify } from '../../kit/notices';
import { beginGesture, currentDesign, edit, undo } from '../../state/document/documentStore';
import { selectedSections } from '../../state/document/selection';
import { assist } from '../../state/editing/assists';
import { placeInView, rayAt } from './aiming';
import { toggleTool, useSiteTool } from './siteTools';

/** A new lake lies this far below the land, which makes its banks level with it. */
const SUNK_M = 0.5;
const SHORE_CORNERS = 48;

/** Clamped, since undo and removal can leave the chosen index past the end. */
export const chosenLakeIn = (design: Design, index: number): number => Math.min(index, lakesOf(design).length - 1);

export function addLake(): void {
  const design = currentDesign();
  const { xM, zM } = placeInView(design);
  const lakes = lakesOf(design);
  const landM = groundOf(design.site.terrain).heightAt(xM, zM);
  const lake = createLake({ name: `Lake ${lakes.length + 1}`, xM, zM, levelM: roundTo(landM - SUNK_M, 1) });
  edit('Add Lake', (present) => withLakes(present, [...lakes, lake]));
  useSiteTool.setState({ lakeIndex: lakes.length });
  if (useSiteTool.getState().tool !== 'moveLake') toggleTool('moveLake');
}

export function removeLake(index: number): void {
  const aboard = instrumentsOf(currentDesign()).cameras.filter((each) => each.on === 'boat' && each.lake === index + 1);
  edit('Remove Lake', (design) => withoutBoat(withLakes(design, lakesOf(design).toSpliced(index, 1)), index + 1));
  if (aboard.length === 0) return;
  notify({
    tone: 'warning',
    title: `The lake’s boat took ${counted(aboard.length, 'camera')} with it`,
    lines: [`Removed ${aboard.map(({ name }) => quoted(name)).join(', ')}.`],
    action: { label: 'Undo', run: undo },
  });
}

export const selectedChannelId = (): string | undefined =>
  selectedSections().find(({ devices }) => devices.some(replacesRails))?.id;

export function fitLakeToChannel(): void {
  const id = selectedChannelId();
  if (id) void assist('Fit Lake', 'Could not fit a lake', () => ({ type: 'fitLake', ids: [id] }));
}

export function shoreOf(design: Design, index: number): Corner[] {
  const lake = lakesOf(design)[chosenLakeIn(design, index)];
  const shore = lake ? new Basin(lake).shore(SHORE_CORNERS) : [];
  return [...shore, ...shore.slice(0, 1)].map(({ x, y }) => [x, y]);
}

/** A drag moves a lake, and with Shift it stretches it. Returns whether the press was on one. */
export function pressOnLake(press: ReactPointerEvent, start: Vector3): boolean {
  const stage = press.currentTarget;
  const { basins } = groundOf(currentDesign().site.terrain);
  const index = basins.findIndex((basin) => basin.insideM(start.x, start.z) > 0);
  if (index < 0) return false;
  useSiteTool.setState({ lakeIndex: index });
  const { lake } = basins[index];
  const surface = new Plane(UP.clone(), -lake.levelM);
  const onSurface = (event: Parameters<typeof rayAt>[0]): Vector3 =>
    rayAt(event, stage).intersectPlane(surface, new Vector3()) ?? start.clone();
  const grip = onSurface(press);
  const stretched = (sizeM: number, fromM: number, toM: number): number =>
    Math.round(clamp(sizeM + 2 * (Math.abs(toM) - Math.abs(fromM)), LAKE_FIELDS.lengthM.min, LAKE_FIELDS.lengthM.max));
  const changesAt = ({ x, z }: Vector3): Partial<typeof lake> => {
    if (!press.shiftKey) return { xM: Math.round(lake.xM + x - grip.x), zM: Math.round(lake.zM + z - grip.z) };
    const [from, to] = [basins[index].offsetOf(grip.x, grip.z), basins[index].offsetOf(x, z)];
    return {
      widthM: stretched(lake.widthM, from.rightM, to.rightM),
      lengthM: stretched(lake.lengthM, from.aheadM, to.aheadM),
    };
  };
  followDrag(press, () => {
    const gesture = beginGesture(press.shiftKey ? 'Stretch Lake' : 'Move Lake');
    return {
      move: (_rightPx, _downPx, event) =>
        gesture.update((design) => changeLake(design, index, changesAt(onSurface(event)))),
      end: gesture.finish,
    };
  });
  return true;
}
