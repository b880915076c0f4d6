/** An attack for a page. Each has a worker of its own, so cancelling is immediate and frees all. */
import attackUrl from '../../../build/attack/attack_bg.wasm?url';
import oscilloscopeUrl from '../../../build/power/power_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Conditions, Device } from './conditions.ts';
import type { FirstAttack } from './introduction/run.ts';
import type { Score } from './score.ts';
import type { Trial } from './trials.ts';
import type { AttackService, Modules } from './worker.ts';

const TRAPPED = 'The attack stopped, perhaps for lack of memory. Allow it fewer traces.';

async function loadModules(): Promise<Modules> {
  const [oscilloscope, attack] = await Promise.all([
    compileModule(oscilloscopeUrl, 'oscilloscope'),
    compileModule(attackUrl, 'attack'),
  ]);
  return { oscilloscope, attack };
}

function startWorker(): Connection<AttackService> {
  return connect(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), TRAPPED);
}

export function firstAttackInWorker(
  device: Device,
  counts: readonly number[],
  signal?: AbortSignal,
): Promise<FirstAttack> {
  return startWorker().lastCall(signal, async (service) =>
    service.first(await loadModules(), device, counts),
  );
}

/** Rejects with the signal's reason when cancelled. */
export function attackInWorker(
  trial: Trial,
  conditions: Conditions,
  signal: AbortSignal,
  onScore: (score: Score) => void,
): Promise<void> {
  return startWorker().lastCall(signal, async (service) => {
    await service.open(await loadModules(), trial, conditions);
    for (let score; (score = await service.next());) onScore(score);
  });
}
