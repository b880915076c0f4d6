/** `npm run bench [NAME…]`. Run it on a quiet machine. */
import { cpus } from 'node:os';
import { BROWSER_BENCHMARKS } from './browser.ts';
import { benchEngine } from './engine.ts';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  engine: benchEngine,
  ...BROWSER_BENCHMARKS,
};

export async function bench(names: string[]): Promise<void> {
  const unknown = names.find((name) => !(name in BENCHMARKS));
  if (unknown)
    throw new Error(
      `There is no benchmark “${unknown}”. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`,
    );
  console.log(`Measured on ${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length === 0 || names.includes(name)) await benchmark();
  }
}
