/** The `traces` command's peak memory, which must not follow the number of traces. */
import { devNull } from 'node:os';
import { printResults, round } from '../report.ts';
import { commandCost } from '../tvla/memory.ts';

export function benchOscilloscopeMemory(): Promise<void> {
  const rows = [30_000, 300_000, 3_000_000].map((count) => {
    const args = [
      'traces',
      '--design=ti-4qr',
      '--rounds=2',
      `--count=${count}`,
      `--out=${devNull}`,
    ];
    const { seconds, megabytes } = commandCost(args);
    return [`${count} traces`, { seconds: round(seconds), 'peak, MB': round(megabytes) }] as const;
  });
  printResults('Two rounds of ti-4qr, written by the command', Object.fromEntries(rows));
  return Promise.resolve();
}
