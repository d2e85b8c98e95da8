import { ARTICLE_RULES } from './articleRules';
import { BLOCK_RULES } from './blockRules';
import { CLEARANCE_RULES } from './clearanceRules';
import { DEVICE_RULES } from './deviceRules';
import { JOURNEY_RULES } from './journeyRules';
import { LOAD_RULES } from './loadRules';
import { RIDER_LIMIT_RULES } from './riderLimitRules';
import { ROUTE_RULES } from './routeRules';
import type { Rule } from './rule';
import { SHAPE_RULES } from './shapeRules';
import { SPIN_RULES } from './spinRules';
import { STANDING_RULES } from './standingRules';
import { SUPPORT_RULES } from './supportRules';
import { WATER_RULES } from './waterRules';

/** Every rule, by the name that reports give it. */
export const RULES = {
  ...RIDER_LIMIT_RULES,
  ...JOURNEY_RULES,
  ...SHAPE_RULES,
  ...DEVICE_RULES,
  ...BLOCK_RULES,
  ...ROUTE_RULES,
  ...CLEARANCE_RULES,
  ...STANDING_RULES,
  ...SUPPORT_RULES,
  ...LOAD_RULES,
  ...WATER_RULES,
  ...SPIN_RULES,
  ...ARTICLE_RULES,
};

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export type RuleValues<Name extends RuleName> = (typeof RULES)[Name] extends Rule<infer Values> ? Values : never;

export const ruleOf = ({ rule }: { rule: RuleName }): Rule => RULES[rule] as Rule;
