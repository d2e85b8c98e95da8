import { parentPort } from 'node:worker_threads';
import { type Job, loadAndRunJob } from '../shared/jobs';
import type { OnProgress } from '../shared/progress';

const postProgress: OnProgress = (progress) => parentPort?.postMessage(progress);

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await loadAndRunJob(job, postProgress)));
