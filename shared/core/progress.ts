export interface Progress {
  /** What is being done, such as "Reading rows". */
  stage: string;
  /** Of the whole job, from 0 to 1. */
  share: number;
}

/** A long job calls this now and then: a few dozen times in all, since each call is a message. */
export type OnProgress = (progress: Progress) => void;

export const IGNORE_PROGRESS: OnProgress = () => undefined;
