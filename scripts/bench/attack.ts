/** How often each attack recovers a key, from how many traces, and in how long. */
import { createHash } from 'node:crypto';
import { attackHere } from '../../web/core/attack/node.ts';
import { recoveredAt } from '../../web/core/attack/score.ts';
import { trialOf } from '../../web/core/attack/trials.ts';
import type { Trial } from '../../web/core/attack/trials.ts';
import { percentile, printResults, round } from './report.ts';

const CASES: [trial: Trial, keys: number, noise: number, budget: number][] = [
  [trialOf('seq-pieces'), 20, 4, 20_000],
  [trialOf('comb-pieces'), 20, 4, 20_000],
  [trialOf('comb-annealing'), 20, 4, 20_000],
  [trialOf('ti-pieces'), 20, 4, 20_000],
  [trialOf('ti-annealing'), 5, 4, 20_000],
  [trialOf('ti-unmasked'), 20, 4, 20_000],
  [{ ...trialOf('ti-annealing'), randomness: false }, 2, 4, 20_000],
  [trialOf('prefix-pieces'), 20, 4, 20_000],
  [trialOf('prefix-unmasked'), 20, 4, 20_000],
  [trialOf('seq-pieces'), 5, 16, 100_000],
  [trialOf('comb-annealing'), 3, 16, 100_000],
  [trialOf('ti-pieces'), 1, 0, 1_000_000],
];

function spread(values: number[]): string {
  if (values.length === 0) return '';
  return `${percentile(values, 0.5)} (${Math.min(...values)}–${Math.max(...values)})`;
}

export async function benchAttack(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [trial, keys, noise, budget] of CASES) {
    const runs = [];
    for (let seed = 1; seed <= keys; seed++) {
      const key = createHash('sha256').update(String(seed)).digest();
      const before = process.cpuUsage();
      const scores = await attackHere(trial, { key, noise, seed, budget });
      const { user, system } = process.cpuUsage(before);
      runs.push({ scores, seconds: round((user + system) / 1e6) });
    }
    const needed = runs.flatMap(({ scores }) => recoveredAt(scores) ?? []);
    const masks = trial.randomness ? '' : ', masks off';
    rows[`${trial.design.id}${masks}, ${trial.method}, noise ${noise}, ${budget} traces`] = {
      recovered: `${needed.length} of ${keys}`,
      'traces needed': spread(needed),
      'bits right': spread(runs.map(({ scores }) => scores.at(-1)?.correctBits ?? NaN)),
      'processor time, s': spread(runs.map(({ seconds }) => seconds)),
    };
  }
  printResults('Attacks in Node, recording included: median (least–most) over keys', rows);
}
