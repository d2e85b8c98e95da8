// Placing glTF models on the site.

import { clamp, MAX_NAME_LENGTH, phraseOf, roundTo } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { addScenery, changeScenery, removeScenery, sceneryOf } from '../../../shared/design';
import type { FileRef } from '../../../shared/host';
import { groundOf, modelOf, SCENERY_FIELDS, type SceneryModel, type SceneryObject } from '../../../shared/site';
import { closeDialog } from '../../kit/dialogs';
import { dismissNotices, notify, whileBusy } from '../../kit/notices';
import { currentDesign, edit, useDocument } from '../../state/document/documentStore';
import { askHostOrNotify } from '../../state/host';
import { requestImport } from '../../state/importProgress';
import { useInspector } from '../../state/panes/inspectorStore';
import { useScene } from '../../view/sceneStore';
import { placeInView } from './aiming';
import { toggleTool, useSiteTool } from './siteTools';

const FAILED = 'Could not add the model';
/** A model outside these sizes was hardly made in metres, and is scaled by tens until it is within them. */
const LIKELY_SIZE_M = { min: 0.2, max: 1000 };

type Model = Omit<SceneryModel, 'id'>;

function withinRanges(values: Partial<Record<keyof typeof SCENERY_FIELDS, number>>): Partial<SceneryObject> {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const { min, max } = SCENERY_FIELDS[key as keyof typeof SCENERY_FIELDS];
      return [key, roundTo(clamp(value, min, max), 3)];
    }),
  );
}

export const moveScenery = (design: Design, index: number, values: Parameters<typeof withinRanges>[0]): Design =>
  changeScenery(design, index, withinRanges(values));

function likelyScalePercent({ sizeM }: Model): number {
  const longestM = Math.max(...sizeM, 1e-6);
  const tens = clamp(
    0,
    Math.ceil(Math.log10(LIKELY_SIZE_M.min / longestM)),
    Math.floor(Math.log10(LIKELY_SIZE_M.max / longestM)),
  );
  return 100 * 10 ** tens;
}

/** Returns whether the design had room. */
function add(label: string, model: Model, placed: Partial<SceneryObject>): boolean {
  try {
    edit(label, (design) => addScenery(design, model, placed));
  } catch (error) {
    notify({ tone: 'error', title: FAILED, lines: [phraseOf(error)] });
    return false;
  }
  useSiteTool.setState({ sceneryIndex: sceneryOf(currentDesign()).objects.length - 1 });
  return true;
}

/** With no file, the user picks one. */
export async function placeModel(given: FileRef | null = null): Promise<void> {
  const { serial } = useDocument.getState();
  const file = given ?? (await askHostOrNotify('identifyFile', { token: null, wanted: 'model' }, FAILED))?.file;
  if (!file) return;
  const result = await whileBusy(
    'Reading the model…',
    requestImport('importModel', { token: file.token }, `Adding ${file.name}`),
  );
  if (!result || useDocument.getState().serial !== serial) return;
  dismissNotices(({ title }) => title === FAILED);
  if (!result.ok) return notify({ tone: 'error', title: FAILED, lines: [result.message] });

  const { model, omissions } = result.value;
  const name = file.name.replace(/\.[^.]*$/, '').slice(0, MAX_NAME_LENGTH);
  const placed = withinRanges({ ...placeInView(currentDesign()), scalePercent: likelyScalePercent(model) });
  if (!add('Add Scenery', model, { name, ...placed })) return;
  closeDialog();
  useInspector.setState({ tab: 'site' });
  if (useScene.getState().getRoot && useSiteTool.getState().tool !== 'moveScenery') toggleTool('moveScenery');
  const lines = omissions;
  if (lines.length > 0) notify({ tone: 'info', title: `Added ${file.name}. Not carried over:`, lines });
}

function objectAt(index: number): { object: SceneryObject; model: SceneryModel } | null {
  const scenery = sceneryOf(currentDesign());
  const object = scenery.objects.at(index);
  const model = object && modelOf(scenery, object);
  return model ? { object, model } : null;
}

/** The copy stands to the east of it. */
export function duplicateObject(index: number): void {
  const found = objectAt(index);
  if (!found) return;
  const { object, model } = found;
  const stepM = (1.2 * Math.max(model.sizeM[0], model.sizeM[2]) * object.scalePercent) / 100;
  add('Duplicate Scenery', model, { ...object, ...withinRanges({ xM: object.xM + stepM }) });
}

/** For scenery that was modelled round an export of the track. */
export function placeAsInFile(index: number): void {
  const found = objectAt(index);
  if (!found) return;
  const [xM, yM, zM] = found.model.footM;
  const elevationM = yM - groundOf(currentDesign().site.terrain).heightAt(xM, zM);
  edit('Place Scenery', (design) =>
    moveScenery(design, index, { xM, zM, elevationM, headingDeg: 0, scalePercent: 100 }),
  );
}

export const removeObject = (index: number): void => edit('Remove Scenery', (design) => removeScenery(design, index));
