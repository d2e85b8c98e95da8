import { parentPort } from 'node:worker_threads';
import { type Job, runJob } from '../../shared/jobs';
import type { OnProgress } from '../../shared/progress';

const postProgress: OnProgress = (progress) => parentPort?.postMessage(progress);

parentPort?.on('message', (job: Job) => parentPort?.postMessage(runJob(job, postProgress)));
