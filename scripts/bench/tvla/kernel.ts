/** The statistics on one core, beside SCALib and NumPy, on the same traces in memory. */
import { groupsOf } from '../../../build/leakage/leakage.js';
import { ELEMENT_BYTES } from '../../../web/traces/container.ts';
import type { Block } from '../../../web/traces/container.ts';
import { Accumulator } from '../../../web/tvla/accumulator.ts';
import { nodePlatform } from '../../../web/tvla/node.ts';
import type { Order } from '../../../web/tvla/result.ts';
import { inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';
import { fromPyPI } from '../../toolchain/registries.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import type { BenchType, Files } from './files.ts';

const TRACES = 20_000;
const SAMPLES = 5000;
const REPEATS = 7;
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

/** Includes the copy into WebAssembly's memory, the checks for faulty traces, and the whole report. */
async function timeOurs(block: Block, classes: Uint8Array, order: Order): Promise<Timing> {
  const all = { start: 0, end: SAMPLES };
  const best: Timing = { seconds: Infinity, t: [] };
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const before = process.cpuUsage();
    const sums = new Accumulator({ order, tested: all, read: all });
    await sums.add([block], groupsOf(classes), 0);
    best.t = sums.result().orders[order - 1]?.t ?? [];
    sums.free();
    const { user, system } = process.cpuUsage(before);
    best.seconds = Math.min(best.seconds, (user + system) / 1e6);
  }
  return best;
}

async function timePeers({ traces, labels }: Files): Promise<Peers> {
  const python = await fromPyPI('scalib', '0.6.4', 'python');
  // These pin OpenBLAS to an older processor on some machines, which would handicap NumPy.
  delete process.env.OPENBLAS_CORETYPE;
  delete process.env.OPENBLAS_L2_SIZE;
  const env = { SCALIB_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const script = inProject('scripts/bench/tvla/peers.py');
  const output = await run(python, [script, traces, labels, String(REPEATS)], { env });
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
        const ours = await timeOurs({ bytes, type, bigEndian: false, ...layout }, classes, order);
        const lead = rate(ours) / rate(scalib?.[order - 1]);
        rows[`${type}, order ${order}`] = {
          ours: round(rate(ours)),
          SCALib: round(rate(scalib?.[order - 1])),
          NumPy: round(rate(peers.numpy[order - 1])),
          '÷ SCALib': peers.scalib ? atLeast(lead, TIMES_SCALIB[order]) : round(lead),
          '÷ NumPy': round(rate(ours) / rate(peers.numpy[order - 1])),
          'largest |Δt|': round(largestDifference(ours, (peers.scalib ?? peers.numpy)[order - 1])),
        };
      }
    }
    printResults(
      `Million samples a second of CPU time, best of ${REPEATS}, on ${TRACES} × ${SAMPLES}, with ${versions}.\n` +
        'SCALib reads only int16. Both peers divide first-order variances by n, hence that Δt',
      rows,
    );
  });
}
