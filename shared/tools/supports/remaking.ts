// Drafts of a whole support in another place, or of another type.

import { InputError } from '../../core';
import { mirroredNode, type PlacedNode, type SupportStyle } from '../../design';
import {
  atStorey,
  type Beam,
  distancePast,
  holdAt,
  isSameRod,
  linksOf,
  nodeNear,
  nodeOnSuccessor,
  ownersOf,
  rebuilt,
  type Support,
  SupportAxes,
  type SupportNode,
  supportAt,
  withParts,
} from '../../structure';
import { newIdsIn, type SupportScene } from './scene';
import { holdableAt } from './snapping';

type Shape = Pick<SupportStyle, 'type' | 'side'>;

interface Move {
  distanceM: number;
  isMirrored?: boolean;
  /** A copy's joints with other supports are made with these, and it holds no track but its own. */
  neighbours?: readonly Support[];
}

/**
 * Its own shape, on the axes of another place. A joint with a placed support stays where it is, as does a hold on other
 * track. A bent's ribbons, and joints with automatic supports, find whichever neighbour is there.
 */
function carried(scene: SupportScene, support: Support, { distanceM, isMirrored, neighbours }: Move): Support {
  const from = new SupportAxes(scene.site.plan, support.distanceM);
  const to = new SupportAxes(scene.site.plan, distanceM, from);
  const others = neighbours ?? scene.supports.filter(({ id }) => id !== support.id);
  const [own, owners] = [new Set(support.beams), ownersOf(scene.supports)];
  const hosts = neighbours ? ownersOf(neighbours) : owners;
  const turned = (node: PlacedNode): PlacedNode => (isMirrored ? mirroredNode(node) : node);
  const moved = (node: SupportNode): SupportNode | null => {
    if (node.kind === 'onBeam') {
      const stays = !neighbours && support.type !== 'bent' && owners.get(node.beam)?.isPlaced;
      if (own.has(node.beam) || stays) return node;
      const near = nodeNear(to.placeAt(from.offsetOf(node.place)), others);
      const [was, is] = [owners.get(node.beam), near?.kind === 'onBeam' && hosts.get(near.beam)];
      return was && is ? atStorey(node, was, near, is) : near;
    }
    const sketch = from.sketchOf(node);
    return 'at' in sketch ? (neighbours ? null : node) : to.nodeOf(turned(sketch));
  };
  return { ...rebuilt([support], { node: moved })[0], distanceM, isPlaced: true };
}

/** Track that lies on the ground gets a post, whatever type is asked for. */
const plainAt = ({ site }: SupportScene, distanceM: number, shape: Shape): Support | null =>
  supportAt(site, distanceM, shape) ?? holdAt(site, distanceM);

/** The plain shape in place of `was`, with the braces that join that to other supports. Null if there can be none. */
export function madeAfresh(scene: SupportScene, was: Support, shape: Shape): Support | null {
  const fresh = plainAt(scene, was.distanceM, shape);
  if (!fresh) return null;
  const [own, all] = [new Set(was.beams), linksOf(was)];
  const links = [...all].filter(({ role }) => role === 'brace');
  const moved = (node: SupportNode): SupportNode | null => {
    if (node.kind !== 'onBeam') return nodeNear(node.place, [fresh]);
    return own.has(node.beam) && !links.includes(node.beam) ? nodeOnSuccessor(node, was, fresh) : node;
  };
  // A bent's ribbons are left out where there is no room for them, or where two have come to one storey.
  const ribbons: Beam[] = [];
  const fitted = (beam: Beam): Beam | null => {
    if (was.type !== 'bent') return beam;
    if (scene.site.refusalOfBeam(fresh, beam) || ribbons.some((other) => isSameRod(beam, other))) return null;
    ribbons.push(beam);
    return beam;
  };
  const [{ beams }] = rebuilt([withParts(was, links)], { node: moved, beam: fitted });
  return withParts({ ...fresh, id: was.id, colour: was.colour, isPlaced: true }, [...fresh.beams, ...beams]);
}

/** A plain shape is made afresh for its new place, and a reshaped one carries its own. */
export function movedSupport(scene: SupportScene, support: Support, move: Move): Support {
  const moved = carried(scene, support, move);
  const { type, side, isReshaped } = support;
  return (type && !isReshaped && madeAfresh(scene, moved, { type, side })) || moved;
}

/** Past the end of a circuit it goes on round. It stops at the end of open track, and short of moving track. */
export function slidSupport(scene: SupportScene, support: Support, toM: number): Support {
  const { bones } = scene.site.plan;
  const distanceM = holdableAt(scene.site, bones.routing ? toM : distancePast(bones, 0, toM));
  return distanceM === support.distanceM ? support : movedSupport(scene, support, { distanceM });
}

const refusalFor = ({ type }: Shape): InputError =>
  new InputError(
    type
      ? 'The track is too low here for a support.'
      : 'No support finds a clear way to the ground here. Choose a type, or draw one.',
  );

/** What `shape` leaves out is chosen automatically. A reshaped support that only changes sides is mirrored. */
export function restyledSupport(scene: SupportScene, support: Support, shape: Shape): Support {
  const { distanceM, isReshaped, type, side } = support;
  if (isReshaped && shape.type === type && side && shape.side && shape.side !== side)
    return { ...carried(scene, support, { distanceM, isMirrored: true }), side: shape.side };
  const fresh = madeAfresh(scene, support, shape);
  if (!fresh) throw refusalFor(shape);
  return fresh;
}

export function newSupportAt(scene: SupportScene, distanceM: number, shape: Shape = {}): Support {
  const fresh = plainAt(scene, holdableAt(scene.site, distanceM), shape);
  if (!fresh) throw refusalFor(shape);
  return { ...fresh, id: newIdsIn(scene)(), isPlaced: true };
}
