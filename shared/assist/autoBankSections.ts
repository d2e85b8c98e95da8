import type { AutoBank, Design } from '../design/design';
import { changeSection } from '../design/edits';
import { InputError, quoted } from '../errors';
import { evenSteps, roundTo } from '../math/scalar';
import type { BuiltSection } from '../track/buildTrack';
import { RiddenTrack } from './riddenTrack';

const SAMPLE_M = 12;

/** Banking for the speeds at which the train takes a section; null if it never gets through. */
export function autoBankFor(ridden: RiddenTrack, { startM, endM }: BuiltSection, lateralG: number): AutoBank | null {
  const energyHeightsM: number[] = [];
  for (const intoM of evenSteps(endM - startM, Math.max(1, Math.round((endM - startM) / SAMPLE_M)))) {
    const energyHeightM = ridden.energyHeightAt(startM + intoM);
    if (energyHeightM === null) return null;
    energyHeightsM.push(roundTo(energyHeightM - ridden.heightAt(startM), 2));
  }
  return { lateralG, energyHeightsM };
}

/** Saves the train's present speeds in each section, and so has the builder bank it for them. */
export function autoBankSections(design: Design, ids: readonly string[], lateralG: number): Design {
  const ridden = RiddenTrack.of(design.tracks[0]);
  const selected = ridden?.track.sections.filter(({ section }) => ids.includes(section.id)) ?? [];
  const chosen = selected.filter(({ curves }) => !curves);
  if (chosen.length === 0 && selected.length > 0) throw new InputError('This section is banked by its own roll curve.');
  if (!ridden || chosen.length === 0) throw new InputError('There is no built track in the selection to bank.');

  let banked = design;
  for (const built of chosen) {
    const { id, name } = built.section;
    const autoBank = autoBankFor(ridden, built, lateralG);
    if (!autoBank)
      throw new InputError(`The train never gets through ${quoted(name)}, so there is no speed to bank it for.`);
    banked = changeSection(banked, id, { autoBank });
  }
  return banked;
}
