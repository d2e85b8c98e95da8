// Supports and track that carry more than they may.
import { greatest, groups, maxIndex } from 'd3-array';
import { type Phrase, quoted } from '../../core';
import type { Envelope, LoadedSpan, LoadedSupport } from '../../structure';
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
  const { bucklingMargin, utilisation } = beams[beam];
  const fault = createFault('overloaded-support', {
    ...measureOf(support),
    ...namedPlace(ride.track, distanceM),
    isPlaced: isPlaced === true,
    // A margin of 1 is about 2.5 in the utilisation, so this is where buckling makes up half of it.
    buckles: bucklingMargin * utilisation < 5,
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

/** A test piece may hang anywhere in the air, so only the supports that its designer placed are judged. */
export function loadFindingsOf(ride: LoadedRide): { findings: Finding[]; unjudged: Phrase[] } {
  const isWhole = !isTestPiece(ride);
  if (!isWhole && !ride.overrides) return { findings: [], unjudged: [] };
  const { supports, track, loose } = structureOf(ride).loads;
  const sectionAt = (distanceM: number): string => sectionNameAt(ride.track, distanceM);
  const overloaded = supports.filter((support) => isOverloaded(support) && (isWhole || support.isPlaced));
  const findings = [
    ...worstOfEach(overloaded, ({ id, isPlaced, distanceM }) => (isPlaced ? id : sectionAt(distanceM))).map((support) =>
      supportFinding(ride, support),
    ),
    ...worstOfEach(isWhole ? track.filter(isOverloaded) : [], ({ startM }) => sectionAt(startM)).map((span) =>
      trackFinding(ride, span),
    ),
  ];
  const unjudged = (isWhole ? loose.spans.slice(0, 1) : []).map(
    ({ startM }) => `Nothing joins ${quoted(sectionAt(startM))} to the ground, so its loads are not known.`,
  );
  return { findings, unjudged };
}
