import { onTestFinished, vi } from 'vitest';
import { LocalJob } from '../job.ts';

/** Holds the jobs of this thread until `count` of them have a segment. Otherwise one might do all. */
export function waitForJobs(count) {
  const { accumulate } = LocalJob.prototype;
  const jobs = new Set();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = vi.spyOn(LocalJob.prototype, 'accumulate').mockImplementation(async function (
    ...task
  ) {
    if (jobs.add(this).size >= count) release();
    await released;
    return accumulate.apply(this, task);
  });
  onTestFinished(() => spy.mockRestore());
}
