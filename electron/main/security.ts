import { app, type Session, session } from 'electron';
import { isAppUrl } from './appScheme';

/** Refuses every permission and every request, but those that are given. */
export function confine(confined: Session, isAllowed: (url: string) => boolean, permissions: string[] = []): void {
  confined.setPermissionRequestHandler((_contents, permission, grant) => grant(permissions.includes(permission)));
  confined.setPermissionCheckHandler(() => false);
  confined.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isAllowed(url) }));
}

/**
 * Some traffic passes no request filter: Chromium's own, connections opened ahead of need, and WebRTC.
 * With no address resolved, not even a numeric one, none of it can connect. Must run before the app is ready.
 */
export function stayOffline(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    // With a language set, Chromium fetches its dictionary even while spelling is not checked.
    created.setSpellCheckerLanguages([]);
  });
}

/** The app is one offline page: it needs no other page and no network, and only the pointer for looking around. */
export function lockDown(): void {
  confine(session.defaultSession, isAppUrl, ['pointerLock']);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
