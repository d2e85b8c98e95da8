import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import iconUrl from '../../assets/icons/icon.svg';
import { MAX_NAME_LENGTH } from '../../shared/core';
import { renameDesign } from '../../shared/design';
import { IS_IN_BROWSER } from '../kit/edition';
import { useNotices } from '../kit/notices';
import { Segments } from '../kit/widgets/Choice';
import { DraftInput } from '../kit/widgets/DraftInput';
import { Hint } from '../kit/widgets/Hint';
import { designOf, edit, hasChangesIn, UNTITLED, useDocument, useIsDragging } from '../state/document/documentStore';
import { type Mode, usePlayback } from '../state/playback/playback';
import { showRecording } from '../state/playback/showRecording';
import { useNeighbourRides } from '../state/results/neighbourRides';
import { useRide } from '../state/results/rideStore';
import { CoasterPicker } from '../view/controls/CoasterPicker';
import { CommandButton } from '../view/controls/CommandButton';
import { runCommand } from '../view/registry/command';
import { commandOf } from '../view/registry/features';
import { MenuBar } from './commands/MenuBar';

function Activity(): ReactNode {
  const activity = useNotices((state) => state.busyWith[0]);
  const isRidingOthers = useNeighbourRides((state) => state.isComputing);
  const isComputing = useRide((state) => state.isComputing) || isRidingOthers;
  // A drag gets a steady stream of results, so it shows no busy sign.
  const isAwaited = !useIsDragging() && isComputing;
  const text = activity ?? (isAwaited ? 'Computing…' : null);
  return (
    <span className="activity" role="status" aria-label="Activity" aria-busy={text !== null || isComputing}>
      {text && (
        <span className="row">
          <LoaderCircle aria-hidden />
          {text}
        </span>
      )}
    </span>
  );
}

function DesignName(): ReactNode {
  const name = useDocument((state) => designOf(state).name);
  const hasChanges = useDocument(hasChangesIn);
  const hasPicker = usePlayback(({ mode }) => mode !== 'build' && mode !== 'recording');
  const rename = (text: string): void =>
    edit('Rename Coaster', (design) => renameDesign(design, text.trim() || UNTITLED));
  return (
    <div className="design-name">
      <DraftInput aria-label="Coaster name" maxLength={MAX_NAME_LENGTH} value={name} onCommit={rename} />
      {hasPicker && <CoasterPicker />}
      <span className="edited">{hasChanges && 'Edited'}</span>
    </div>
  );
}

function chooseMode(mode: Exclude<Mode, 'compare'>): void {
  if (mode === 'recording') showRecording();
  else runCommand(commandOf(mode));
}

function ToolBar(): ReactNode {
  const mode = usePlayback((state) => state.mode);
  return (
    <header className="top-bar">
      <div className="row">
        <Hint text={commandOf('welcome').label}>
          <button
            type="button"
            className="icon-button"
            aria-label={commandOf('welcome').label}
            onClick={() => runCommand(commandOf('welcome'))}
          >
            <img src={iconUrl} alt="" width={24} height={24} />
          </button>
        </Hint>
        <Segments
          label="Mode"
          options={{ build: 'Build', ride: 'Ride', review: 'Review', explore: 'Explore', recording: 'Recording' }}
          value={mode === 'compare' ? 'recording' : mode}
          onChange={chooseMode}
        />
        <span className="divider" />
        <CommandButton command={commandOf('new')} />
        <CommandButton command={commandOf('open')} />
        <CommandButton command={commandOf('save')} />
      </div>
      <DesignName />
      <div className="row end">
        <Activity />
        <CommandButton command={commandOf('undo')} />
        <CommandButton command={commandOf('redo')} />
        <span className="divider" />
        <CommandButton command={commandOf('commands')} />
        <CommandButton command={commandOf('shortcuts')} />
        <span className="divider" />
        <CommandButton command={commandOf('exportStill')} />
        <CommandButton command={commandOf('exportVideo')} />
        <CommandButton command={commandOf('exportReport')} />
        <CommandButton
          command={{ ...commandOf('export'), isEnabled: commandOf('exportReport').isEnabled }}
          text="Export CSV"
          className="button primary"
        />
      </div>
    </header>
  );
}

export function TopBar(): ReactNode {
  return (
    <>
      {IS_IN_BROWSER && <MenuBar />}
      <ToolBar />
    </>
  );
}
