// The parts of supports that nothing holds up.
import type { Beam, Support, SupportNode } from '../support';

/** Holds that are nearer each other than this are one, and a part could swing about them. */
const ONE_HOLD_M = 1;

const isHeld = (nodes: readonly SupportNode[]): boolean => {
  const heldM = nodes.flatMap((node) => (node.kind === 'track' ? node.distanceM : []));
  return nodes.some(({ kind }) => kind === 'footer') || heldM.some((atM) => Math.abs(atM - heldM[0]) > ONE_HOLD_M);
};

/**
 * Each set of joined beams that reaches no footer. One that holds the track at two places, as a truss under it does,
 * is carried by the track.
 */
export function loosePartsOf(supports: readonly Support[]): Beam[][] {
  const joined = new Map<Beam | SupportNode, (Beam | SupportNode)[]>();
  const lead = (from: Beam | SupportNode, to: Beam | SupportNode): void => {
    const list = joined.get(from);
    if (list) list.push(to);
    else joined.set(from, [to]);
  };
  const beams = supports.flatMap((support) => support.beams);
  for (const beam of beams) {
    for (const end of beam.ends) {
      for (const other of end.kind === 'onBeam' ? [beam, end.beam] : [beam]) {
        lead(end, other);
        lead(other, end);
      }
    }
  }
  const seen = new Set<Beam | SupportNode>();
  return beams.flatMap((first) => {
    if (seen.has(first)) return [];
    const part = new Set<Beam | SupportNode>([first]);
    for (const each of part) for (const next of joined.get(each) ?? []) part.add(next);
    for (const each of part) seen.add(each);
    return isHeld([...part].filter((each) => 'kind' in each)) ? [] : [[...part].filter((each) => 'ends' in each)];
  });
}
