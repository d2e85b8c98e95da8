import type { Design } from '../design/design';
import { changeSection } from '../design/edits';
import { InputError, quoted } from '../errors';
import { evenSteps, roundTo } from '../math/scalar';
import { RiddenTrack } from './riddenTrack';

const SAMPLE_M = 12;

/** Saves the train's present speeds in each section, and so has the builder bank it for them. */
export function autoBankSections(design: Design, ids: readonly string[], lateralG: number): Design {
  const ridden = RiddenTrack.of(design.tracks[0]);
  const chosen = ridden?.track.sections.filter(({ section }) => ids.includes(section.id)) ?? [];
  if (!ridden || chosen.length === 0) throw new InputError('There is no built track in the selection to bank.');

  let banked = design;
  for (const { section, startM, endM } of chosen) {
    const energyHeightsM = evenSteps(endM - startM, Math.max(1, Math.round((endM - startM) / SAMPLE_M))).map(
      (intoM) => {
        const energyHeightM = ridden.energyHeightAt(startM + intoM);
        if (energyHeightM === null) {
          throw new InputError(
            `The train never gets through ${quoted(section.name)}, so there is no speed to bank it for.`,
          );
        }
        return roundTo(energyHeightM - ridden.heightAt(startM), 2);
      },
    );
    banked = changeSection(banked, section.id, { autoBank: { lateralG, energyHeightsM } });
  }
  return banked;
}
