import { join } from 'node:path';
import { BrowserWindow, screen } from 'electron';
import iconPath from '../../assets/icons/icon.png?asset';
import type { HostEvent, RequestOf } from '../../shared/protocol';
import { CHANNELS } from '../channels';
import { PAGE_URL } from './appScheme';
import { discardAllMedia } from './diskFile';
import { readSettings, updateSettings } from './settings';

const DEFAULT_SIZE = { width: 1500, height: 940, isMaximized: false };
const MIN_SIZE = { minWidth: 1024, minHeight: 640 };
/** A page that keeps crashing is not reloaded for ever. */
const MAX_RELOADS = 5;

/** The one window, which asks its page before it closes on unsaved work. */
export class AppWindow {
  readonly browser: BrowserWindow;
  private hasChanges = false;
  private reloads = 0;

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
    this.browser.on('unresponsive', () => this.forgetChanges());
    this.browser.webContents.on('render-process-gone', () => {
      this.forgetChanges();
      discardAllMedia();
      if (this.reloads++ < MAX_RELOADS) this.browser.webContents.reload();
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
    this.forgetChanges();
    this.browser.close();
  }

  private forgetChanges(): void {
    this.hasChanges = false;
  }

  private onClose(event: Electron.Event): void {
    if (this.hasChanges) {
      event.preventDefault();
      this.send({ type: 'closeRequested' });
      return;
    }
    const { width, height } = this.browser.getNormalBounds();
    updateSettings({ window: { width, height, isMaximized: this.browser.isMaximized() } });
  }
}
