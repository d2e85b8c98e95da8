// Runs CalculiX on an exported frame, and reads what it prints.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { max } from 'd3-array';
import { Vector3 } from 'three';
import { CALCULIX, findProgram } from '../../scripts/setup/testPrograms.mjs';
import type { Structure } from '../../shared/analysis/structure/structureOf';
import { numberOfNode } from '../../shared/formats/calculix/cards';
import { loadStepsOf } from '../../shared/formats/calculix/loadSteps';
import type { Ground } from '../../shared/site/ground';
import { FrameSolver } from '../../shared/structure/statics/FrameSolver';

/** By node number. A reaction is the footer's force on the frame. */
export type SolvedStep = Record<'reactionsN' | 'movesM', Map<number, Vector3>>;

function vectorsIn(table: string): Map<number, Vector3> {
  const rows = [...table.matchAll(/^ +(\d+) +(\S+) +(\S+) +(\S+)/gm)].map((row) => row.slice(1).map(Number));
  return new Map(rows.map(([node, x, y, z]) => [node, new Vector3(x, y, z)]));
}

export function solveWithCalculix(input: string): SolvedStep[] {
  const ccx = findProgram(CALCULIX);
  if (!ccx) throw new Error('This test needs CalculiX. Run npm test, or install calculix-ccx.');
  const folder = mkdtempSync(join(tmpdir(), 'camelback-ccx-'));
  try {
    writeFileSync(join(folder, 'frame.inp'), input);
    const log = execFileSync(ccx, ['frame'], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (/\*(ERROR|WARNING)/.test(log)) throw new Error(log);
    const [, ...steps] = readFileSync(join(folder, 'frame.dat'), 'utf8').split(/^ forces.*/m);
    return steps.map((step) => {
      const [reactionsN, movesM] = step.split(/^ displacements.*/m).map(vectorsIn);
      return { reactionsN, movesM };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Each is judged against its own size, or against a thousandth of the greatest where it is less than that. */
function worstError(pairs: [ours: Vector3, theirs: Vector3][]): number {
  const leastSize = 0.001 * (max(pairs, ([, theirs]) => theirs.length()) ?? 0);
  const errors = pairs.map(([ours, theirs]) => ours.distanceTo(theirs) / Math.max(theirs.length(), leastSize));
  return errors.reduce((worst, error) => Math.max(worst, error));
}

/** For each step, the greatest relative difference from CalculiX at any footer, and at any node. */
export function differencesFrom(solved: SolvedStep[], structure: Structure, ground: Ground) {
  const { frame } = structure;
  const solver = new FrameSolver(frame.framework).factorise();
  const nodes = [...new Set(frame.framework.elements.flatMap(({ from, to }) => [from, to]))];
  return loadStepsOf(structure, ground).map(({ title, loads }, step) => {
    const { moves, reactions } = solver.respond(loads);
    const { reactionsN, movesM } = solved[step];
    const sixth = (values: Float64Array, index: number): Vector3 => new Vector3().fromArray(values, 6 * index);
    const footers = [...Array(frame.footerCount).keys()];
    return {
      title,
      reactions: worstError(footers.map((index) => [sixth(reactions, index).negate(), reactionsN.get(index + 1)])),
      moves: worstError(nodes.map((node) => [sixth(moves, node), movesM.get(numberOfNode(frame, node))])),
    };
  });
}
