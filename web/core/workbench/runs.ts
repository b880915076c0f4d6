/** Whole runs of a user's circuit, which may never finish. */
import { sha256 } from '@noble/hashes/sha2.js';
import type { Circuit, Progress, Run } from '../../../build/engine/engine.js';
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../design.ts';
import { stimulusActions } from '../simulation/simulation.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { isTrap } from '../workers/connection.ts';
import { MOST_CYCLES_A_WORD } from './limits.ts';

const CYCLES_AT_A_TIME = 4096;

export interface Subject {
  circuit: Circuit;
  spec: DesignSpec;
}

export interface EndedRun {
  /** The caller frees it. */
  run: Run;
  progress: Progress;
  /** Why it did not finish. */
  failure?: string;
}

/** `patience` is the most cycles to wait for more output. */
export function runToEnd(
  { circuit, spec }: Subject,
  stimulus: Stimulus,
  patience?: number,
): EndedRun {
  const limit = patience ?? (hasOwnPorts(spec) ? Infinity : MOST_CYCLES_A_WORD);
  const run = circuit.start(spec.protocol, stimulusActions(spec, stimulus));
  let progress = run.advance(0);
  try {
    for (let waited = 0; !progress.finished;) {
      if (waited >= limit)
        return {
          run,
          progress,
          failure: `it gave no word within ${limit.toLocaleString('en')} cycles`,
        };
      const [before, cycles] = [
        progress.bytesEncrypted,
        Math.min(CYCLES_AT_A_TIME, limit - waited),
      ];
      progress = run.advance(cycles);
      waited = progress.bytesEncrypted > before ? 0 : waited + cycles;
    }
    return { run, progress };
  } catch (error) {
    if (isTrap(error)) throw error;
    const failure = (error as Error).message.replace(/\d{5,}(?= cycles)/, (count) =>
      Number(count).toLocaleString('en'),
    );
    return { run, progress, failure };
  }
}

/** Bytes that look random, and are the same for a label in every run. The first holds only what is left of `bits`. */
export function arbitraryBits(label: string, bits: number): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits / 8));
  for (let start = 0; start < bytes.length; start += 32)
    bytes.set(
      sha256(new TextEncoder().encode(`${label} ${start}`)).subarray(0, bytes.length - start),
      start,
    );
  return bytes.map((byte, place) => (place === 0 ? byte >> (8 * bytes.length - bits) : byte));
}
