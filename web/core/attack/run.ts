/**
 * One attack from start to end, in the calling thread. The oscilloscope and the attack are separate
 * WebAssembly modules with separate memories, and `feed` is all that passes between them.
 */
import { Attack, initSync } from '../../../build/attack/attack.js';
import { range } from '../range.ts';
import type { Range } from '../trace-files/container.ts';
import type { Recorder } from '../power/recorder.ts';
import { defaultSetup } from '../power/setup.ts';
import type { Setup } from '../power/setup.ts';
import { checkpointsOf } from './conditions.ts';
import type { Conditions, Device } from './conditions.ts';
import { scoreOf } from './score.ts';
import type { Score } from './score.ts';
import { methodOf } from './trials.ts';
import type { Trial } from './trials.ts';

/** What an attacker is shown of each trace's inputs. */
const PUBLIC_FIELDS = ['counter', 'nonce'];

export function startAttack(module: WebAssembly.Module): void {
  initSync({ module });
}

export function setupOf({ design, randomness }: Trial, { key, noise, seed }: Device): Setup {
  const usual = defaultSetup(design);
  return {
    ...usual,
    randomness,
    noise,
    seed,
    campaign: 'attack',
    span: { kind: 'rounds', first: 1, last: 1 },
    fixed: { ...usual.fixed, key },
  };
}

/** The counter and nonce of each trace, without the key and masks that are recorded beside them. */
function publicInputs(recorder: Recorder, traces: Range): Uint8Array {
  const { columns, fixedInputs } = recorder.description;
  const places = columns
    .filter(({ name }) => PUBLIC_FIELDS.includes(name))
    .flatMap(({ start, end }) => range(end - start).map((offset) => start + offset));
  const inputs = recorder.inputs(traces);
  const shown = new Uint8Array((traces.end - traces.start) * places.length);
  for (let row = 0, at = 0; row < inputs.length; row += fixedInputs.length)
    for (const place of places) shown[at++] = inputs[row + place] ?? 0;
  return shown;
}

export function feed(attacks: Pick<Attack, 'add'>[], recorder: Recorder, traces: Range): void {
  for (let { start } = traces; start < traces.end;) {
    const end = Math.min(traces.end, start - (start % recorder.batchSize) + recorder.batchSize);
    // First, since it may move the memory that the samples lie in.
    const inputs = publicInputs(recorder, { start, end });
    for (const samples of recorder.samples({ start, end }))
      for (const attack of attacks) attack.add(samples, inputs);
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
      feed([attack], recorder, { start, end });
      yield scoreOf(attack.guess(), key, end);
      start = end;
    }
  } finally {
    attack.free();
    recorder.free();
  }
}
