// One line of guidance for a design that is not yet a ride, with a button that does it.

import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Section } from '../../../shared/design';
import { sectionsOf } from '../../../shared/design';
import { isShuttleStation, isStation, isSwingLaunch, replacesRails } from '../../../shared/dynamics';
import type { PieceName } from '../../../shared/tools';
import { useCommittedDesign } from '../../state/document/documentStore';
import { select } from '../../state/document/selection';
import { useRide } from '../../state/results/rideStore';
import { commandOf } from '../../view/registry/features';
import { addPiece } from './pieceActions';

interface Step {
  text: string;
  button: string;
  run(): unknown;
}

const addAtEnd = (piece: PieceName) => (): Promise<void> => {
  select([]);
  return addPiece(piece);
};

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
  if (endsInSpike || devices.some(isSwingLaunch)) {
    return {
      text: 'A shuttle needs a slope behind its station too.',
      button: 'Add a rear spike',
      run: commandOf('rearSpike').run,
    };
  }
  if (view.summary.endsInStation) return null;
  if (view.zones.length === 1 && isStation(view.zones[0])) {
    return {
      text: 'The train needs energy: a lift hill, or a launch.',
      button: 'Add a lift hill',
      run: addAtEnd('lift'),
    };
  }
  // A plain straight after a channel is still in the water.
  const lastShaped = sections.findLast(({ kind, devices }) => kind !== 'straight' || devices.length > 0);
  if (lastShaped?.devices.some(replacesRails))
    return { text: 'Add channels, then lift the boat out:', button: 'Add a conveyor', run: addAtEnd('conveyor') };
  if (sections.at(-1)?.kind === 'ramp')
    return { text: 'Turn that height into speed.', button: 'Add a drop', run: addAtEnd('drop') };
  return {
    text: 'Add hills, turns and inversions. When you’re ready:',
    button: 'Close the circuit',
    run: commandOf('closeCircuit').run,
  };
}

export function NextStep({ view }: { view: RideView | null }): ReactNode {
  const step = nextStepOf(sectionsOf(useCommittedDesign()), view);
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
      </div>
    )
  );
}
