// An element is shaped by the forces that it gives, and flows into its neighbours.

import { choiceField, type Field, type Fields, optionalInFiles, type ValuesOf } from '../../core';
import { climbFromSpeed, speedForClimb } from '../../dynamics';
import type { End, Ends } from '../joints/flowJoin';
import { elementExitField, sideField } from '../kinds/commonFields';
import { type Approach, CRAWL_MPS, type PaletteEntry } from '../kinds/paletteEntry';
import type { SectionKind } from '../kinds/sectionKind';
import { flowShape } from './flowShape';
import { shapingTrainField, speedField } from './forces';
import type { Plan } from './Plan';
import { typicalLossPerM } from './pace';
import { shapedFor } from './sizing';

const COMMON_FIELDS = { exitPitchDeg: elementExitField, speedMps: speedField, shapingTrain: shapingTrainField };

type AllFields<Own extends Fields> = { side: typeof sideField } & Own & typeof COMMON_FIELDS;

interface Element<Own extends Fields> {
  label: string;
  /** Besides those that every element has. */
  fields: Own;
  /** How far above its entry the train must be able to climb. Without this, it is the `heightM` or the `riseM`. */
  climbM?(values: ValuesOf<AllFields<Own>>): number;
  /** For an element that may be entered at a crawl. */
  leastSpeedMps?(values: ValuesOf<AllFields<Own>>): number;
  ends(values: ValuesOf<AllFields<Own>>): Ends;
  plan(plan: Plan, values: ValuesOf<AllFields<Own>>): void;
  palette: PaletteEntry<ValuesOf<AllFields<Own>>>;
}

export type ElementKind<Declared extends Fields> = SectionKind<Declared> &
  Required<Pick<SectionKind<Declared>, 'palette' | 'ends'>>;

interface CommonValues extends ValuesOf<AllFields<Record<never, Field>>> {
  heightM?: number;
  riseM?: number;
}

const LEAST_SPEED_MPS = 5;
/** What an element that is too tall for its speed is given, beyond its height, to get over it with. */
const SPARE_CLIMB = { share: 0.06, metres: 0.5 };

const mirroredEnd = (end: End): End => ({ ...end, leanDeg: 0 - (end.leanDeg ?? 0) });

export function defineElement<Own extends Fields>(element: Element<Own>): ElementKind<AllFields<Own>> {
  type Values = ValuesOf<AllFields<Own>>;
  const fields = { side: sideField, ...element.fields, ...COMMON_FIELDS };
  const common = (values: Values): CommonValues => values as unknown as CommonValues;

  /** One that is too tall for its speed is still built, so that the ride can show where the train stops. */
  const atWorkableSpeed = (values: Values): Values => {
    const { speedMps, heightM = 0, riseM = 0 } = common(values);
    const climbM = element.climbM?.(values) ?? Math.max(heightM, riseM);
    const neededM = climbM > 0 ? climbM * (1 + SPARE_CLIMB.share) + SPARE_CLIMB.metres : 0;
    return neededM > climbFromSpeed(speedMps) ? { ...values, speedMps: speedForClimb(neededM) } : values;
  };

  return {
    label: element.label,
    fields,
    palette: {
      ...element.palette,
      values: (approach, ease) => ({ ...shapedFor(approach), ...element.palette.values(approach, ease) }),
    },
    ends(values) {
      const { entry, exit } = element.ends(atWorkableSpeed(values));
      return common(values).side === 'left' ? { entry: mirroredEnd(entry), exit: mirroredEnd(exit) } : { entry, exit };
    },
    shape(given, entry) {
      const values = atWorkableSpeed(given);
      const { side, speedMps, shapingTrain, exitPitchDeg } = common(values);
      const flowing = {
        key: JSON.stringify([element.label, ...Object.keys(fields).map((key) => key === 'side' || values[key])]),
        speedMps,
        pace: {
          ...shapingTrain,
          lossPerM: typicalLossPerM({ shapingTrain, speedMps }),
          leastSpeedMps: element.leastSpeedMps?.(values) ?? LEAST_SPEED_MPS,
        },
        exitPitchDeg,
        ends: element.ends(values),
        plan: (plan: Plan) => element.plan(plan, values),
      };
      return flowShape(flowing, side === 'left', entry);
    },
  };
}

const shapedByField = choiceField({
  label: 'Shaped by',
  hint: 'By force, it holds the force that you set and flows into its neighbours. By angles, you set its slopes and radii.',
  options: { force: 'Force', angles: 'Angles' },
  initial: 'angles',
});

type EitherFields<ByForce, ByAngles> = { shapedBy: typeof shapedByField } & ByForce & ByAngles;

/**
 * An element that can also be drawn by its angles. A field that both ways have is stored once, as the sketch declares
 * it.
 */
export function orSketched<ByForce extends Fields, ByAngles extends Fields>(
  sketch: SectionKind<ByAngles>,
  element: ElementKind<ByForce>,
  /** Its angles for a train that only crawls, and so has no force to shape it by. */
  crawling?: (approach: Approach) => Partial<ValuesOf<ByAngles>>,
): ElementKind<EitherFields<ByForce, ByAngles>> {
  const choice = { shapedBy: shapedByField };
  const added = Object.entries({ ...choice, ...element.fields }).map(([key, field]) => [key, optionalInFiles(field)]);
  const fieldsBy = { force: { ...element.fields, ...choice }, angles: { ...sketch.fields, ...choice } };
  type Values = ValuesOf<EitherFields<ByForce, ByAngles>>;
  const wayOf = (values: Values): keyof typeof fieldsBy => values.shapedBy as keyof typeof fieldsBy;
  return {
    label: element.label,
    fields: { ...Object.fromEntries(added), ...sketch.fields },
    fieldsFor: (values) => fieldsBy[wayOf(values)],
    palette: {
      ...element.palette,
      values: (approach, ease) =>
        (crawling && approach.speedMps < CRAWL_MPS
          ? crawling(approach)
          : { ...element.palette.values(approach, ease), shapedBy: 'force' }) as Partial<Values>,
    },
    ends: (values) => (wayOf(values) === 'force' ? element.ends(values as ValuesOf<ByForce>) : null),
    shape: (values, entry) =>
      wayOf(values) === 'force'
        ? element.shape(values as ValuesOf<ByForce>, entry)
        : sketch.shape(values as ValuesOf<ByAngles>, entry),
  };
}
