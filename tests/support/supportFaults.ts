// What no automatic steel support may do, found without the engine's own index of them.
import { Box3, Line3 } from 'three';

const lineOf = ({ from, to }) => new Line3(from, to);
const hostsOf = ({ nodes }) => nodes.flatMap(({ beam }) => beam ?? []);

/** The ids of each two supports that pass through each other, unless one hangs on the other. */
export function crossingsOf(supports) {
  const bounds = supports.map(({ nodes }) =>
    new Box3().setFromPoints(nodes.map(({ place }) => place)).expandByScalar(1),
  );
  const hangsOn = (one, other) => hostsOf(one).some((beam) => other.beams.includes(beam));
  const meet = (one, other) => lineOf(one).distanceSqToLine3(lineOf(other)) < (one.radiusM + other.radiusM) ** 2;
  return supports.flatMap((one, index) =>
    supports
      .filter((_, later) => later > index && bounds[index].intersectsBox(bounds[later]))
      .filter((other) => !hangsOn(one, other) && !hangsOn(other, one))
      .filter((other) => one.beams.some((beam) => other.beams.some((each) => meet(beam, each))))
      .map((other) => `${one.id} and ${other.id}`),
  );
}

/** The longest piece of any of its beams that nothing else of it is joined to. */
export function longestUnbracedM({ beams, nodes }) {
  return Math.max(
    ...beams.flatMap((beam) => {
      const shares = [0, 1, ...nodes.filter((node) => node.beam === beam).map(({ share }) => share)];
      shares.sort((a, b) => a - b);
      return shares.slice(1).map((share, index) => (share - shares[index]) * lineOf(beam).distance());
    }),
  );
}

export const holdsOf = (supports) =>
  supports
    .flatMap(({ nodes }) => nodes.filter(({ kind }) => kind === 'track').map(({ distanceM }) => distanceM))
    .sort((a, b) => a - b);

export const gapsBetween = (placesM) => placesM.slice(1).map((atM, index) => atM - placesM[index]);
