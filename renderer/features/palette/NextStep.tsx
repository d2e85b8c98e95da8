// One line of guidance for a design that is not yet a ride, with a button that does it.

import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Section } from '../../../shared/design';
import { isJunction, joinsFor, sectionsOf } from '../../../shared/design';
import {
  isLaunch,
  isLift,
  isShuttleStation,
  isStation,
  isSwingLaunch,
  type Network,
  replacesRails,
} from '../../../shared/dynamics';
import type { PieceName } from '../../../shared/tools';
import { useCommittedDesign } from '../../state/document/documentStore';
import { select, useSelection } from '../../state/document/selection';
import { rejoinableFork } from '../../state/editing/selectedBranch';
import { useRide } from '../../state/results/rideStore';
import { commandOf } from '../../view/registry/features';
import { addPiece } from './pieceActions';

interface Step {
  text: string;
  button: string;
  run(): unknown;
  /** Another way to do it. */
  other?: Pick<Step, 'button' | 'run'>;
}

const addAtEnd = (piece: PieceName) => (): Promise<void> => {
  select([]);
  return addPiece(piece);
};

const NEEDS_DROP: Step = { text: 'Turn that height into speed.', button: 'Add a drop', run: addAtEnd('drop') };
const NEEDS_ENERGY: Step = {
  text: 'The train needs energy: a lift hill, or a launch.',
  button: 'Add a lift hill',
  run: addAtEnd('lift'),
};

/** For a branch that is being built, and has neither rejoined nor been given a way to turn its train back. */
function branchStepOf(sections: Section[], selected: string[]): Step | null {
  const fork = rejoinableFork(sections, selected);
  if (!fork || fork.connectorAt !== undefined || sections[fork.endAt - 1].kind === 'spike') return null;
  if (selected.at(-1) === sections[fork.endAt]?.id || joinsFor(sections, fork).length === 0) return null;
  return { text: 'Pieces now go on the branch. It can end, or:', button: 'Rejoin…', run: commandOf('rejoin').run };
}

function networkStepOf(sections: Section[], { laps }: Network): Step | null {
  const last = sections[sections.length - 1];
  if (laps[0].legs.at(-1)?.direction === -1)
    return {
      text: 'The train is going backwards. To turn it round:',
      button: 'Add a dead end',
      run: addAtEnd('deadEnd'),
      other: { button: 'Add a turntable', run: addAtEnd('turntable') },
    };
  if (last.kind === 'elevator' && last.liftM > 0) return NEEDS_DROP;
  const devices = sections.flatMap((section) => section.devices);
  const isDriven = devices.some((device) => isLift(device) || isLaunch(device));
  return last.kind === 'dropTrack' || (isJunction(last) && !isDriven) ? NEEDS_ENERGY : null;
}

function nextStepOf(sections: Section[], view: RideView | null): Step | null {
  if (sections.length === 0)
    return { text: 'Every coaster starts somewhere.', button: 'Add a station', run: addAtEnd('station') };
  if (!view || view.bones.isClosed || sections[0].kind === 'imported') return null;
  const devices = sections.flatMap((section) => section.devices);
  const endsInSpike = sections.at(-1)?.kind === 'spike';
  if (devices.some(isShuttleStation)) {
    const isFinished = endsInSpike || view.summary.endsInStation;
    return isFinished
      ? null
      : { text: 'Add elements, then turn the shuttle back:', button: 'Add a spike', run: addAtEnd('spike') };
  }
  const onNetwork = view.network && networkStepOf(sections, view.network);
  if (onNetwork) return onNetwork;
  if (!view.network && (endsInSpike || devices.some(isSwingLaunch))) {
    return {
      text: 'A shuttle needs a slope behind its station too.',
      button: 'Add a rear spike',
      run: commandOf('rearSpike').run,
    };
  }
  if (view.summary.endsInStation) return null;
  if (view.zones.length === 1 && isStation(view.zones[0])) return NEEDS_ENERGY;
  // A plain straight after a channel is still in the water.
  const lastShaped = sections.findLast(({ kind, devices }) => kind !== 'straight' || devices.length > 0);
  if (lastShaped?.devices.some(replacesRails))
    return { text: 'Add channels, then lift the boat out:', button: 'Add a conveyor', run: addAtEnd('conveyor') };
  if (sections.at(-1)?.kind === 'ramp') return NEEDS_DROP;
  return {
    text: 'Add hills, turns and inversions. When you’re ready:',
    button: 'Close the circuit',
    run: commandOf('closeCircuit').run,
  };
}

export function NextStep({ view }: { view: RideView | null }): ReactNode {
  const [sections, selected] = [sectionsOf(useCommittedDesign()), useSelection((state) => state.ids)];
  const step = branchStepOf(sections, selected) ?? nextStepOf(sections, view);
  // What cannot be built has to be mended before anything is added.
  const hasProblem = useRide((state) => state.problem !== null);
  return (
    step &&
    !hasProblem && (
      <div className="next-step glass row">
        {step.text}
        <button type="button" className="button primary" onClick={step.run}>
          {step.button}
        </button>
        {step.other && (
          <button type="button" className="button" onClick={step.other.run}>
            {step.other.button}
          </button>
        )}
      </div>
    )
  );
}
