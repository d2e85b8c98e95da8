// The list of coasters, above the list of sections. A design of one has none, but shows that it is locked.
import { Eye, EyeOff, Lock, LockOpen, type LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import type { TrackDesign } from '../../../shared/design';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { Hint } from '../../kit/widgets/Hint';
import { chooseCoaster, useChosenCoaster, useCoasters } from '../../state/document/documentStore';
import { canHide, rename, setHidden, setLocked } from '../../state/editing/coasterActions';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { ListHeader } from '../../view/controls/ListHeader';
import { COASTER_COMMANDS, chooseNeighbour } from './commands';
import { useRenaming } from './renaming';
import './coasters.css';

const ARROW_OFFSETS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface MarkProps {
  label: string;
  icon: LucideIcon;
  isOn: boolean;
  isDisabled?: boolean;
  toggle(): void;
}

function Mark({ label, icon: Icon, isOn, isDisabled, toggle }: MarkProps): ReactNode {
  return (
    <Hint text={label}>
      <button
        type="button"
        className="icon-button small coaster-mark"
        aria-label={label}
        data-is-on={isOn}
        disabled={isDisabled}
        onClick={toggle}
      >
        <Icon aria-hidden />
      </button>
    </Hint>
  );
}

function NameInput({ id, name }: TrackDesign): ReactNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears that the field has been left
    <span className="grow" onBlur={() => useRenaming.setState({ id: null })}>
      <DraftInput
        autoFocus
        aria-label={`Name of ${name}`}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onCommit={(typed) => rename(id, typed)}
      />
    </span>
  );
}

function Row({ coaster, isChosen }: { coaster: TrackDesign; isChosen: boolean }): ReactNode {
  const { id, name, look, isHidden = false, isLocked = false } = coaster;
  const isRenaming = useRenaming((state) => state.id === id);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isChosen) return;
    button.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.coaster-name')) button.current?.focus();
  }, [isChosen]);
  const startRenaming = (): void => useRenaming.setState({ id });
  const onKey = (event: KeyboardEvent): void => {
    const offset = event.altKey ? undefined : ARROW_OFFSETS[event.key];
    if (!offset && event.key !== 'F2') return;
    event.preventDefault();
    if (offset) chooseNeighbour(offset);
    else startRenaming();
  };
  return (
    <li className="coaster-row" data-is-chosen={isChosen} data-is-hidden={isHidden}>
      <span className="coaster-colours" style={{ background: look.spineColour, borderColor: look.trainColour }} />
      {isRenaming ? (
        <NameInput {...coaster} />
      ) : (
        <button
          ref={button}
          type="button"
          className="coaster-name"
          aria-current={isChosen}
          tabIndex={isChosen ? 0 : -1}
          onClick={() => chooseCoaster(id)}
          onDoubleClick={startRenaming}
          onKeyDown={onKey}
        >
          {name}
        </button>
      )}
      <FeaturePanel name="coasterBadge" coasterId={id} />
      <Mark
        label={`${isHidden ? 'Show' : 'Hide'} ${name}`}
        icon={isHidden ? EyeOff : Eye}
        isOn={isHidden}
        isDisabled={!isHidden && !canHide(id)}
        toggle={() => setHidden(id, !isHidden)}
      />
      <Mark
        label={`${isLocked ? 'Unlock' : 'Lock'} ${name}`}
        icon={isLocked ? Lock : LockOpen}
        isOn={isLocked}
        toggle={() => setLocked(id, !isLocked)}
      />
    </li>
  );
}

const TOOLS = [
  COASTER_COMMANDS.addCoaster,
  COASTER_COMMANDS.moveCoaster,
  COASTER_COMMANDS.duplicateCoaster,
  COASTER_COMMANDS.mirrorCoaster,
  COASTER_COMMANDS.deleteCoaster,
];

function LoneLock({ id }: TrackDesign): ReactNode {
  return (
    <div className="coaster-list lone-lock row">
      <span className="grow">This coaster is locked</span>
      <Mark label="Unlock the coaster" icon={Lock} isOn toggle={() => setLocked(id, false)} />
    </div>
  );
}

export function CoasterList(): ReactNode {
  const [coasters, chosen] = [useCoasters(), useChosenCoaster()];
  if (coasters.length === 1) return chosen.isLocked && <LoneLock {...chosen} />;
  return (
    <section className="coaster-list" aria-label="Coaster list">
      <ListHeader title="Coasters" commands={TOOLS} />
      <ul className="scrolling" aria-label="Coasters">
        {coasters.map((coaster) => (
          <Row key={coaster.id} coaster={coaster} isChosen={coaster.id === chosen.id} />
        ))}
      </ul>
    </section>
  );
}
