// The page declares its commands once. This turns its description of them into native menus.
import { type MenuItemConstructorOptions, Menu as NativeMenu } from 'electron';
import type { Menu, MenuItem } from '../../shared/host';

const IS_MAC = process.platform === 'darwin';

/** On macOS, text fields get their shortcuts from the menu. */
const MAC_TEXT_MENU: MenuItemConstructorOptions = { label: 'Text', role: 'editMenu' };

/** By which entries and keys they have, whatever state those are in. The keys that are shown differ with the mode. */
const builtMenus = new Map<string, NativeMenu>();

const stateOf = ({ label, isEnabled, isChecked }: MenuItem): MenuItemConstructorOptions => ({
  label: label.replaceAll('&', '&&'),
  enabled: isEnabled,
  checked: isChecked ?? false,
});

function layoutOf(menus: Menu[]): string {
  return JSON.stringify(menus, (_key, value) =>
    value?.commandId ? [value.commandId, value.accelerator, value.isChecked === undefined] : value,
  );
}

/** A command can be in more than one menu. */
function updateItems(native: NativeMenu, itemsById: Map<string, MenuItem>): void {
  for (const nativeItem of native.items) {
    const item = itemsById.get(nativeItem.id);
    if (item) Object.assign(nativeItem, stateOf(item));
    if (nativeItem.submenu) updateItems(nativeItem.submenu, itemsById);
  }
}

function buildMenus(menus: Menu[], onCommand: (commandId: string) => void): NativeMenu {
  const itemOf = (item: MenuItem): MenuItemConstructorOptions => ({
    ...stateOf(item),
    id: item.commandId,
    type: item.isChecked === undefined ? 'normal' : 'checkbox',
    // The page handles keys, since it knows when a field has them. macOS cannot show a key without taking it.
    accelerator: IS_MAC ? undefined : item.accelerator,
    registerAccelerator: false,
    click: () => onCommand(item.commandId),
  });
  const template = menus.map(
    ({ label, entries }): MenuItemConstructorOptions => ({
      label,
      submenu: entries.map((entry) => {
        if (entry === 'separator') return { type: 'separator' };
        return 'items' in entry
          ? { label: entry.label, enabled: entry.items.length > 0, submenu: entry.items.map(itemOf) }
          : itemOf(entry);
      }),
    }),
  );
  const withSystemMenus = IS_MAC
    ? [{ role: 'appMenu' as const }, ...template, MAC_TEXT_MENU, { role: 'windowMenu' as const }]
    : template;
  return NativeMenu.buildFromTemplate(withSystemMenus);
}

/** Electron never frees a menu that is replaced, so each layout is built once, and updated from then on. */
export function showMenus(menus: Menu[], onCommand: (commandId: string) => void): void {
  const layout = layoutOf(menus);
  const native = builtMenus.get(layout) ?? buildMenus(menus, onCommand);
  builtMenus.set(layout, native);
  const items = menus
    .flatMap(({ entries }) => entries)
    .filter((entry) => entry !== 'separator')
    .flatMap((entry) => ('items' in entry ? entry.items : entry));
  updateItems(native, new Map(items.map((item) => [item.commandId, item])));
  if (native !== NativeMenu.getApplicationMenu()) NativeMenu.setApplicationMenu(native);
}
