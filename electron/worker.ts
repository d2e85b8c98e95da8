import { parentPort } from 'node:worker_threads';
import type { OnProgress } from '../shared/core/progress';
import { type Job, loadAndRunJob } from '../shared/host/jobs';

const postProgress: OnProgress = (progress) => parentPort?.postMessage(progress);

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await loadAndRunJob(job, postProgress)));
