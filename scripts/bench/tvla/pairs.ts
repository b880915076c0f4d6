/** The test of pairs on one core, beside SCALib's `MTtest`, on the same traces in memory. */
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { bandOf, pairCount } from '../../../web/core/statistics/pairs.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import { assess } from './inMemory.ts';
import { bestOf, REPEAT_SECONDS, runPeer } from './timing.ts';
import type { Timing } from './timing.ts';

const SHAPES: [traces: number, samples: number][] = [
  [20_000, 300],
  [10_000, 1000],
];
const TIMES_SCALIB = 2;

export function benchPairs(): Promise<void> {
  nodePlatform();
  return inTemporaryFolder(async (folder) => {
    const rows: Record<string, object> = {};
    for (const [traces, samples] of SHAPES) {
      const [classes, bytes] = [randomClasses(traces), noise('i16', traces * samples)];
      const files = writeCapture(folder, 'i16', classes, samples, bytes);
      const theirs = await runPeer<Timing>('scripts/bench/tvla/pairs.py', files);
      const values = new Int16Array(bytes.buffer);
      const ours = await bestOf(
        async () => (await assess(values, classes, { pairs: {} })).pairs?.t ?? [],
      );
      const rate = ({ seconds }: Timing): number =>
        (traces * pairCount(bandOf(samples))) / 1e6 / seconds;
      const gaps = Float64Array.from(ours.t, (t, pair) => Math.abs(t - (theirs.t[pair] ?? NaN)));
      rows[`${traces} × ${samples}`] = {
        ours: round(rate(ours)),
        SCALib: round(rate(theirs)),
        ratio: atLeast(rate(ours) / rate(theirs), TIMES_SCALIB),
        'largest |Δt|': round(gaps.reduce((most, gap) => Math.max(most, gap))),
      };
    }
    printResults(
      `All pairs of int16 samples: million pairs × traces a second of CPU time, best of ${REPEAT_SECONDS} s of repeats`,
      rows,
    );
  });
}
