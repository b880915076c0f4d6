/** The statistics on one core, beside SCALib and NumPy, on the same traces in memory. */
import * as wasm from '../../../build/statistics/statistics.js';
import { ELEMENT_BYTES } from '../../../web/core/trace-files/container.ts';
import type { Block } from '../../../web/core/trace-files/container.ts';
import { TTest } from '../../../web/core/statistics/tTest.ts';
import { roomIn } from '../../../web/core/statistics/feeder.ts';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import type { Order } from '../../../web/core/statistics/result.ts';
import { inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';
import { fromPyPI } from '../../toolchain/registries.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import type { BenchType, Files } from './files.ts';

const TRACES = 20_000;
const SAMPLES = 5000;
/** Each is repeated for this long. V8 compiles in the background at first, which counts as CPU time. */
const REPEAT_SECONDS = 2;
const TIMES_SCALIB = { 1: 2, 2: 1.5, 3: 1.5 };

interface Timing {
  seconds: number;
  t: ArrayLike<number>;
}

interface Peers {
  versions: string;
  numpy: Timing[];
  scalib?: Timing[];
}

async function bestOf(work: () => Timing['t'] | Promise<Timing['t']>): Promise<Timing> {
  const best: Timing = { seconds: Infinity, t: [] };
  for (let spent = 0; spent < REPEAT_SECONDS;) {
    const before = process.cpuUsage();
    best.t = await work();
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    best.seconds = Math.min(best.seconds, seconds);
    spent += seconds;
  }
  return best;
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
    return assessment.curves(0, SAMPLES).t(order - 1);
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
    return sums.report().orders[order - 1]?.t ?? [];
  });
}

async function timePeers({ traces, labels }: Files): Promise<Peers> {
  const python = await fromPyPI('scalib', '0.6.4', 'python');
  // These pin OpenBLAS to an older processor on some machines, which would handicap NumPy.
  delete process.env.OPENBLAS_CORETYPE;
  delete process.env.OPENBLAS_L2_SIZE;
  const env = { SCALIB_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const script = inProject('scripts/bench/tvla/peers.py');
  const output = await run(python, [script, traces, labels, String(REPEAT_SECONDS)], { env });
  return JSON.parse(output.slice(output.indexOf('{"versions"'))) as Peers;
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
      const peers = await timePeers(writeCapture(folder, type, classes, SAMPLES, bytes));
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
        rows[`${type}, order ${order}`] = {
          kernel: round(rate(ours)),
          'with copy': round(rate(withCopy)),
          SCALib: round(rate(scalib?.[order - 1])),
          NumPy: round(rate(peers.numpy[order - 1])),
          'kernel ÷ SCALib': peers.scalib ? atLeast(lead, TIMES_SCALIB[order]) : round(lead),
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
