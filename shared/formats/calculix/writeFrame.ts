// A coaster's frame and its loads as an input file for CalculiX, which can then solve them for itself.
import { greatest, groups, sum } from 'd3-array';
import { BLOCK, InputError } from '../../core';
import type { Ground } from '../../site';
import { type CoasterFrame, FrameSolver, type LoadedFrame, moveOfM } from '../../structure';
import { CALCULIX_TITLE, comment, numberOfNode, real, standingNodesOf } from './cards';
import { type LoadStep, loadStepsOf } from './loadSteps';
import { modelCards } from './model';

function loadCards(frame: CoasterFrame, { loads }: LoadStep, standing: Set<number>): string[] {
  const byNode = groups(
    loads.filter(([node]) => standing.has(node)),
    ([node]) => node,
  );
  return byNode.flatMap(([node, own]) =>
    Array.from({ length: BLOCK }, (_, freedom) => sum(own, ([, load]) => load[freedom])).flatMap((total, freedom) =>
      total === 0 ? [] : `${numberOfNode(frame, node)}, ${freedom + 1}, ${real(total)}`,
    ),
  );
}

function stepCards(frame: CoasterFrame, steps: readonly LoadStep[]): string[] {
  const solver = new FrameSolver(frame.framework).factorise();
  const standing = standingNodesOf(frame);
  return steps.flatMap((step, index) => {
    const { moves } = solver.respond(step.loads);
    const node = greatest(standing, (each) => moveOfM(moves, each)) ?? 0;
    const move = [...moves.subarray(node * BLOCK, node * BLOCK + 3)].map((partM) => partM.toExponential(4)).join(', ');
    return [
      comment(`Step ${index + 1}: ${step.title}`),
      comment(`Camelback finds that node ${numberOfNode(frame, node)} moves farthest, by ${move}`),
      '*STEP',
      '*STATIC',
      '*CLOAD, OP=NEW',
      ...loadCards(frame, step, standing),
      '*NODE PRINT, NSET=FOOTERS, TOTALS=YES',
      'RF',
      '*NODE PRINT, NSET=FRAME',
      'U',
      '*END STEP',
    ];
  });
}

export function writeCalculix(name: string, loaded: LoadedFrame, ground: Ground): string {
  const { frame } = loaded;
  if (frame.framework.elements.length === 0)
    throw new InputError('no part of the track stands on a footer, so there is no frame to write');
  const steps = loadStepsOf(loaded, ground);
  const preface = [
    name,
    'In metres, newtons and pascals, with y up. A concept estimate, without fatigue, joints or soil.',
    'For NAME.inp, run "ccx NAME". NAME.dat then gives, for each step, the force of each footer on the frame and the',
    'moves and turns of each node. A footer has the number of its row in the table of footers.',
    'Each step has one load alone, so their results can be added:',
    ...steps.map(({ title }, index) => `  ${index + 1}. ${title}`),
    ...(loaded.loads.loose.spans.length > 0 ? ['Track that leads to no footer is left out.'] : []),
  ];
  return `${[CALCULIX_TITLE, ...preface.map(comment), ...modelCards(frame), ...stepCards(frame, steps)].join('\n')}\n`;
}
