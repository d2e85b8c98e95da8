// Supports and track that carry more than they may.
import { greatest, groups, maxIndex } from 'd3-array';
import { type Phrase, quoted, unlessRefused } from '../../core';
import { type Envelope, type LoadedSpan, type LoadedSupport, MATERIALS, SIZES } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, namedPlace, sectionNameAt } from '../findings/finding';
import { type Conditions, isTestPiece, type Ride } from '../ride/ride';
import { structureOf } from './structureOf';

type LoadedRide = Conditions & Ride;

const measureOf = ({ utilisation }: Pick<Envelope, 'utilisation'>) =>
  ({ value: 100 * utilisation, limit: 100, unit: '%' }) as const;

const isOverloaded = ({ utilisation }: Pick<Envelope, 'utilisation'>): boolean => utilisation > 1;

const worstOfEach = <Item extends Pick<Envelope, 'utilisation'>>(
  items: Item[],
  keyOf: (item: Item) => string,
): Item[] => groups(items, keyOf).flatMap(([, same]) => greatest(same, ({ utilisation }) => utilisation) ?? []);

function supportFinding(ride: LoadedRide, support: LoadedSupport): Finding {
  const { id, distanceM, beams, isPlaced } = support;
  const beam = maxIndex(beams, ({ utilisation }) => utilisation);
  const { size, bucklingMargin, utilisation } = beams[beam];
  const fault = createFault('overloaded-support', {
    ...measureOf(support),
    ...namedPlace(ride.track, distanceM),
    isPlaced: isPlaced === true,
    buckles: MATERIALS[SIZES[size].material].bucklingFactor / bucklingMargin > utilisation / 2,
  });
  return { ...findingAt(ride, distanceM, fault), support: { id, beam } };
}

function trackFinding(ride: LoadedRide, span: LoadedSpan): Finding {
  const distanceM = (span.startM + span.endM) / 2;
  return findingAt(
    ride,
    distanceM,
    createFault('overloaded-track', { ...measureOf(span), ...namedPlace(ride.track, distanceM) }),
  );
}

export function loadFindingsOf(ride: LoadedRide): { findings: Finding[]; unjudged: Phrase[] } {
  const loads = unlessRefused(() => structureOf(ride).loads);
  if (!loads)
    return { findings: [], unjudged: ['The structure is too large or too tangled for its loads to be worked out.'] };
  const { supports, track, loose } = loads;
  const sectionAt = (distanceM: number): string => sectionNameAt(ride.track, distanceM);
  const overloaded = supports.filter(isOverloaded);
  const findings = [
    ...worstOfEach(overloaded, ({ id, isPlaced, distanceM }) => (isPlaced ? id : sectionAt(distanceM))).map((support) =>
      supportFinding(ride, support),
    ),
    ...worstOfEach(track.filter(isOverloaded), ({ startM }) => sectionAt(startM)).map((span) =>
      trackFinding(ride, span),
    ),
  ];
  // A test piece may hang in the air, out of reach of any support.
  const unjudged = (isTestPiece(ride) ? [] : loose.spans.slice(0, 1)).map(
    ({ startM }) => `Nothing joins ${quoted(sectionAt(startM))} to the ground, so its loads are not known.`,
  );
  return { findings, unjudged };
}
