// The jobs of the palette and the editing aids.

import { BuildCache } from '../../build';
import type { Phrase } from '../../core';
import type { Design, Section } from '../../design';
import { sectionsOf, validateDesign, withoutLostSupports } from '../../design';
import type { Bones } from '../../geometry';
import type { MovedEnd, Picture, PieceName } from '../../tools';
import {
  addBlankCoaster,
  addPiece,
  addRearSpike,
  addSwitchAfter,
  autoBankSections,
  closeCircuit,
  duplicateCoaster,
  fitLake,
  ghostOf,
  insertCoasters,
  mirrorInPlace,
  moveEnd,
  newFaultIn,
  palettePictures,
  picturesOf,
  pinSections,
  rebankAll,
  rejoinBranch,
  replaceByConnector,
  replaceWithPiece,
  reshapeForTrain,
  shapedByAngles,
  shapedByForce,
  shapedWhereReached,
  slackenSections,
  speedFollowerOf,
  splitSection,
  toForceCurves,
  toSpline,
} from '../../tools';
import type { Work } from '../jobs/table';
import type { Operation } from '../protocol/operations';

export interface Assisted {
  design: Design;
  /** The sections that were made or changed. */
  ids: string[];
  advice: Phrase | null;
}

type Arrangement = Extract<Operation, { type: `${string}Coaster${string}` }>;

const isArrangement = (operation: Operation): operation is Arrangement => operation.type.includes('Coaster');

/** These add or move whole coasters, and change the shape of none. */
function arranged(design: Design, operation: Arrangement): Design {
  switch (operation.type) {
    case 'addCoaster':
      return addBlankCoaster(design);
    case 'duplicateCoaster':
      return duplicateCoaster(design, operation.isMirrored);
    case 'mirrorCoaster':
      return mirrorInPlace(design);
    case 'insertCoasters':
      return insertCoasters(design, validateDesign(operation.other));
  }
}

function perform(
  design: Design,
  operation: Exclude<Operation, Arrangement>,
): { design: Design; advice?: Phrase | null } {
  const reviewed = (changed: Design): Omit<Assisted, 'ids'> => ({
    design: changed,
    advice: newFaultIn(changed, design),
  });
  switch (operation.type) {
    case 'addPiece':
      return { design: addPiece(design, operation) };
    case 'replace':
      return reviewed(
        speedFollowerOf(design)(replaceWithPiece(design, operation.ids, operation.piece, operation.pullG)),
      );
    case 'closeCircuit':
      return closeCircuit(design);
    case 'addRearSpike':
      return { design: addRearSpike(design) };
    case 'addSwitch':
      return { design: addSwitchAfter(design, operation.id, operation.side) };
    case 'rejoin':
      return rejoinBranch(design, operation.id, operation.afterId);
    case 'autoBank':
      return { design: autoBankSections(design, operation.ids, operation.lateralG) };
    case 'rebank':
      return { design: rebankAll(design) };
    case 'toSpline':
      return { design: toSpline(design, operation.ids, operation.isSmoothed) };
    case 'toForceCurves':
      return { design: toForceCurves(design, operation.ids) };
    case 'shapeBy':
      return reviewed((operation.way === 'force' ? shapedByForce : shapedByAngles)(design, operation.ids));
    case 'shapeForArrival':
      return reviewed(shapedWhereReached(design, operation.ids));
    case 'split':
      return { design: splitSection(design, operation.ids[0], operation.intoM) };
    case 'pin':
      return { design: pinSections(design, operation.ids) };
    case 'slack':
      return { design: slackenSections(design, operation.ids) };
    case 'toConnector':
      return { design: replaceByConnector(design, operation.ids) };
    case 'reshapeForTrain':
      return reviewed(rebankAll(reshapeForTrain(design)));
    case 'fitLake':
      return { design: fitLake(design, operation.ids[0]) };
  }
}

/** Edits share the sections that they leave alone, so identity tells what changed. */
function sectionsChanged(design: Design, before: Design): Section[] {
  const untouched = new Set(sectionsOf(before));
  return sectionsOf(design).filter((section) => !untouched.has(section));
}

const lastMoved = new BuildCache();

export const ASSIST_WORK = {
  assist(request): Assisted {
    const before = validateDesign(request.design);
    if (isArrangement(request.operation))
      return { design: validateDesign(arranged(before, request.operation)), ids: [], advice: null };
    const { design, advice = null } = perform(before, request.operation);
    const ids = sectionsChanged(design, before).map(({ id }) => id);
    return { design: validateDesign(withoutLostSupports(speedFollowerOf(before)(design))), ids, advice };
  },

  /** Of the design, only the sections that changed come back. */
  moveEnd({ design: unchecked, ...move }): Omit<MovedEnd, 'design'> & { sections: Section[] } {
    const before = validateDesign(unchecked);
    const { design, ...reach } = moveEnd(before, move, lastMoved);
    return { ...reach, sections: sectionsChanged(design, before) };
  },

  ghost: ({ design, ...placement }): Bones | null => ghostOf(validateDesign(design), placement),

  pictures: (names): Partial<Record<PieceName, Picture>> => (names ? picturesOf(names) : palettePictures()),
} satisfies Partial<Work>;
