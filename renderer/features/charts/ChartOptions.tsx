import { SlidersHorizontal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { memo, type ReactNode, useRef } from 'react';
import { Segments, Select } from '../../kit/widgets/Choice';
import { Hint } from '../../kit/widgets/Hint';
import { chartCoaster, useChartedCoaster } from '../../state/results/chartedCoaster';
import { useFrozenRun } from '../../state/results/frozenRun';
import { useNeighbours } from '../../state/results/neighbourRides';
import { CommandButton } from '../../view/controls/CommandButton';
import { useChartSettings } from '../../view/plots/chartSettings';
import { type Command, runCommand } from '../../view/registry/command';
import { useCommandState } from '../../view/registry/commandState';
import { CHART_COMMANDS } from './commands';
import './chartTools.css';

const LAYERS: [Command, string][] = [
  [CHART_COMMANDS.chartEnvelope, 'The least and the most that any seat feels'],
  [CHART_COMMANDS.chartFrontAndBack, 'The first and the last row, laid over this one'],
  [CHART_COMMANDS.chartLimits, 'The 0.2 s limits for this restraint, as publicly reported'],
  [CHART_COMMANDS.chartFindings, 'And where this seat is past a limit'],
  [CHART_COMMANDS.chartSections, 'Click one to select it, or twice to zoom to it'],
  [CHART_COMMANDS.chartWheels, 'On each bogie of this row’s car'],
];

function Layer({ command, note }: { command: Command; note: string }): ReactNode {
  const { isChecked } = useCommandState(command);
  return (
    <label className="chart-layer">
      <input type="checkbox" checked={isChecked} onChange={() => runCommand(command)} />
      {command.label}
      <span className="note">{note}</span>
    </label>
  );
}

function OtherCoaster(): ReactNode {
  const [neighbours, charted] = [useNeighbours(), useChartedCoaster()];
  if (neighbours.length === 0) return null;
  return (
    <div className="field">
      Lay over
      <Select
        label="Lay over"
        options={Object.fromEntries(['No other coaster', ...neighbours.map(({ name }) => name)].entries())}
        value={`${charted ? neighbours.indexOf(charted) + 1 : 0}`}
        onChange={(option) => chartCoaster(neighbours[Number(option) - 1]?.coaster.id ?? null)}
      />
    </div>
  );
}

export const ChartOptions = memo(function ChartOptions(): ReactNode {
  const { against, isFiltered } = useChartSettings();
  const wasClicked = useRef(false);
  const noteOpening = ({ detail }: { detail: number }): void => {
    wasClicked.current = detail > 0;
  };
  // A button that was clicked would otherwise get the focus back, and take the next Space for itself.
  const returnFocus = (event: Event): void => {
    if (wasClicked.current) event.preventDefault();
  };
  return (
    <Popover.Root>
      <Hint text="Chart Options">
        <Popover.Trigger className="icon-button" aria-label="Chart Options" onClick={noteOpening}>
          <SlidersHorizontal aria-hidden />
        </Popover.Trigger>
      </Hint>
      <Popover.Portal>
        <Popover.Content
          className="chart-options"
          aria-label="Chart options"
          side="top"
          align="end"
          sideOffset={8}
          onCloseAutoFocus={returnFocus}
        >
          <div className="field">
            Against
            <Segments
              label="Against"
              options={{ time: 'Time', distance: 'Distance' }}
              value={against}
              onChange={(value) => useChartSettings.setState({ against: value })}
            />
          </div>
          <div className="field">
            Forces
            <Segments
              label="Forces"
              options={{ raw: 'Raw', filtered: '5 Hz filter' }}
              value={isFiltered ? 'filtered' : 'raw'}
              onChange={(value) => useChartSettings.setState({ isFiltered: value === 'filtered' })}
            />
          </div>
          <OtherCoaster />
          <hr />
          {LAYERS.map(([command, note]) => (
            <Layer key={command.label} command={command} note={note} />
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
});

/** Stays pressed while a run is frozen, and then lets it go. */
export const FreezeButton = memo(function FreezeButton(): ReactNode {
  const isFrozen = useFrozenRun((state) => state.frozen !== null);
  const { freezeRun, clearFrozenRun } = CHART_COMMANDS;
  const command = isFrozen ? { ...clearFrozenRun, icon: freezeRun.icon, isChecked: () => true } : freezeRun;
  return <CommandButton command={command} />;
});
