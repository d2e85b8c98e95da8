// Seeded faults in the stored coasters, and what the full review says once Fix it has had its turn.

import { isError, isFixable } from '../../shared/analysis/findings/fault';
import { faultKeyOf } from '../../shared/analysis/findings/finding';
import { reviewSubjectOf } from '../../shared/analysis/review/cases';
import { review } from '../../shared/analysis/review/review';
import { InputError, unlessRefused } from '../../shared/core/errors';
import { hashOf } from '../../shared/core/math/random';
import { validateDesign } from '../../shared/design/document/schema';
import { sectionsOf } from '../../shared/design/edits/edits';
import { speedFollowerOf } from '../../shared/tools/banking/followSpeed';
import { findFix } from '../../shared/tools/fix/findFix';
import { parametersOf, withValues } from '../../shared/tools/solve/parameters';

const MAX_PRESSES = 3;

/** In the app's order: errors first, and then along the track. */
export function reviewFindingsOf({ tracks: [design], site }) {
  const { findings } = review(reviewSubjectOf(design, { site }));
  return findings.sort((a, b) => isError(b) - isError(a) || a.distanceM - b.distanceM);
}

/** Any one number of any section or device, made 1.2 to 2 times greater or smaller, until the review finds fault. */
export function seededFault(design, seed) {
  let draws = 0;
  const random = () => hashOf(seed, draws++);
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (;;) {
    const section = pick(sectionsOf(design));
    const parameter = pick(parametersOf(section).filter(({ start }) => start !== 0));
    const factor = (1.2 + 0.8 * random()) ** pick([1, -1]);
    if (!parameter) continue;
    const value = Math.min(parameter.max, Math.max(parameter.min, Number((parameter.start * factor).toPrecision(3))));
    const faulty = speedFollowerOf(design)(withValues(design, [parameter], [value]));
    const findings = unlessRefused(() => reviewFindingsOf(faulty)) ?? [];
    const edit = `${design.name}, ${section.name}: ${parameter.label} from ${parameter.start} to ${value}`;
    if (findings.length > 0) return { edit, design: faulty, findings };
  }
}

const faultsIn = (findings) => [...new Set(findings.map(faultKeyOf))].sort();

export function timed(work) {
  const start = process.cpuUsage();
  const cpuS = () => process.cpuUsage(start).user / 1e6;
  try {
    return { fix: work(), cpuS: cpuS() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message, cpuS: cpuS() };
  }
}

/** Presses the first Fix it in the list, for as long as there is one and it finds a fix. Each is reviewed afresh. */
export function pressFixIt({ design, findings }) {
  const presses = [];
  while (presses.length < MAX_PRESSES && findings.some(isFixable)) {
    const { fix, refusal, cpuS } = timed(() => findFix(design, findings.find(isFixable)));
    if (!fix) return { findings, presses: [...presses, { cpuS }], refusal };
    const before = faultsIn(findings);
    design = validateDesign(fix.design);
    findings = reviewFindingsOf(design);
    presses.push({
      cpuS,
      changes: [...fix.changes.map(({ sectionName, label, to }) => `${sectionName}: ${label} ${to}`), ...fix.notes],
      newFaults: faultsIn(findings).filter((fault) => !before.includes(fault)).length,
      isMisreported: faultsIn(findings).join() !== faultsIn(fix.remaining).join(),
    });
  }
  return { findings, presses, refusal: null };
}
