/** Peak memory of the further tests, the SNR and an attack, with ten times the traces. */
import { randomFillSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npyFile } from '../../../web/core/trace-files/formats/numpy/write.ts';
import { printResults, round } from '../report.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import { commandCost } from './memory.ts';

const SAMPLES = 2000;
const STEPS = ['--pre=dc', '--pre=average:20', '--pre=decimate:10'];

export function benchFurtherMemory(): Promise<void> {
  return inTemporaryFolder((folder) => {
    const rows: Record<string, Record<string, string>> = {};
    const pattern = noise('i8', 10_000_019);
    for (const count of [100_000, 1_000_000]) {
      const { traces, labels } = writeCapture(folder, 'i8', randomClasses(count), SAMPLES, pattern);
      const inputs = join(folder, 'inputs.npy');
      writeFileSync(
        inputs,
        npyFile('|u1', [count, 16], [randomFillSync(new Uint8Array(16 * count))]),
      );
      const commands = {
        'steps, pairs and χ²': ['tvla', `--labels=${labels}`, ...STEPS, '--pairs', '--chi2'],
        'SNR of 16 bytes': ['snr', `--inputs=${inputs}`],
        'AES, first round': ['cpa', `--inputs=${inputs}`, '--target=aes-first-round'],
      };
      for (const [name, words] of Object.entries(commands)) {
        // A larger capture would otherwise be given more jobs, each with its own sums.
        const { megabytes, seconds } = commandCost([...words, '--jobs=1', traces]);
        (rows[name] ??= {})[count] = `${round(megabytes)} MB, ${round(seconds)} s`;
      }
    }
    printResults(`Peak resident memory of the command, by traces of ${SAMPLES} int8 samples`, rows);
  });
}
