/** The attack on AES on one core, beside SCALib's `Cpa`, on the same traces in memory. */
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { npyFile } from '../../../web/core/trace-files/formats/numpy/write.ts';
import { atLeast, printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, writeCapture } from '../tvla/files.ts';
import { bestOf, REPEAT_SECONDS, runPeer } from '../tvla/timing.ts';
import { attack, summed } from './inMemory.ts';

const SHAPES: [traces: number, samples: number][] = [
  [2000, 5000],
  [20_000, 5000],
  [100_000, 1000],
];
const TIMES_SCALIB = 1.5;

interface Peer {
  seconds: number;
  /** It gives every `stride`-th correlation. */
  stride: number;
  scalib: number[];
  numpy: number[];
}

export function benchCpaSpeed(): Promise<void> {
  nodePlatform();
  return inTemporaryFolder(async (folder) => {
    const rows: Record<string, object> = {};
    for (const [traces, samples] of SHAPES) {
      const [inputs, bytes] = [randomBytes(16 * traces), noise('i16', traces * samples)];
      const files = writeCapture(folder, 'i16', new Uint8Array(traces), samples, bytes);
      writeFileSync(files.labels, npyFile('|u1', [traces, 16], [inputs]));
      const theirs = await runPeer<Peer>('scripts/bench/cpa/peer.py', files);
      const values = new Int16Array(bytes.buffer);
      const capture = { values, inputs, inputWidth: 16, target: 'aes-first-round' } as const;
      const ours = await bestOf(async () => {
        const pass = await summed(capture);
        const correlations = pass.correlations('sbox-output');
        pass.free();
        return correlations;
      });
      const whole = await bestOf(async () => (await attack(capture)).checkpoints);
      const rate = ({ seconds }: { seconds: number }): number => (traces * samples) / 1e6 / seconds;
      const gap = (peer: number[]): number =>
        round(Math.max(...peer.map((r, at) => Math.abs(r - (ours.t[at * theirs.stride] ?? NaN)))));
      rows[`${traces} × ${samples}`] = {
        ours: round(rate(ours)),
        SCALib: round(rate(theirs)),
        ratio: atLeast(rate(ours) / rate(theirs), TIMES_SCALIB),
        'to a verdict, 3 models': round(rate(whole)),
        '|Δr| to SCALib': gap(theirs.scalib),
        '|Δr| to NumPy': gap(theirs.numpy),
      };
    }
    printResults(
      `From int16 traces to the correlations of 16 × 256 guesses: million samples a second of CPU time, best of ${REPEAT_SECONDS} s of repeats.\n` +
        'SCALib takes the model’s variance from the model, and not from the inputs, hence its Δr',
      rows,
    );
  });
}
