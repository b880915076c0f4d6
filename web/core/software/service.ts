/** The software experiments, as a worker serves them. */
import {
  authenticate,
  Campaign,
  execute,
  initSync,
  multiply,
} from '../../../build/software/software.js';
import type { Method, Observable, TimingReport } from '../../../build/software/software.js';

export interface Trial {
  method: Method;
  window: number;
  /** Little-endian. */
  scalar: Uint8Array;
  seed: number;
}

/** Enough to step back and forth through the lecture without running anything twice. */
const CAMPAIGNS_KEPT = 6;
const RUNS_AT_ONCE = 100;

/** The least recently used comes first. */
const campaigns = new Map<string, Campaign>();

function campaignOf({ method, window, scalar, seed }: Trial): Campaign {
  const key = [method, window, scalar, seed].join();
  const campaign = campaigns.get(key) ?? new Campaign(method, window, scalar, seed);
  campaigns.delete(key);
  campaigns.set(key, campaign);
  for (const [oldest, unused] of [...campaigns].slice(0, -CAMPAIGNS_KEPT)) {
    campaigns.delete(oldest);
    unused.free();
  }
  return campaign;
}

export const service = {
  start(module: WebAssembly.Module): void {
    initSync({ module });
  },
  execute,
  authenticate,
  multiply,
  /** Makes the next batch of runs. Returns the number made so far, or the report once all are made. */
  test(trial: Trial, runs: number, observe: Observable, noise: number): TimingReport | number {
    const campaign = campaignOf(trial);
    const goal = Math.min(runs, campaign.runCount() + RUNS_AT_ONCE);
    while (campaign.runCount() < goal) campaign.runOnce();
    return goal < runs ? goal : campaign.assess(runs, observe, noise);
  },
};

export type Service = typeof service;
