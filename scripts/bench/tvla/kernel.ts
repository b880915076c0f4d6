/** The statistics on one core, beside SCALib and NumPy, on the same traces in memory. */
import * as wasm from '../../../build/statistics/statistics.js';
import { ELEMENT_BYTES } from '../../../web/core/trace-files/container.ts';
import type { Block } from '../../../web/core/trace-files/container.ts';
import { TTest } from '../../../web/core/statistics/tTest.ts';
import { roomIn } from '../../../web/core/statistics/feeder.ts';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import type { Order } from '../../../web/core/statistics/result.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import type { BenchType } from './files.ts';
import { bestOf, REPEAT_SECONDS, runPeer } from './timing.ts';
import type { Timing } from './timing.ts';

const TRACES = 20_000;
const SAMPLES = 5000;
/** The targets, at orders 1 to 3. */
const TIMES_SCALIB: Partial<Record<BenchType, number[]>> = {
  i16: [3.5, 2.5, 2.5],
  f32: [1.5, 1.5, 1.5],
};

interface Peers {
  versions: string;
  numpy: Timing[];
  scalib?: Timing[];
}

/** As the peers are timed: from traces in its own memory to t. It also checks every trace for faults. */
async function timeKernel(
  { bytes, ...layout }: Block,
  classes: Uint8Array,
  order: Order,
): Promise<Timing> {
  const input = new wasm.Input();
  roomIn(input, 0, bytes.length).set(bytes);
  const timing = await bestOf(() => {
    const assessment = new wasm.Assessment(order, new wasm.Window(0, SAMPLES));
    assessment.update(input, layout, wasm.groupsOf(classes), 0);
    assessment.summary([], []).free();
    const curves = assessment.curves(0, SAMPLES);
    const t = curves.t(order - 1);
    for (const each of [curves, assessment]) each.free();
    return t;
  });
  input.free();
  return timing;
}

/** As the product runs it: with the copy into WebAssembly's memory, and with p-values. */
function timeWithCopy(block: Block, classes: Uint8Array, order: Order): Promise<Timing> {
  const all = { start: 0, end: SAMPLES };
  return bestOf(async () => {
    const sums = new TTest({ order }, { tested: all, read: all });
    const source = { groups: () => wasm.groupsOf(classes), read: () => [block] };
    await sums.update(source, { start: 0, end: TRACES });
    const { orders } = sums.report();
    sums.free();
    return orders[order - 1]?.t ?? [];
  });
}

const rate = (timing?: Timing): number => (TRACES * SAMPLES) / 1e6 / (timing?.seconds ?? NaN);

function largestDifference(ours: Timing, theirs?: Timing): number {
  return Math.max(...Array.from(ours.t, (t, sample) => Math.abs(t - (theirs?.t[sample] ?? NaN))));
}

export function benchTvlaKernel(): Promise<void> {
  nodePlatform();
  return inTemporaryFolder(async (folder) => {
    const classes = randomClasses(TRACES);
    const rows: Record<string, object> = {};
    let versions = '';
    let scalib: Timing[] | undefined;
    for (const type of ['i16', 'i8', 'f32'] satisfies BenchType[]) {
      const bytes = noise(type, TRACES * SAMPLES);
      const files = writeCapture(folder, type, classes, SAMPLES, bytes);
      const peers = await runPeer<Peers>('scripts/bench/tvla/peers.py', files);
      scalib ??= peers.scalib;
      versions = peers.versions;
      const size = ELEMENT_BYTES[type];
      const layout = {
        rows: TRACES,
        columns: SAMPLES,
        rowStride: SAMPLES * size,
        columnStride: size,
      };
      for (const order of [1, 2, 3] as const) {
        const block = { bytes, type, bigEndian: false, ...layout };
        // The first timing in a process is up to three times too slow, so it is thrown away.
        if (Object.keys(rows).length === 0) await timeKernel(block, classes, order);
        const withCopy = await timeWithCopy(block, classes, order);
        const ours = await timeKernel(block, classes, order);
        const lead = rate(ours) / rate(scalib?.[order - 1]);
        const target = TIMES_SCALIB[type]?.[order - 1];
        rows[`${type}, order ${order}`] = {
          kernel: round(rate(ours)),
          'with copy': round(rate(withCopy)),
          SCALib: round(rate(scalib?.[order - 1])),
          NumPy: round(rate(peers.numpy[order - 1])),
          'kernel ÷ SCALib': target ? atLeast(lead, target) : round(lead),
          'kernel ÷ NumPy': round(rate(ours) / rate(peers.numpy[order - 1])),
          'largest |Δt|': round(largestDifference(ours, (peers.scalib ?? peers.numpy)[order - 1])),
        };
      }
    }
    printResults(
      `Million samples a second of CPU time, best of ${REPEAT_SECONDS} s of repeats, on ${TRACES} × ${SAMPLES}, with ${versions}.\n` +
        'SCALib reads only int16. Both peers divide first-order variances by n, hence that Δt',
      rows,
    );
  });
}
