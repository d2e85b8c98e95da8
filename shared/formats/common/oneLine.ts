// The one continuous line of a network that is given to a format which holds no more.
import { greatest, min, sum } from 'd3-array';
import type { Track } from '../../build';
import { InputError, type Phrase } from '../../core';
import { BONE_STRIDE, type Bones, createBones, Frame, frameAt, framesMeet, writeBone } from '../../geometry';

type Built = Track['sections'][number];

const HAS_GAPS = 'The format cannot hold the gap at moving track or a dead end.';

const lengthOf = (sections: readonly Built[]): number => sum(sections, ({ startM, endM }) => endM - startM);

const meet = (bones: Bones, one: Built, next: Built): boolean =>
  framesMeet(frameAt(bones, one.endM, new Frame()), frameAt(bones, next.startM, new Frame()));

/** The sections that have any length, with how many branches deep each lies. */
function railedSections({ sections }: Track): (Built & { depth: number })[] {
  let depth = 0;
  return sections.flatMap((built) => {
    if (built.section.kind === 'switch') depth++;
    if (built.section.kind === 'branchEnd') depth--;
    return built.endM > built.startM ? { ...built, depth } : [];
  });
}

function stretchesOf(bones: Bones, sections: readonly Built[]): Built[][] {
  const stretches: Built[][] = [];
  for (const [index, built] of sections.entries()) {
    if (index > 0 && meet(bones, sections[index - 1], built)) stretches[stretches.length - 1].push(built);
    else stretches.push([built]);
  }
  return stretches;
}

function bonesThrough(bones: Bones, sections: readonly Built[], isClosed: boolean): Bones {
  const lengthM = lengthOf(sections);
  const intervals = Math.ceil(lengthM / bones.spacingM);
  const data = new Float64Array((intervals + 1) * BONE_STRIDE);
  const frame = new Frame();
  let [index, passedM] = [0, 0];
  for (let bone = 0; bone <= intervals; bone++) {
    const alongM = (lengthM * bone) / intervals;
    while (index + 1 < sections.length && alongM > passedM + lengthOf([sections[index]]))
      passedM += lengthOf([sections[index++]]);
    writeBone(data, bone, frameAt(bones, sections[index].startM + alongM - passedM, frame));
  }
  return createBones(data, lengthM / intervals, lengthM, isClosed);
}

/** The main line or, of chosen sections, the one that the rest branch from. If it has gaps, its longest stretch. */
export function oneLineOf(track: Track, sectionIds?: string[]): { bones: Bones; omissions: Phrase[] } {
  const all = railedSections(track);
  const isChosen = ({ section }: Built): boolean => sectionIds?.includes(section.id) ?? true;
  const chosen = all.slice(Math.max(0, all.findIndex(isChosen)), all.findLastIndex(isChosen) + 1);
  const topDepth = min(chosen, ({ depth }) => depth);
  const line = chosen.filter(({ depth }) => depth === topDepth);
  if (line.length === 0) throw new InputError(`none of the ${sectionIds ? 'selected ' : ''}track is built`);

  const stretches = stretchesOf(track.bones, line);
  const goesRound = !sectionIds && track.bones.isClosed && meet(track.bones, line[line.length - 1], line[0]);
  const isWhole = stretches.length === 1;
  if (goesRound && !isWhole) stretches[0].unshift(...(stretches.pop() ?? []));
  const longest = greatest(stretches, lengthOf) ?? line;
  const hasStorage = !sectionIds && track.network?.carriages.some(({ storage }) => storage.length > 0);
  const [from, to] = [longest[0].label, longest[longest.length - 1].label];
  return {
    bones: bonesThrough(track.bones, longest, goesRound && isWhole),
    omissions: [
      ...(line.length < chosen.length || hasStorage ? ['Branches and storage tracks. The format holds one line.'] : []),
      ...(isWhole ? [] : [`All but the longest unbroken stretch, from ${from} to ${to}. ${HAS_GAPS}`]),
    ],
  };
}
