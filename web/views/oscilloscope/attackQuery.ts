import { DEFAULT_SETUP } from '../../core/power/setup.ts';
import type { Query } from '../../ui/address.ts';
import type { Settings } from './params.ts';

/** The attack view's target for each design that it has, with masks on and then off. */
const TARGETS: Record<string, readonly [on: string, off: string]> = {
  'seq32-4qr': ['seq-pieces', 'seq-pieces'],
  'comb-4qr': ['comb-annealing', 'comb-annealing'],
  'ti-4qr': ['ti-pieces', 'ti-unmasked'],
  'ti-prefix-4qr': ['prefix-pieces', 'prefix-unmasked'],
};
const LIMITS = { fewestTraces: 100, mostTraces: 1_000_000, mostSeed: 2 ** 32 - 1 };

/** The attack on these very traces. Undefined if the attack view has none. */
export function attackQuery(settings: Settings): Query | undefined {
  const { design, masks, model, ports, noise, seed, traces } = settings;
  const target = TARGETS[design]?.[masks === 'on' ? 0 : 1];
  const withinLimits =
    traces >= LIMITS.fewestTraces && traces <= LIMITS.mostTraces && seed <= LIMITS.mostSeed;
  if (!target || !withinLimits || model !== DEFAULT_SETUP.model || ports) return undefined;
  return { target, noise: String(noise), seed: String(seed), traces: String(traces) };
}
