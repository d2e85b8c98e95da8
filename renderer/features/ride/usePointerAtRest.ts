import { useEffect, useState } from 'react';

const REST_MS = 2500;

/** Whether the pointer has been still for a while. It is only watched, and only true, while `isWatched`. */
export function usePointerAtRest(isWatched: boolean): boolean {
  const [isAtRest, setIsAtRest] = useState(false);
  useEffect(() => {
    if (!isWatched) return undefined;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      setIsAtRest(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIsAtRest(true), REST_MS);
    };
    for (const type of ['pointermove', 'pointerdown', 'wheel']) window.addEventListener(type, wake, listening);
    wake();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [isWatched]);
  return isWatched && isAtRest;
}
