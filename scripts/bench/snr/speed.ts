/** The SNR on one core, beside SCALib's, on the same traces in memory. */
import { randomFillSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as wasm from '../../../build/statistics/statistics.js';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { ByValue } from '../../../web/core/statistics/by-value/byValue.ts';
import { planOf } from '../../../web/core/statistics/by-value/question.ts';
import { roomIn } from '../../../web/core/statistics/feeder.ts';
import { ELEMENT_BYTES } from '../../../web/core/trace-files/container.ts';
import type { Block } from '../../../web/core/trace-files/container.ts';
import { npyFile } from '../../../web/core/trace-files/formats/numpy/write.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, writeCapture } from '../tvla/files.ts';
import { bestOf, REPEAT_SECONDS, runPeer } from '../tvla/timing.ts';
import type { Timing } from '../tvla/timing.ts';

const TRACES = 20_000;
const SAMPLES = 5000;
const WIDTH = 16;
const VARIABLES = [16, 4, 1];
const TIMES_SCALIB = 1.5;

/** From traces in its own memory to the curves, as SCALib is timed, and then as the product runs it. */
async function timeOurs(
  block: Block,
  inputs: Uint8Array,
  count: number,
): Promise<[Timing, Timing]> {
  const { bytes, ...layout } = block;
  const plan = planOf({ by: 'value', bytes: { start: 0, end: count } }, WIDTH);
  const groups = new Uint8Array(TRACES).fill(1);
  const input = new wasm.Input();
  roomIn(input, 0, bytes.length).set(bytes);
  const kernel = await bestOf(() => {
    const sums = new wasm.ValueSums(plan, new wasm.Window(0, SAMPLES));
    sums.update(input, layout, inputs, groups, 0);
    const curves = sums.report([]);
    const snr = curves.take(count - 1);
    for (const each of [curves, sums]) each.free();
    return snr;
  });
  input.free();

  const all = { start: 0, end: SAMPLES };
  const source = {
    groups: () => groups,
    inputs: () => Promise.resolve(inputs),
    read: () => [block],
  };
  const withCopy = await bestOf(async () => {
    const sums = new ByValue({ plan }, { tested: all, read: all });
    await sums.update(source, { start: 0, end: TRACES });
    const { variables } = sums.report();
    sums.free();
    return variables[count - 1]?.curve ?? [];
  });
  return [kernel, withCopy];
}

export function benchSnrSpeed(): Promise<void> {
  nodePlatform();
  return inTemporaryFolder(async (folder) => {
    const inputs = randomFillSync(new Uint8Array(TRACES * WIDTH));
    const inputsFile = join(folder, 'inputs.npy');
    writeFileSync(inputsFile, npyFile('|u1', [TRACES, WIDTH], [inputs]));
    const codes = noise('i16', TRACES * SAMPLES);
    const { traces } = writeCapture(folder, 'i16', new Uint8Array(TRACES), SAMPLES, codes);
    const peer = await runPeer<{ versions: string; timings: Timing[] }>(
      'scripts/bench/snr/snr_peer.py',
      { traces, labels: inputsFile },
      VARIABLES.map(String),
    );

    const rows: Record<string, object> = {};
    for (const type of ['i16', 'i8', 'f32'] as const) {
      const bytes = type === 'i16' ? codes : noise(type, TRACES * SAMPLES);
      const size = ELEMENT_BYTES[type];
      const layout = {
        rows: TRACES,
        columns: SAMPLES,
        rowStride: SAMPLES * size,
        columnStride: size,
      };
      for (const [index, count] of VARIABLES.entries()) {
        if (type !== 'i16' && index > 0) continue;
        const [ours, withCopy] = await timeOurs(
          { bytes, type, bigEndian: false, ...layout },
          inputs,
          count,
        );
        const theirs = peer.timings[index] ?? { seconds: NaN, t: [] };
        const rate = ({ seconds }: Timing): number =>
          round((TRACES * SAMPLES * count) / 1e6 / seconds);
        const lead = theirs.seconds / ours.seconds;
        const errors = Array.from(ours.t, (snr, at) => Math.abs(snr / (theirs.t[at] ?? NaN) - 1));
        rows[`${type}, ${count} of 256 values`] = {
          kernel: rate(ours),
          'with copy': rate(withCopy),
          SCALib: rate(theirs),
          'kernel ÷ SCALib': type === 'i16' ? atLeast(lead, TIMES_SCALIB) : round(lead),
          ...(type === 'i16' && {
            'largest relative difference': Math.max(...errors).toExponential(1),
          }),
        };
      }
    }
    printResults(
      `Million samples times variables a second of CPU time, best of ${REPEAT_SECONDS} s of repeats, on ${TRACES} × ${SAMPLES}, with SCALib ${peer.versions}, which reads only int16`,
      rows,
    );
  });
}
