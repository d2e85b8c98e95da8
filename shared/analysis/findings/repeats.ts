// Each fault is listed once.

import type { Finding } from './finding';

/** Without those that repeat an earlier one to three decimals, as where the two ends of a circuit meet one obstacle. */
export function distinctFindings(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(({ mutual, ...shown }) => {
    const key = JSON.stringify(shown, (_, value) => (typeof value === 'number' ? Math.round(1000 * value) : value));
    return !seen.has(key) && seen.add(key);
  });
}

function isOtherSideOf({ mutual }: Finding, { mutual: other }: Finding): boolean {
  if (!mutual || !other) return false;
  const isSamePair = mutual.parts[0] === other.parts[1] && mutual.parts[1] === other.parts[0];
  return isSamePair && other.otherM >= mutual.startM && other.otherM <= mutual.endM;
}

/** A clash that two coasters both have stays only with the one that comes first here, or among the `listed`. */
export function withEachClashOnce<Coaster extends { findings: readonly Finding[] }>(
  coasters: Coaster[],
  listed: readonly Finding[] = [],
): Coaster[] {
  return coasters.map((coaster, index) => {
    const earlier = [...listed, ...coasters.slice(0, index).flatMap(({ findings }) => findings)];
    const findings = coaster.findings.filter((finding) => !earlier.some((known) => isOtherSideOf(finding, known)));
    return { ...coaster, findings };
  });
}
