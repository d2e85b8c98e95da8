// A design against every way in which it may have to run.

import { type Phrase, phrase } from '../../core';
import type { Outcome } from '../../dynamics';
import type { Capacity } from '../checks/capacity';
import type { BrakePass, CrestPass } from '../checks/margins';
import { isError } from '../findings/fault';
import { type Finding, faultKeyOf } from '../findings/finding';
import { type ReviewCase, type ReviewSubject, reviewCasesOf } from './cases';
import { type CaseResult, type LaunchEnding, runReviewCase } from './runCase';

/** With the label of the case that it comes from. */
export type InCase<Item> = Item & { caseLabel: string };

export interface CaseRow {
  reviewCase: ReviewCase;
  outcome: Outcome;
  ending?: LaunchEnding;
  errors: number;
  warnings: number;
}

export interface Review {
  cases: CaseRow[];
  /** Those of the design as it stands, and the worst instance of each fault that only other cases show. */
  findings: InCase<Finding>[];
  /** The reasons of the first case that has any, since the others mostly repeat them. */
  unjudged: Phrase[];
  /** Each crest with its slowest train, and each brake with its fastest. */
  crests: InCase<CrestPass>[];
  brakes: InCase<BrakePass>[];
  capacity: Capacity | null;
}

function labelled<Item>(results: readonly CaseResult[], itemsOf: (result: CaseResult) => Item[]): InCase<Item>[] {
  return results.flatMap((result) => itemsOf(result).map((item) => ({ ...item, caseLabel: result.reviewCase.label })));
}

/** For each key, the first of the items that score highest. */
function worstOfEach<Item>(items: Item[], keyOf: (item: Item) => unknown, scoreOf: (item: Item) => number): Item[] {
  const worst = new Map<unknown, Item>();
  for (const item of items) {
    const rival = worst.get(keyOf(item));
    if (!rival || scoreOf(item) > scoreOf(rival)) worst.set(keyOf(item), item);
  }
  return [...worst.values()];
}

const gradedKeyOf = (finding: Finding): string => `${finding.severity} ${faultKeyOf(finding)}`;

/** The findings whose fault is not among the known ones. A known warning never hides an error. */
export function newFindings<Item extends Finding>(known: readonly Finding[], findings: readonly Item[]): Item[] {
  const faults = new Set(known.map(gradedKeyOf));
  return findings.filter((finding) => !faults.has(gradedKeyOf(finding)));
}

function findingsIn(results: readonly CaseResult[]): InCase<Finding>[] {
  const findingsOf = (isDesign: boolean): InCase<Finding>[] =>
    labelled(results, ({ reviewCase, findings }) => ((reviewCase.kind === 'design') === isDesign ? findings : []));
  const asDesigned = findingsOf(true);
  const others = newFindings(asDesigned, findingsOf(false));
  return [...asDesigned, ...worstOfEach(others, gradedKeyOf, ({ value, limit }) => Math.abs(value - limit))];
}

function unjudgedIn(results: readonly CaseResult[]): Phrase[] {
  const first = results.find(({ unjudged }) => unjudged.length > 0);
  const prefix = first?.reviewCase.kind === 'design' ? '' : `${first?.reviewCase.label}: `;
  return first?.unjudged.map((reason) => phrase`${prefix}${reason}`) ?? [];
}

/** Gathers the results of any of the cases, so that a review can be shown while it is still running. */
export function reviewOf(results: readonly CaseResult[]): Review {
  const crests = labelled(results, (result) => result.crests);
  const brakes = labelled(results, (result) => result.brakes);
  return {
    cases: results.map(({ reviewCase, outcome, ending, findings }) => {
      const errors = findings.filter(isError).length;
      return { reviewCase, outcome, ...(ending && { ending }), errors, warnings: findings.length - errors };
    }),
    findings: findingsIn(results),
    unjudged: unjudgedIn(results),
    crests: worstOfEach(
      crests,
      ({ place }) => place.distanceM,
      ({ speedMps }) => -speedMps,
    ),
    brakes: worstOfEach(
      brakes,
      ({ zone }) => zone,
      ({ entryMps }) => entryMps,
    ),
    capacity: results.find(({ capacity }) => capacity)?.capacity ?? null,
  };
}

/** For an editing aid. Supports are laid and sized afresh for whatever track it gives, so their loads are left out. */
export function trackFindingsOf(subject: ReviewSubject): InCase<Finding>[] {
  const cases = reviewCasesOf(subject).filter(({ kind }) => kind !== 'structure');
  return findingsIn(cases.map((reviewCase) => runReviewCase(subject, reviewCase)));
}

/** All at once. To show progress or to cancel, run the cases one by one. */
export function review(subject: ReviewSubject): Review {
  return reviewOf(reviewCasesOf(subject).map((reviewCase) => runReviewCase(subject, reviewCase)));
}
