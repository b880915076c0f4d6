/** A long message on each design: how fast it simulates, and how fast it then seeks. */
import { randomBytes, randomInt } from 'node:crypto';
import { fieldBytes } from '../../hdl/catalogue/ciphers.ts';
import { DESIGNS } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { signalsOf } from '../../hdl/catalogue/roles/thesis.ts';
import { triggerSignals } from '../../hdl/catalogue/trigger.ts';
import { MAX_MESSAGE_BYTES } from '../../web/core/simulation/stimulus.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { stimulusActions, Simulation } from '../../web/core/simulation/simulation.ts';
import { against, millisecondsOf, printResults, round } from './report.ts';

const SEEKS = 200;
const SEEK_LIMIT_MS = 50;

/** The longest message allowed, except for a masked design, which would take minutes over it. */
export function longMessageBytes({ protection }: Design): number {
  return protection ? 1024 : MAX_MESSAGE_BYTES;
}

export async function benchEngine(): Promise<void> {
  const engine = nodeEngine();
  const rows: Record<string, object> = {};
  for (const design of DESIGNS) {
    const message = randomBytes(longMessageBytes(design));
    const drawn = (field: string): Uint8Array => randomBytes(fieldBytes(design.cipher, field) ?? 0);
    const stimulus = { key: drawn('key'), nonce: drawn('nonce'), counter: 1, message };
    const simulation = await Simulation.open(engine, design, stimulusActions(design, stimulus));
    const runMs = await millisecondsOf(() => simulation.runAhead());
    const { reachedCycle, checkpointBytes } = simulation.progress;
    let worstMs = 0;
    for (let seek = 0; seek < SEEKS; seek++) {
      worstMs = Math.max(
        worstMs,
        await millisecondsOf(() =>
          simulation.frame(
            randomInt(reachedCycle),
            design.drawing ? signalsOf(design.drawing.roles) : triggerSignals(design.trigger),
          ),
        ),
      );
    }
    rows[design.id] = {
      cycles: reachedCycle,
      'run, s': round(runMs / 1000),
      'checkpoints, MB': round(checkpointBytes / 1e6),
      'worst seek, ms': against(worstMs, SEEK_LIMIT_MS),
      'replay ÷ seek': round(runMs / 2 / worstMs),
    };
    await simulation.close();
  }
  printResults(
    `64 KiB (masked: 1 KiB) in Node, then ${SEEKS} seeks; the peer is a replay of half the run`,
    rows,
  );
}
