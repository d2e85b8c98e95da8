// Closes seeded open layouts, and tells how each one fared.

import { validateDesign } from '../../shared/design/document/schema';
import { sectionsOf } from '../../shared/design/edits/edits';
import { closeCircuit } from '../../shared/tools/circuit/closeCircuit';
import { ride } from './designs';
import { forceStepAt, joinsOf } from './joins';
import { between, maxOf, minOf, peakOf } from './measure';
import { layoutRecipes, openLayout } from './openLayouts';

function isRideableBeyond(report, fromM) {
  const onReturn = (column) => between(report, column, fromM);
  const vertical = onReturn(report.forces.vertical);
  return (
    report.run.outcome === 'completed' &&
    minOf(onReturn(report.trace.yM)) > 0 &&
    minOf(vertical) >= -1 &&
    maxOf(vertical) <= 4.5 &&
    peakOf(onReturn(report.forces.lateral)) <= 1.5
  );
}

function surveyed(recipe) {
  const { design, end } = openLayout(recipe);
  const { design: closed, advice } = closeCircuit(design);
  const report = ride(validateDesign(closed), { endsAtRollback: true });
  const newJoinsM = joinsOf(report.track).slice(sectionsOf(design).length - 1);
  return {
    recipe,
    advice,
    hasEnergy: end.hasEnergy,
    isClosed: report.track.bones.isClosed,
    isRideable: isRideableBeyond(report, end.lengthM),
    stepG: maxOf(newJoinsM.map((joinM) => forceStepAt(report.track, joinM, report.train.heartlineM))),
  };
}

export const surveyClosures = (count, seed) => layoutRecipes(count, seed).map(surveyed);
