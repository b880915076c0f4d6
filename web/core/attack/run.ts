/**
 * One attack from start to end, in the calling thread. The oscilloscope and the attack are separate
 * WebAssembly modules with separate memories, and `feed` is all that passes between them.
 */
import { Attack, initSync } from '../../../build/attack/attack.js';
import type { Range } from '../trace-files/container.ts';
import type { Recorder } from '../power/recorder.ts';
import { DEFAULT_SETUP, INPUT_BYTES, INPUT_COLUMNS } from '../power/setup.ts';
import type { Setup } from '../power/setup.ts';
import { checkpointsOf } from './conditions.ts';
import type { Conditions } from './conditions.ts';
import { scoreOf } from './score.ts';
import type { Score } from './score.ts';
import { methodOf } from './trials.ts';
import type { Trial } from './trials.ts';

const PUBLIC = { start: INPUT_COLUMNS.counter.start, end: INPUT_COLUMNS.nonce.end };
const PUBLIC_BYTES = PUBLIC.end - PUBLIC.start;

export function startAttack(module: WebAssembly.Module): void {
  initSync({ module });
}

export function setupOf({ design, randomness }: Trial, { key, noise, seed }: Conditions): Setup {
  return {
    ...DEFAULT_SETUP,
    design,
    randomness,
    noise,
    seed,
    campaign: 'attack',
    span: { kind: 'rounds', first: 1, last: 1 },
    fixed: { ...DEFAULT_SETUP.fixed, key },
  };
}

/** The counter and nonce of each trace, without the key and masks that are recorded beside them. */
function publicInputs(recorder: Recorder, traces: Range): Uint8Array {
  const inputs = recorder.inputs(traces);
  const count = traces.end - traces.start;
  const shown = new Uint8Array(count * PUBLIC_BYTES);
  for (let trace = 0, row = 0; trace < count; trace++, row += INPUT_BYTES)
    shown.set(inputs.subarray(row + PUBLIC.start, row + PUBLIC.end), trace * PUBLIC_BYTES);
  return shown;
}

function feed(attack: Attack, recorder: Recorder, traces: Range): void {
  for (let { start } = traces; start < traces.end;) {
    const end = Math.min(traces.end, start - (start % recorder.batchSize) + recorder.batchSize);
    // First, since it may move the memory that the samples lie in.
    const inputs = publicInputs(recorder, { start, end });
    for (const samples of recorder.samples({ start, end })) attack.add(samples, inputs);
    start = end;
  }
}

/** Frees the recorder, which must have been opened with `setupOf`. */
export function* runAttack(
  recorder: Recorder,
  trial: Trial,
  { key, budget }: Conditions,
): Generator<Score, undefined> {
  const { description } = recorder;
  const attack = new Attack(methodOf(trial, description), description.sampleCount);
  try {
    let start = 0;
    for (const end of checkpointsOf(budget)) {
      feed(attack, recorder, { start, end });
      yield scoreOf(attack.guess(), key, end);
      start = end;
    }
  } finally {
    attack.free();
    recorder.free();
  }
}
