// The edits of supports that go into the design.

import { range } from 'd3-array';
import { InputError, MAX_PLACED_SUPPORTS } from '../../core';
import {
  changeOverrides,
  checkSupports,
  type Design,
  overridesOf,
  type PlacedSupport,
  SUPPORT_STYLE_FIELDS,
} from '../../design';
import { apartM, type Span } from '../../geometry';
import { anchorAt, CROWDED_M, rebuilt, type Support } from '../../structure';
import { movedSupport } from './remaking';
import { paintsBut, type SupportChange, withSupportChanges } from './saving';
import { newIdsIn, type SupportScene, supportWithId } from './scene';
import { holdableAt } from './snapping';

/** A draft takes the place of the support with its id, if there is one. One that is unchanged is not adopted. */
export function placeSupport(design: Design, scene: SupportScene, draft: Support): Design {
  const was = scene.supports.find(({ id }) => id === draft.id);
  return draft === was ? design : withSupportChanges(design, scene, [{ was, is: draft }]);
}

export const deleteSupport = (design: Design, scene: SupportScene, id: string): Design =>
  withSupportChanges(design, scene, [{ was: supportWithId(scene, id) }]);

function coloured(design: Design, ids: readonly string[], colour: string | undefined): Design {
  const changed = ({ colour: _colour, ...sketch }: PlacedSupport): PlacedSupport => ({
    ...sketch,
    ...(colour && { colour }),
  });
  const placed = overridesOf(design).placed.map((sketch) => (ids.includes(sketch.id) ? changed(sketch) : sketch));
  return changeOverrides(design, { placed });
}

/** An automatic support stays automatic. With no colour, it takes its section's again. */
export function colourSupport(design: Design, scene: SupportScene, id: string, colour: string | undefined): Design {
  const support = supportWithId(scene, id);
  if (support.isPlaced) return coloured(design, [id], colour);
  const paint = colour ? [{ ...anchorAt(scene.site.plan.sections, support.distanceM), colour }] : [];
  const edited = changeOverrides(design, { painted: [...paintsBut(design, [support]), ...paint] });
  checkSupports(edited.tracks[0]);
  return edited;
}

/** The automatic support whose place each took comes back. What ended on one ends on that, if it is near. */
export function resetSupports(design: Design, scene: SupportScene, ids: readonly string[]): Design {
  const isReset = ({ id }: { id: string }): boolean => ids.includes(id);
  const supports = scene.supports.map((each) => (isReset(each) ? { ...each, isPlaced: undefined } : each));
  const placed = overridesOf(design).placed.filter((sketch) => !isReset(sketch));
  const painted = paintsBut(design, scene.supports.filter(isReset));
  return withSupportChanges(changeOverrides(design, { placed, painted }), { ...scene, supports }, []);
}

/** Their styles, their placed supports and their deletions, and any support that has been slid away from them. */
export function resetSupportsOn(design: Design, scene: SupportScene, sectionIds: readonly string[]): Design {
  const { styles, removed, painted, placed } = overridesOf(design);
  const isOn = (part?: { sectionId: string }): boolean => sectionIds.includes(part?.sectionId ?? '');
  const ids = placed.filter(({ at, replaces }) => isOn(at) || isOn(replaces)).map(({ id }) => id);
  const plain = changeOverrides(design, {
    styles: styles.filter((style) => !isOn(style)),
    removed: removed.filter((anchor) => !isOn(anchor)),
    painted: painted.filter((paint) => !isOn(paint)),
  });
  return resetSupports(plain, scene, ids);
}

/** Lower than this, the track lies on the ground. */
const LEAST_HEIGHT_M = 0.15;

/** In step with the support itself, if the stretch reaches it. */
function placesOfCopies(scene: SupportScene, { distanceM }: Support, span: Span, spacingM: number): number[] {
  const { site, supports } = scene;
  const { startM, endM } = span;
  const isInStep = distanceM > startM - spacingM && distanceM < endM + spacingM;
  const firstM = isInStep ? distanceM + spacingM * Math.ceil((startM - distanceM) / spacingM) : startM;
  const takenM = [distanceM, ...supports.filter(({ isPlaced }) => isPlaced).map((each) => each.distanceM)];
  const count = Math.floor((endM - firstM) / spacingM + 1e-9) + 1;
  if (count > MAX_PLACED_SUPPORTS)
    throw new InputError(
      `That would be more than ${MAX_PLACED_SUPPORTS} supports. Set a style for the sections instead.`,
    );
  return range(count)
    .map((index) => firstM + index * spacingM)
    .filter((atM) => Math.abs(holdableAt(site, atM) - atM) < 1e-3 && site.attachmentAt(atM).heightM > LEAST_HEIGHT_M)
    .map((atM) => holdableAt(site, atM))
    .filter((atM) => takenM.every((otherM) => apartM(site.plan.bones, atM, otherM) > CROWDED_M));
}

/** The copies take the place of the stretch's automatic supports. Placed ones stay. */
export function copySupportAlong(
  design: Design,
  scene: SupportScene,
  id: string,
  span: Span,
  spacingM: number,
): { design: Design; ids: string[] } {
  const { label, schema } = SUPPORT_STYLE_FIELDS.spacingM;
  const complaint = schema.safeParse(spacingM).error?.issues[0].message;
  if (complaint) throw new InputError(`${label} ${complaint}.`);
  const source = supportWithId(scene, id);
  const placesM = placesOfCopies(scene, source, span, spacingM);
  if (placesM.length === 0) throw new InputError('That stretch has no room for a copy at this spacing.');

  const outgoing = new Set(
    scene.supports.filter(
      (each) => each !== source && !each.isPlaced && each.distanceM >= span.startM && each.distanceM <= span.endM,
    ),
  );
  const neighbours = scene.supports.filter((each) => !outgoing.has(each));
  const newId = newIdsIn(scene);
  // Its beams are not the source's own, since a copy may end on those.
  const [pattern] = rebuilt([source], { beam: (beam) => ({ ...beam }) });
  const copies = placesM.map((distanceM): SupportChange => {
    const is = { ...movedSupport(scene, pattern, { distanceM, neighbours }), id: newId() };
    const was = [...outgoing].find((each) => Math.abs(each.distanceM - distanceM) <= spacingM / 2);
    if (was) outgoing.delete(was);
    neighbours.push(is);
    return { was, is };
  });
  const changes = [{ was: source, is: source }, ...copies, ...[...outgoing].map((was) => ({ was }))];
  const ids = copies.flatMap(({ is }) => is?.id ?? []);
  const copied = withSupportChanges(design, scene, changes);
  const colour = overridesOf(copied).placed.find((sketch) => sketch.id === id)?.colour;
  return { design: coloured(copied, ids, colour), ids };
}
