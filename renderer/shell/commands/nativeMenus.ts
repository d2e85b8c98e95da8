import { IS_IN_BROWSER } from '../../kit/edition';
import { host } from '../../state/host';
import { watchCommands } from '../../view/registry/commandState';
import { chooseFromMenu, menus } from './menus';

/** A drag changes state many times a second, and the menus need only its end. */
const SETTLE_MS = 120;

let shownJson = '';

function showMenus(): void {
  const current = menus();
  const json = JSON.stringify(current);
  if (json !== shownJson) void host().request('showMenus', current);
  shownJson = json;
}

export function runMenuCommand(commandId: string): void {
  chooseFromMenu(commandId);
  // A native check mark flips when it is clicked, even if the command left the state as it was.
  shownJson = '';
  showMenus();
}

export function startShowingMenus(): void {
  if (IS_IN_BROWSER) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  watchCommands(() => {
    clearTimeout(timer);
    timer = setTimeout(showMenus, SETTLE_MS);
  });
  showMenus();
}
