/** A correlation attack on traces in memory. */
import { withSteps } from '../../../web/core/statistics/prepare.ts';
import { Recovery } from '../../../web/core/statistics/recovery/recovery.ts';
import type { RecoveryOptions } from '../../../web/core/statistics/recovery/recovery.ts';
import type { KeyResult } from '../../../web/core/statistics/recovery/result.ts';
import type { Traces } from '../../../web/core/statistics/statistic.ts';
import { sourceOf } from '../tvla/inMemory.ts';

export interface InMemory extends RecoveryOptions {
  values: Int16Array | Float32Array | Float64Array;
  inputs: Uint8Array;
  steps?: string[];
}

/** One pass over all the traces. The caller frees it. */
export async function summed({ values, inputs, steps, ...options }: InMemory): Promise<Recovery> {
  const { inputWidth } = options;
  const traceCount = inputs.length / inputWidth;
  const source: Traces = {
    ...sourceOf(values, new Uint8Array(traceCount).fill(1)),
    inputs: ({ start, end }) =>
      Promise.resolve(inputs.subarray(start * inputWidth, end * inputWidth)),
  };
  const all = { start: 0, end: values.length / traceCount };
  const window = await withSteps(source, { tested: all, read: all }, steps, { traceCount });
  const pass = new Recovery(options, window);
  await pass.update(source, { start: 0, end: traceCount });
  return pass;
}

export async function attack(capture: InMemory): Promise<KeyResult> {
  const pass = await summed(capture);
  const next = pass.nextPass();
  const result = next ? undefined : pass.report();
  pass.free();
  return result ?? attack({ ...capture, ...next });
}
