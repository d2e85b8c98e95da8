// Changes to the site that are more than setting a field.

import { Vector3 } from 'three';
import {
  clamp,
  initialValues,
  MAX_NAME_LENGTH,
  MAX_PLAN_BYTES,
  phraseOf,
  roundTo,
  roundUp,
} from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { changePlan, changeSite, changeTerrain } from '../../../shared/design';
import { HEIGHTMAP_FIELDS, type Heightmap, PLAN_FIELDS, type Placement, reliefOf } from '../../../shared/site';
import { digOut } from '../../../shared/tools';
import { dismissNotices, notify, whileBusy } from '../../kit/notices';
import { type Change, edit, useDocument } from '../../state/document/documentStore';
import { useInspector } from '../../state/panes/inspectorStore';
import { boundsOf } from '../../view/viewport/bounds';
import { allViews } from './allViews';
import { askForPicture, readHeightmap, readPicture } from './pictureFiles';
import { useSiteTool } from './siteTools';

/** A new picture is this much wider than the coaster. */
const PICTURE_SPREAD = 1.5;
const MIN_PICTURE_WIDTH_M = 300;

/** The title of the last notice that a picture could not be used. */
let lastFailure: string | null = null;

function dugOut(design: Design): Design {
  const { terrain } = design.site;
  let { patches } = terrain;
  for (const view of allViews()) patches = digOut({ ...terrain, patches }, view, view.train);
  const isSame = patches.length === terrain.patches.length && patches.every((patch) => terrain.patches.includes(patch));
  return isSame ? design : changeTerrain(design, { patches });
}

export function digOutTrack(): void {
  const before = useDocument.getState().history.present;
  try {
    edit('Dig Out Track', dugOut);
  } catch (error) {
    notify({ tone: 'error', title: 'Could not dig out the track', lines: [phraseOf(error)] });
    return;
  }
  if (useDocument.getState().history.present === before)
    notify({ tone: 'success', title: 'The track is already clear of the ground' });
}

export const clearSculpting = (): void => edit('Clear Sculpting', (design) => changeTerrain(design, { patches: [] }));

export const removeHeightmap = (): void =>
  edit('Remove Heightmap', (design) => changeTerrain(design, { heightmap: null }));

export const removePlan = (): void => edit('Remove Site Plan', (design) => changeSite(design, { plan: null }));

function placementOverTrack(): Partial<Placement> {
  const tracks = allViews().map(({ bones }) => bones);
  if (tracks.length === 0) return {};
  const bounds = boundsOf(...tracks);
  const [middle, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const widthM = clamp(
    roundUp(PICTURE_SPREAD * Math.max(size.x, size.z), 50),
    MIN_PICTURE_WIDTH_M,
    PLAN_FIELDS.widthM.max,
  );
  return { xM: roundTo(middle.x, 0), zM: roundTo(middle.z, 0), widthM };
}

export async function addPicture(
  label: string,
  read: (file: File, name: string) => Promise<Change>,
  onAdded?: () => void,
): Promise<void> {
  const { serial } = useDocument.getState();
  const file = await askForPicture();
  if (!file) return;
  dismissNotices(({ title }) => title === lastFailure);
  try {
    const change = await whileBusy('Reading the picture…', read(file, file.name.slice(0, MAX_NAME_LENGTH)));
    if (useDocument.getState().serial !== serial) return;
    edit(label, change);
    useInspector.setState({ tab: 'site' });
    onAdded?.();
  } catch (error) {
    lastFailure = `Could not use ${file.name}`;
    notify({ tone: 'error', title: lastFailure, lines: [phraseOf(error)] });
  }
}

/** Lowered so that it leaves the ground under the start of the track where it is. */
function levelWithStart(heightmap: Heightmap, { tracks: [{ start }] }: Design): Heightmap {
  const sinkM = Math.round(reliefOf(heightmap)(start.xM, start.zM));
  return { ...heightmap, lowM: heightmap.lowM - sinkM, highM: heightmap.highM - sinkM };
}

/** A picture that replaces another keeps its place and scale. */
export const addHeightmap = (): Promise<void> =>
  addPicture('Add Heightmap', async (file, name) => {
    const picture = { name, ...(await readHeightmap(file)) };
    return (design) => {
      const old = design.site.terrain.heightmap;
      const fresh = { ...initialValues(HEIGHTMAP_FIELDS), ...placementOverTrack(), ...picture };
      return changeTerrain(design, { heightmap: old ? { ...old, ...picture } : levelWithStart(fresh, design) });
    };
  });

export const addPlan = (): Promise<void> =>
  addPicture('Add Site Plan', async (file, name) => {
    const picture = { name, ...(await readPicture(file, MAX_PLAN_BYTES)) };
    return (design) => {
      const placed = design.site.plan ?? placementOverTrack();
      return changeSite(design, { plan: { ...initialValues(PLAN_FIELDS), ...placed, ...picture } });
    };
  });

export const planDistanceM = ([from, to]: [Vector3, Vector3]): number => Math.hypot(to.x - from.x, to.z - from.z);

/** Scales the plan about the ruler's first end, so that what the ruler spans has the given length. */
export function scalePlanTo(lengthM: number): void {
  const { ruler } = useSiteTool.getState();
  const { plan } = useDocument.getState().history.present.site;
  if (!ruler || !plan || planDistanceM(ruler) === 0) return;
  const { min, max } = PLAN_FIELDS.widthM;
  const widthM = roundTo(clamp((plan.widthM * lengthM) / planDistanceM(ruler), min, max), 2);
  const [from, to] = ruler;
  const scaled = (point: Vector3): Vector3 => new Vector3().lerpVectors(from, point, widthM / plan.widthM);
  const middle = scaled(new Vector3(plan.xM, 0, plan.zM));
  edit('Scale Site Plan', (design) =>
    changePlan(design, { widthM, xM: roundTo(middle.x, 2), zM: roundTo(middle.z, 2) }),
  );
  useSiteTool.setState({ ruler: [from, scaled(to)] });
}
