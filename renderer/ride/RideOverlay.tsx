import type { ReactNode } from 'react';
import { sectionsOf } from '../../shared/design/edits';
import type { RideView } from '../../shared/protocol';
import { sectionAt } from '../../shared/track/sectionAt';
import { CommandButton } from '../commands/CommandButton';
import { RIDE_COMMANDS } from '../commands/viewCommands';
import { useUnits } from '../display/units';
import { useDesign } from '../document/documentStore';
import { LiveText } from './LiveText';
import { nearestAt, sampleAt } from './playback';
import './ride.css';

export function RideOverlay({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  const names = new Map(sectionsOf(useDesign()).map(({ id, name }) => [id, name]));
  const { speed, vertical } = view.channels;
  return (
    <>
      <div className="view-tools glass row">
        <CommandButton
          command={{ ...RIDE_COMMANDS.ride, label: 'Back to building', isChecked: undefined }}
          text="Leave"
        />
        <CommandButton command={RIDE_COMMANDS.nextRow} text="Next row" />
        <CommandButton command={RIDE_COMMANDS.nextSeat} text="Next seat" />
      </div>
      <div className="ride-display">
        <LiveText
          className="ride-section"
          textAt={(timeS) => names.get(sectionAt(view.sections, nearestAt(view.rowDistanceM, timeS)).id) ?? ''}
        />
        <LiveText className="ride-reading" textAt={(timeS) => units.format(Math.abs(sampleAt(speed, timeS)), 'm/s')} />
        <LiveText className="ride-reading" textAt={(timeS) => units.format(sampleAt(vertical, timeS), 'g', 1)} />
      </div>
    </>
  );
}
