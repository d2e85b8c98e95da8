// The tools that trace or replace track work on plain rails alone.

import { InputError, quoted } from '../../core';
import { type Design, isJunction, isMovingTrack, isRejoin, labelOf, sectionsOf } from '../../design';

/** Throws if one of the sections is a junction, or is what joins a branch to one. */
export function checkArePlain(design: Design, ids: readonly string[]): void {
  const sections = sectionsOf(design);
  for (const [index, section] of sections.entries()) {
    if (!ids.includes(section.id)) continue;
    const name = quoted(labelOf(sections, section));
    if (isMovingTrack(section))
      throw new InputError(`${name} is moving track, which is straight and in one piece. Leave it out.`);
    if (isJunction(section))
      throw new InputError(`${name} only marks where track divides or joins, and has no shape. Leave it out.`);
    if (isRejoin(sections, index))
      throw new InputError(
        `${name} is what brings its branch back in, and is solved afresh at every edit. Leave it out.`,
      );
  }
}
