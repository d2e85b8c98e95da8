import { app, type Session, session } from 'electron';
import { isAppUrl } from './appScheme';

/** Refuses every permission, and every request but those for the given addresses. */
export function confine(confined: Session, isAllowed: (url: string) => boolean): void {
  confined.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  confined.setPermissionCheckHandler(() => false);
  confined.setSpellCheckerEnabled(false);
  confined.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isAllowed(url) }));
}

/** The app is one offline page: it needs no permission, no other page and no network. */
export function lockDown(): void {
  confine(session.defaultSession, isAppUrl);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
