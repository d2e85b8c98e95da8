import { app, type Session, session } from 'electron';
import { isAppUrl } from './appScheme';

/** Refuses every permission and every request, but those that are given. */
export function confine(confined: Session, isAllowed: (url: string) => boolean, permissions: string[] = []): void {
  confined.setPermissionRequestHandler((_contents, permission, grant) => grant(permissions.includes(permission)));
  confined.setPermissionCheckHandler(() => false);
  confined.setSpellCheckerEnabled(false);
  confined.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isAllowed(url) }));
}

/** The app is one offline page: it needs no other page and no network, and only the pointer for looking around. */
export function lockDown(): void {
  confine(session.defaultSession, isAppUrl, ['pointerLock']);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
