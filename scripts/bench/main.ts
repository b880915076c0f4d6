/** `npm run bench [NAME…]`. Run it on a quiet machine. */
import { cpus } from 'node:os';
import { benchAttack } from './attack.ts';
import { BROWSER_BENCHMARKS } from './browser.ts';
import { benchCaesarLeakage } from './caesar/leakage.ts';
import { isLeakageOption } from './caesar/campaigns.ts';
import { benchCpaDesigns } from './cpa/designs.ts';
import { benchCpaSpeed } from './cpa/speed.ts';
import { benchCpaVerdicts } from './cpa/verdicts.ts';
import { benchEngine } from './engine.ts';
import { benchFirstStart } from './firstStart.ts';
import { benchOscilloscopeMemory } from './oscilloscope/memory.ts';
import { benchOscilloscopePanels } from './oscilloscope/panels.ts';
import { benchOscilloscopeRate, benchProbeRate } from './oscilloscope/rate.ts';
import { benchTvlaFiles, isFilesOption } from './tvla/fromFiles/index.ts';
import { benchHashing } from './tvla/hashing.ts';
import { benchFurtherMemory } from './tvla/furtherMemory.ts';
import { benchFurtherVerdicts, benchSearchVerdicts } from './tvla/furtherVerdicts.ts';
import { benchSnrSpeed } from './snr/speed.ts';
import { benchSnrVerdicts } from './snr/verdicts.ts';
import { benchTvlaKernel } from './tvla/kernel.ts';
import { benchLongestTraces, benchLongTraces, benchManyTraces } from './tvla/memory.ts';
import { benchPairs } from './tvla/pairs.ts';
import { benchTvlaReading } from './tvla/reading.ts';
import { benchVerdicts } from './tvla/verdicts.ts';
import { benchWorkbench } from './workbench.ts';

const BENCHMARKS: Record<string, (options: string[]) => Promise<void>> = {
  attack: benchAttack,
  'caesar-leakage': benchCaesarLeakage,
  'cpa-speed': benchCpaSpeed,
  'cpa-verdicts': benchCpaVerdicts,
  'cpa-designs': benchCpaDesigns,
  engine: benchEngine,
  'first-start': benchFirstStart,
  ...BROWSER_BENCHMARKS,
  'scope-rate': benchOscilloscopeRate,
  'scope-probe': benchProbeRate,
  'scope-panels': benchOscilloscopePanels,
  'scope-memory': benchOscilloscopeMemory,
  'snr-speed': benchSnrSpeed,
  'snr-verdicts': benchSnrVerdicts,
  'tvla-files': benchTvlaFiles,
  'tvla-kernel': benchTvlaKernel,
  'tvla-memory': benchFurtherMemory,
  'tvla-pairs': benchPairs,
  'tvla-reading': benchTvlaReading,
  'tvla-hashing': benchHashing,
  'tvla-many': benchManyTraces,
  'tvla-long': benchLongTraces,
  'tvla-longest': benchLongestTraces,
  'tvla-verdicts': benchVerdicts,
  'tvla-further': benchFurtherVerdicts,
  'tvla-search': benchSearchVerdicts,
  workbench: benchWorkbench,
};

/** Which words are a benchmark's options, for those that have any. */
const OPTIONS: Record<string, (word: string) => boolean> = {
  'caesar-leakage': isLeakageOption,
  'tvla-files': isFilesOption,
};

/** A name selects every benchmark that it is a prefix of: `tvla` runs every `tvla-…`. */
const standsFor = (given: string, name: string): boolean => `${name}-`.startsWith(`${given}-`);

export async function bench(args: string[]): Promise<void> {
  const optionsOf = (name: string): string[] =>
    args.some((given) => standsFor(given, name))
      ? args.filter((word) => OPTIONS[name]?.(word))
      : [];
  const options = Object.keys(OPTIONS).flatMap(optionsOf);
  const names = args.filter((given) => !options.includes(given));
  const unknown = names.find(
    (given) => !Object.keys(BENCHMARKS).some((name) => standsFor(given, name)),
  );
  if (unknown)
    throw new Error(
      `There is no benchmark “${unknown}”. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`,
    );
  console.log(`Measured on ${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length === 0 || names.some((given) => standsFor(given, name)))
      await benchmark(optionsOf(name));
  }
}
