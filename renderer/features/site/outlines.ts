// The lines on the ground that are drawn corner by corner: the plot's boundary, keep-out areas and paths.
import { Vector3 } from 'three';
import { distanceOutside, MAX_KEEP_OUT_CORNERS, MAX_PLOT_CORNERS } from '../../../shared/core';
import { changeKeepOut, changeSettings, type Design, keepOutsOf, withKeepOuts } from '../../../shared/design';
import type { Corner, KeepOut } from '../../../shared/site';
import { distanceFromKeepOut, FEWEST_CORNERS, groundOf, PATH_FIELDS } from '../../../shared/site';
import { currentDesign, edit } from '../../state/document/documentStore';
import { type SiteTool, type SiteToolState, useSiteTool } from './siteTools';

export const KEEP_OUT_NOUNS: Record<KeepOut['kind'], string> = { area: 'Keep-out Area', path: 'Path' };

/** One that is in the design. */
export interface Outline {
  /** As undo steps name it. */
  noun: string;
  corners: Corner[];
  isClosed: boolean;
  fewest: number;
  most: number;
  covers(place: Vector3): boolean;
  reshaped(design: Design, corners: Corner[]): Design;
}

/** One that is being drawn. */
export interface Drawing extends Pick<Outline, 'fewest' | 'most'> {
  keep(corners: Corner[]): void;
}

export const onGround = ([xM, zM]: Corner): Vector3 =>
  new Vector3(xM, groundOf(currentDesign().site.terrain).heightAt(xM, zM), zM);

export const withBoundary = (design: Design, boundaryM: Corner[] | null): Design =>
  changeSettings(design, 'plot', { boundaryM });

export const removeBoundary = (): void => edit('Remove Boundary', (design) => withBoundary(design, null));

/** Clamped, since undo and removal can leave the chosen index past the end. -1 if there is none. */
export const chosenKeepOutIn = (design: Design, index = useSiteTool.getState().keepOutIndex): number =>
  Math.min(index, keepOutsOf(design).length - 1);

export function removeKeepOut(index: number): void {
  const keepOuts = keepOutsOf(currentDesign());
  edit(`Remove ${KEEP_OUT_NOUNS[keepOuts[index].kind]}`, (design) =>
    withKeepOuts(design, keepOuts.toSpliced(index, 1)),
  );
}

/** It is then chosen, and can be reshaped at once. */
function addKeepOut(kind: KeepOut['kind'], cornersM: Corner[]): void {
  const keepOuts = keepOutsOf(currentDesign());
  const nameOf = (serial: number): string => `${kind === 'area' ? 'Area' : 'Path'} ${serial}`;
  let serial = 1;
  while (keepOuts.some(({ name }) => name === nameOf(serial))) serial++;
  const common = { name: nameOf(serial), cornersM };
  const added: KeepOut =
    kind === 'area' ? { kind, ...common } : { kind, ...common, widthM: PATH_FIELDS.widthM.initial };
  edit(`Draw ${KEEP_OUT_NOUNS[kind]}`, (design) => withKeepOuts(design, [...keepOuts, added]));
  useSiteTool.setState({ tool: 'moveKeepOut', keepOutIndex: keepOuts.length });
}

const BOUNDARY_CORNERS = { fewest: FEWEST_CORNERS.area, most: MAX_PLOT_CORNERS };
const cornerLimitsOf = (kind: KeepOut['kind']): typeof BOUNDARY_CORNERS => ({
  fewest: FEWEST_CORNERS[kind],
  most: MAX_KEEP_OUT_CORNERS,
});

/** Null if the tool draws nothing. */
export function drawingWith(tool: SiteTool | null, design: Design): Drawing | null {
  if (tool === 'area' || tool === 'path')
    return { ...cornerLimitsOf(tool), keep: (corners) => addKeepOut(tool, corners) };
  if (tool !== 'boundary' || design.site.plot.boundaryM) return null;
  return { ...BOUNDARY_CORNERS, keep: (corners) => edit('Draw Boundary', (present) => withBoundary(present, corners)) };
}

export const keepOutOutlinesOf = (design: Design): Outline[] =>
  keepOutsOf(design).map((keepOut, index) => ({
    ...cornerLimitsOf(keepOut.kind),
    noun: KEEP_OUT_NOUNS[keepOut.kind],
    corners: keepOut.cornersM,
    isClosed: keepOut.kind === 'area',
    covers: ({ x, z }) => distanceFromKeepOut(keepOut, x, z) <= 0,
    reshaped: (present, cornersM) => changeKeepOut(present, index, { cornersM }),
  }));

/** The one whose corners the tool shows; null if it shows none. */
export function heldOutlineIn(design: Design, { tool, keepOutIndex }: SiteToolState): Outline | null {
  if (tool === 'moveKeepOut') return keepOutOutlinesOf(design)[chosenKeepOutIn(design, keepOutIndex)] ?? null;
  const corners = design.site.plot.boundaryM;
  if (tool !== 'boundary' || !corners) return null;
  const covers = ({ x, z }: Vector3): boolean => distanceOutside(corners, x, z) === 0;
  return { ...BOUNDARY_CORNERS, noun: 'Plot', corners, isClosed: true, covers, reshaped: withBoundary };
}

/** From its first corner to its last, and back to the first if it is closed. */
export const lineOf = ({ corners, isClosed }: Outline): Corner[] => (isClosed ? [...corners, corners[0]] : corners);

/** The middle of the side that leaves each corner. */
export const middlesOf = (outline: Outline): Corner[] =>
  lineOf(outline)
    .slice(1)
    .map(([xM, zM], index) => [(xM + outline.corners[index][0]) / 2, (zM + outline.corners[index][1]) / 2]);
