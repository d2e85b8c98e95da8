// What is typed in a field is applied before anything else happens.
import { flushSync } from 'react-dom';
import { create } from 'zustand';

export const useTyping = create<{ isTyping: boolean }>(() => ({ isTyping: false }));

/** Leaving a field applies what was typed in it. The page is rendered at once, so that what follows sees the value. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.dataset.isTyping === 'true') flushSync(() => field.blur());
}

/** A browser moves the focus only after a press has been handled, by when a drag has begun from the old value. */
function commitBeforePress({ target }: PointerEvent): void {
  const isPutOff = target instanceof Element && target.closest('[data-commits-on-click]') !== null;
  if (target !== document.activeElement && !isPutOff) commitTyping();
}

export function startCommittingOnPress(): void {
  window.addEventListener('pointerdown', commitBeforePress, { capture: true });
}
