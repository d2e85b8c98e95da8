// The solver dialog's first request, and applying its solution.

import { counted } from '../../../shared/core';
import type { Design, Section } from '../../../shared/design';
import { sectionsOf } from '../../../shared/design';
import type { MeasureName, Solution, SolveRequest } from '../../../shared/tools';
import {
  defaultParametersOf,
  followParameters,
  isGapGoal,
  keyframeKey,
  MAX_PARAMETERS,
  type ParameterRef,
  parametersOf,
  WHOLE_TRACK,
} from '../../../shared/tools';
import { closeDialog, useDialog } from '../../kit/dialogs';
import { notify, whileBusy } from '../../kit/notices';
import { isOtherCoaster, tryEdit, useDocument } from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import { askHost, type HostResult } from '../../state/host';
import { editedSection, selectedKeyframes } from '../../state/panes/curveStore';
import { useRide } from '../../state/results/rideStore';
import { currentUnits } from '../../state/units';
import { formatValue, labelWithSection } from './ChangeList';

/** The last selected section, or else the last that has a shape of its own. */
export function subjectOf(design: Design, isBuilt: (id: string) => boolean): Section | undefined {
  const built = sectionsOf(design).filter(({ id }) => isBuilt(id));
  return built.findLast(({ id }) => selectedIds().includes(id)) ?? built.findLast(({ kind }) => kind !== 'connector');
}

/** An element that comes down again has a height that is not its exit's. */
export const likeliestMeasure = (section: Section): MeasureName =>
  'heightM' in section && section.kind !== 'ramp' && section.kind !== 'drop' ? 'topHeight' : 'exitHeight';

/** The keyframes that are selected in the curve editor, or else the section's usual values. */
export function likeliestParameters(section: Section): ParameterRef[] {
  const keyframes = editedSection()?.id === section.id ? selectedKeyframes().slice(0, MAX_PARAMETERS) : [];
  if (keyframes.length > 0) {
    return keyframes.map(({ curve, index }) => ({ sectionId: section.id, key: keyframeKey(curve, index, 'value') }));
  }
  return defaultParametersOf(section);
}

let lastRequest: SolveRequest | null = null;

/** Keeps the last request pointing at the same keyframes through edits. */
export function startFollowingLastRequest(): void {
  useDocument.subscribe((state, previous) => {
    if (isOtherCoaster(state, previous)) lastRequest = null;
    if (!lastRequest) return;
    const parameters = followParameters(lastRequest.parameters, previous.history.present, state.history.present);
    lastRequest = { ...lastRequest, parameters };
  });
}

/** What was last asked about this section, if it still makes sense and no keyframe has been picked instead. */
export function lastRequestFor(design: Design, subject: Section): SolveRequest | null {
  if (!lastRequest) return null;
  const { goals, parameters } = lastRequest;
  const sectionOf = (sectionId: string): Section | undefined => sectionsOf(design).find(({ id }) => id === sectionId);
  const exists = ({ sectionId, key }: ParameterRef): boolean => {
    const section = sectionOf(sectionId);
    return section !== undefined && parametersOf(section).some((each) => each.key === key);
  };
  const hasPicked = editedSection()?.id === subject.id && selectedKeyframes().length > 0;
  const isAboutSubject = goals.some(({ sectionId }) => sectionId === subject.id || sectionId === WHOLE_TRACK);
  if (!isAboutSubject || !goals.every(({ sectionId }) => sectionId === WHOLE_TRACK || sectionOf(sectionId)))
    return null;
  const kept = parameters.filter(exists);
  const needsTicks = kept.length === 0 && !goals.every(isGapGoal);
  return { goals, parameters: hasPicked || needsTicks ? likeliestParameters(subject) : kept };
}

/** A solution closes the dialog, as one undo step. Anything else changes nothing, and is returned. */
export async function solveAndApply(design: Design, request: SolveRequest): Promise<HostResult<Solution>> {
  const { dialog } = useDialog.getState();
  lastRequest = request;
  const result = await whileBusy('Solving…', askHost('solve', { ...request, design, row: useRide.getState().row }));
  const solved = result.ok ? result.value.design : null;
  const isStillWanted = useDialog.getState().dialog === dialog && useDocument.getState().history.present === design;
  if (!result.ok || !solved || !isStillWanted) return result;
  const { changes, notes = [], newFault } = result.value;
  if (changes.length === 0) return result;
  closeDialog();
  if (!tryEdit('Solve', () => solved)) return result;
  const units = currentUnits();
  notify({
    tone: 'info',
    title: `Solved, by changing ${counted(changes.length, 'value')}`,
    lines: changes.map(
      (change) =>
        `${labelWithSection(change)} from ${formatValue(units, change.from, change.unit)} to ${formatValue(units, change.to, change.unit)}`,
    ),
  });
  if (notes.length > 0)
    notify({ tone: 'warning', title: 'That has changed the ride', lines: [...notes, 'Undo puts the track back.'] });
  if (newFault)
    notify({ tone: 'warning', title: 'That has brought a new fault', lines: [newFault, 'Undo puts the track back.'] });
  return result;
}
