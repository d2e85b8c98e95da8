// From sections that have been laid, with junctions among them, to one track with its route.
import type { TrackDesign } from '../../design';
import type { Joint } from '../../sections';
import { builtSectionsOf, type Track } from '../laying/assemble';
import type { LaidSection } from '../laying/laySection';
import { RoutePlan, type RouteProblem, reversesTrain } from './planRoute';
import { RouteTable } from './RouteTable';
import { Segments } from './segments';
import { Junctions } from './switches';

const COMES_HOME_BACKWARDS =
  'is the last place to turn the train round, and it comes home backwards. It has to be turned once more, or once ' +
  'less: by a dead end, or by moving track that it leaves by the end it came in at.';

const MISSES_STATION =
  'sends every other train past the station. Put a platform on both ways, or have all trains take one.';

export function assembleNetwork(
  laid: readonly LaidSection[],
  start: Joint,
  design: TrackDesign,
  { isClosed, spacingM }: { isClosed: boolean; spacingM: number },
): { track: Track; problem: RouteProblem | null } {
  const { all, main, carriages, startsM } = new Segments(laid, start);
  const { switches, joins, buffers, indices } = new Junctions(main, isClosed, design.train);
  const table = new RouteTable(all, carriages, isClosed);
  const inTurn = laid.find(
    ({ section }) => section.kind === 'switch' && section.isInTurn && section.visits > 0,
  )?.section;
  const plans = (inTurn && isClosed ? [false, true] : [false]).map((takesTurns) => {
    const plan = new RoutePlan(main, indices, takesTurns);
    const isBackwards = isClosed && plan.isWhole && plan.steps.filter(reversesTrain).length % 2 === 1;
    if (isBackwards && plan.lastReversal) plan.problem = { section: plan.lastReversal, fault: COMES_HOME_BACKWARDS };
    return plan;
  });
  const [one, other] = plans.map(({ steps }) => steps.some((step) => step.kind === 'ride' && step.segment.hasStation));
  if (inTurn && plans.length > 1 && one !== other) plans[0].problem ??= { section: inTurn, fault: MISSES_STATION };
  const laps = plans.map(({ steps, isWhole, problem }) =>
    table.addLap(steps, isWhole, isClosed && isWhole && !problem),
  );
  const track = {
    bones: table.bones(spacingM),
    sections: builtSectionsOf(laid, design, startsM),
    network: { switches, carriages, laps, joins, buffers },
  };
  return { track, problem: plans.find(({ problem }) => problem)?.problem ?? null };
}
