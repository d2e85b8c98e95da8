// The study of loose articles, which runs in a worker of its own.

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Progress } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { articleSettingsOf, withoutPlan } from '../../../shared/design';
import type { Study } from '../../../shared/studies';
import { currentDesign, designOf, useDocument } from '../document/documentStore';
import { isSameRide } from '../document/sameRide';
import { askHost } from '../host';

export interface StudyRun {
  status: 'none' | 'running' | 'finished' | 'cancelled' | 'failed';
  /** The design that was studied. */
  design: Design | null;
  progress: Progress | null;
  study: Study | null;
  failure: string | null;
}

const NONE: StudyRun = { status: 'none', design: null, progress: null, study: null, failure: null };

export const useStudyRun = create<StudyRun>(() => NONE);

let running = new AbortController();

export const isStudyRunning = (): boolean => useStudyRun.getState().status === 'running';

export async function runStudy(): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  const design = currentDesign();
  useStudyRun.setState({ ...NONE, status: 'running', design });
  const result = await askHost('studyArticles', { design: withoutPlan(design) });
  if (signal.aborted) return;
  useStudyRun.setState(
    result.ok ? { status: 'finished', study: result.value } : { status: 'failed', failure: result.message },
  );
}

export function cancelStudy(): void {
  running.abort();
  void askHost('cancelStudy', null);
  useStudyRun.setState({ ...NONE, status: 'cancelled' });
}

export const showStudyProgress = (progress: Progress): void => useStudyRun.setState({ progress });

/** A study always starts from the lap, wherever drops are held. */
function isOutdatedBy(studied: Design | null, design: Design): boolean {
  if (!studied) return false;
  const [before, now] = [studied, design].map((one) => ({ ...articleSettingsOf(one), heldAt: null }));
  return !isSameRide(studied, design) || !shallow(before, now);
}

/** A study counts only for as long as the design is the one that it tried. */
export function currentStudy(): Study | null {
  const { study, design } = useStudyRun.getState();
  return isOutdatedBy(design, currentDesign()) ? null : study;
}

export function useCurrentStudy(): Study | null {
  const studied = useStudyRun((state) => state.design);
  const study = useStudyRun((state) => state.study);
  return useDocument((state) => isOutdatedBy(studied, designOf(state))) ? null : study;
}

export function forgetStudy(): void {
  if (isStudyRunning()) cancelStudy();
  useStudyRun.setState(NONE);
}
