import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../view/controls/CommandButton';
import { RECORDING_COMMANDS } from './commands';

export function NoRecording(): ReactNode {
  return (
    <section className="pane" aria-label="Recording">
      <div className="empty-state all-clear no-recording">
        <Activity aria-hidden />
        <strong>See what a real ride does</strong>
        <p>
          Open a recording from phyphox, Physics Toolbox, Sensor Logger or any other accelerometer, or drop one here.
          The phone may have pointed any way.
        </p>
        <div className="row">
          <CommandButton
            command={RECORDING_COMMANDS.openRecording}
            text="Open a recording…"
            className="button primary"
          />
          <CommandButton command={RECORDING_COMMANDS.compareRecording} text="Compare one with this design…" />
        </div>
        <p className="note">
          To make one, record acceleration with gravity from the station to the station, with the phone fixed to you in
          a way that the park allows.
        </p>
      </div>
    </section>
  );
}
