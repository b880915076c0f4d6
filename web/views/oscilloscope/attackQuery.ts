import { trialOf } from '../../core/attack/trials.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { DEFAULT_SETUP } from '../../core/power/setup.ts';
import type { Query } from '../../ui/address.ts';

/** The attack view's best trial for each design that it has, with masks on and off. */
const TARGETS = [
  'seq-pieces',
  'comb-annealing',
  'ti-pieces',
  'ti-unmasked',
  'prefix-pieces',
  'prefix-unmasked',
].map(trialOf);
const LIMITS = { fewestTraces: 100, mostTraces: 1_000_000, mostSeed: 2 ** 32 - 1 };

/** The attack on these very traces. Undefined if the attack view has none. */
export function attackQuery({ setup, count: traces }: Experiment): Query | undefined {
  const { design, randomness, model, ports, noise, seed } = setup;
  const target = TARGETS.find(
    (trial) => trial.design.hash === design.hash && trial.randomness === randomness,
  )?.id;
  const withinLimits =
    traces >= LIMITS.fewestTraces && traces <= LIMITS.mostTraces && seed <= LIMITS.mostSeed;
  if (!target || !withinLimits || model !== DEFAULT_SETUP.model || ports) return undefined;
  return { target, noise: String(noise), seed: String(seed), traces: String(traces) };
}
