import { parentPort } from 'node:worker_threads';
import type { OnProgress } from '../shared/core';
import { type Job, runJob } from '../shared/host';

const postProgress: OnProgress = (progress) => parentPort?.postMessage(progress);

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await runJob(job, postProgress)));
