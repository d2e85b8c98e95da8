// The browser edition's menus, which the desktop app leaves to the system.
import { Check, ChevronRight } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { type ReactNode, useEffect, useReducer, useRef, useState } from 'react';
import type { Menu, MenuItem } from '../../../shared/host';
import { Keys } from '../../kit/widgets/Hint';
import { watchCommands } from '../../view/registry/commandState';
import { chooseFromMenu, menus } from './menus';
import './menuBar.css';

const MARGIN_PX = 8;

function Item({ item: { commandId, label, accelerator, isEnabled, isChecked } }: { item: MenuItem }): ReactNode {
  // After the menu has let go of the focus, which a command may want to move.
  const choose = (): void => void setTimeout(() => chooseFromMenu(commandId));
  const check = isChecked === undefined ? {} : { role: 'menuitemcheckbox', 'aria-checked': isChecked };
  return (
    <Menubar.Item className="row" disabled={!isEnabled} textValue={label} onSelect={choose} {...check}>
      <span className="menu-mark">{isChecked && <Check aria-hidden />}</span>
      <span className="grow">{label}</span>
      {accelerator && <Keys keys={accelerator} />}
    </Menubar.Item>
  );
}

function Submenu({ label, items }: { label: string; items: MenuItem[] }): ReactNode {
  return (
    <Menubar.Sub>
      <Menubar.SubTrigger className="row" disabled={items.length === 0}>
        <span className="menu-mark" />
        <span className="grow">{label}</span>
        <ChevronRight aria-hidden />
      </Menubar.SubTrigger>
      <Menubar.Portal>
        <Menubar.SubContent className="menu bar-menu" sideOffset={4} alignOffset={-5} collisionPadding={MARGIN_PX} loop>
          {items.map((item) => (
            <Item key={item.commandId} item={item} />
          ))}
        </Menubar.SubContent>
      </Menubar.Portal>
    </Menubar.Sub>
  );
}

function Entries({ entries }: Pick<Menu, 'entries'>): ReactNode {
  return entries.map((entry, index) => {
    // biome-ignore lint/suspicious/noArrayIndexKey: a separator is nothing but its place
    if (entry === 'separator') return <Menubar.Separator key={index} />;
    return 'items' in entry ? <Submenu key={entry.label} {...entry} /> : <Item key={entry.commandId} item={entry} />;
  });
}

/** F10 reaches the bar from the keyboard, as it does a native one. */
function useFocusKey(focus: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'F10' || event.shiftKey) return;
      event.preventDefault();
      focus();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [focus]);
}

export function MenuBar(): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const [openLabel, setOpenLabel] = useState('');
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  // Closed menus follow nothing, so they cost a drag nothing.
  useEffect(() => (openLabel ? watchCommands(refresh) : undefined), [openLabel]);
  useFocusKey(() => bar.current?.querySelector('button')?.focus());

  return (
    <Menubar.Root ref={bar} className="menu-bar" aria-label="Menus" value={openLabel} onValueChange={setOpenLabel} loop>
      {menus().map(({ label, entries }) => (
        <Menubar.Menu key={label} value={label}>
          <Menubar.Trigger onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}>
            {label.replace('&', '')}
          </Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className="menu bar-menu"
              sideOffset={2}
              collisionPadding={MARGIN_PX}
              loop
              // Left on the bar, the focus would keep Space and the letters from the commands.
              onCloseAutoFocus={(event) => event.preventDefault()}
            >
              <Entries entries={entries} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
