/** The runner without worker threads, for scripts and tests, which do not bundle the command. */
import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { tTestOf } from '../../power/experiment.ts';
import type { Assessment, Experiment } from '../../power/experiment.ts';
import { readRecording } from '../../power/node.ts';
import { Connection } from '../../workers/connection.ts';
import { endpointOf } from '../../workers/node.ts';
import { JobService } from '../job.ts';
import { nodePlatform } from '../node.ts';
import { Pool } from '../pool.ts';
import { runAndReport } from '../run.ts';

/** Its jobs are still reached by messages, as those in workers are. */
export function poolInThisThread(newService = () => new JobService()): Pool {
  return new Pool({
    ...nodePlatform(),
    cores: 1,
    startWorker(trapped) {
      const { port1, port2 } = new MessageChannel();
      expose(newService(), endpointOf(port2));
      return new Connection(endpointOf(port1), () => port1.close(), trapped);
    },
  });
}

export async function assessHere(experiment: Experiment, jobs?: number): Promise<Assessment> {
  const source = await readRecording(experiment.setup, experiment.count);
  return runAndReport({ source, statistic: tTestOf(experiment) }, poolInThisThread(), { jobs });
}
