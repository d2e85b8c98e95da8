// The page declares its commands once. This turns its description of them into native menus.
import { type MenuItemConstructorOptions, Menu as NativeMenu } from 'electron';
import type { Menu, MenuItem } from '../../shared/protocol';

const IS_MAC = process.platform === 'darwin';

/** On macOS, text fields get their shortcuts from the menu. */
const MAC_TEXT_MENU: MenuItemConstructorOptions = { label: 'Text', role: 'editMenu' };

export function showMenus(menus: Menu[], onCommand: (commandId: string) => void): void {
  const itemOf = ({ commandId, label, accelerator, isEnabled, isChecked }: MenuItem): MenuItemConstructorOptions => ({
    id: commandId,
    label: label.replaceAll('&', '&&'),
    enabled: isEnabled,
    type: isChecked === undefined ? 'normal' : 'checkbox',
    checked: isChecked,
    // The page handles keys, since it knows when a field has them. macOS cannot show a key without taking it.
    accelerator: IS_MAC ? undefined : accelerator,
    registerAccelerator: false,
    click: () => onCommand(commandId),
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
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(withSystemMenus));
}
