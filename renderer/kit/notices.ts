import { create } from 'zustand';
import type { Phrase } from '../../shared/core';

export interface Notice {
  id: number;
  /** `success` and `brief` notices time out. The others go at the next edit. */
  tone: 'success' | 'brief' | 'info' | 'warning' | 'error';
  title: string;
  lines?: Phrase[];
  /** A button beside it. */
  action?: { label: string; run(): void };
}

const SUCCESS_MS = 3500;
const MAX_NOTICES = 3;

export const useNotices = create<{ notices: Notice[]; busyWith: string[] }>(() => ({ notices: [], busyWith: [] }));

let nextId = 1;

export function dismissNotices(isDismissed: (notice: Notice) => boolean): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => !isDismissed(notice)) }));
}

export function notify(notice: Omit<Notice, 'id'>): void {
  const id = nextId++;
  dismissNotices(({ title }) => title === notice.title);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { ...notice, id }].slice(-MAX_NOTICES) }));
  if (notice.tone === 'success' || notice.tone === 'brief')
    setTimeout(() => dismissNotices((other) => other.id === id), SUCCESS_MS);
}

/** Shows that the app is busy with a task for as long as it runs. */
export async function whileBusy<Value>(activity: string, task: Promise<Value>): Promise<Value> {
  useNotices.setState(({ busyWith }) => ({ busyWith: [...busyWith, activity] }));
  try {
    return await task;
  } finally {
    useNotices.setState(({ busyWith }) => ({ busyWith: busyWith.toSpliced(busyWith.indexOf(activity), 1) }));
  }
}
