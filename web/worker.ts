import '../renderer/kit/noEval';
import { type Job, runJob } from '../shared/host';

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    self.postMessage(await runJob(data, (progress) => self.postMessage(progress)));
  } catch (error) {
    // A rejected promise would not reach the page, which would then wait for its watchdog.
    self.reportError(error);
  }
};
