import { join } from 'node:path';
import { BrowserWindow, dialog, screen } from 'electron';
import iconPath from '../../assets/icons/icon.png?asset';
import type { HostEvent, RequestOf } from '../../shared/host';
import { CHANNELS } from '../channels';
import { PAGE_URL } from './appScheme';
import { discardAllMedia } from './diskFile';
import { keepPageAlive } from './pageWatch';
import { readSettings, updateSettings } from './settings';

const DEFAULT_SIZE = { width: 1500, height: 940, isMaximized: false };
const MIN_SIZE = { minWidth: 1024, minHeight: 640 };

/** The one window, which asks its page before it closes on unsaved work. */
export class AppWindow {
  readonly browser: BrowserWindow;
  private hasChanges = false;
  private isStuck = false;

  constructor() {
    const size = readSettings().window ?? DEFAULT_SIZE;
    const room = screen.getPrimaryDisplay().workAreaSize;
    this.browser = new BrowserWindow({
      width: Math.min(size.width, room.width),
      height: Math.min(size.height, room.height),
      ...MIN_SIZE,
      title: 'Camelback',
      icon: iconPath,
      backgroundColor: '#15171c',
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (size.isMaximized) this.browser.maximize();

    this.browser.on('page-title-updated', (event) => event.preventDefault());
    this.browser.on('close', (event) => this.onClose(event));
    this.browser.on('closed', discardAllMedia);
    this.browser.on('leave-full-screen', () => this.send({ type: 'leftFullScreen' }));
    // A page that is stuck or gone cannot answer. Its autosave is offered back the next time.
    this.browser.on('unresponsive', () => this.setStuck(true));
    this.browser.on('responsive', () => this.setStuck(false));
    keepPageAlive(this.browser.webContents, {
      onGone: () => this.forgetPage(),
      shouldPersist: () => this.askWhetherToPersist(),
    });
    void this.browser.loadURL(PAGE_URL);
  }

  send(event: HostEvent): void {
    this.browser.webContents.send(CHANNELS.event, event);
  }

  showDocument({ title, hasChanges }: RequestOf<'showDocument'>): void {
    this.hasChanges = hasChanges;
    this.browser.setTitle(title);
    this.browser.setDocumentEdited(hasChanges);
  }

  closeWithoutAsking(): void {
    this.hasChanges = false;
    this.browser.close();
  }

  private setStuck(isStuck: boolean): void {
    this.isStuck = isStuck;
  }

  private forgetPage(): void {
    this.hasChanges = false;
    this.isStuck = false;
    discardAllMedia();
    // The next page starts in the editor, and would have no way out of full screen.
    this.browser.setFullScreen(false);
  }

  private async askWhetherToPersist(): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.browser, {
      type: 'error',
      message: 'Camelback’s window keeps stopping',
      detail: 'Unsaved work is kept, and will be offered back when Camelback next starts.',
      buttons: ['Quit', 'Try Again'],
      cancelId: 0,
    });
    if (response === 0) this.closeWithoutAsking();
    return response === 1;
  }

  private onClose(event: Electron.Event): void {
    if (this.hasChanges && !this.isStuck) {
      event.preventDefault();
      this.send({ type: 'closeRequested' });
      return;
    }
    const { width, height } = this.browser.getNormalBounds();
    updateSettings({ window: { width, height, isMaximized: this.browser.isMaximized() } });
  }
}
