/** Which pairs of samples a test covers, where each one's t is kept, and what the test will cost. */
import { counted, formatNumber } from '../text/numbers.ts';
import { durationText, sizeText } from '../text/units.ts';

/** Every two of `samples` that are at most `maxLag` apart, in order of the first and then the second. */
export interface Band {
  samples: number;
  maxLag: number;
}

/** Their sums take 1.3 GB, and a WebAssembly module has 4. */
export const MAX_PAIRS = 20_000_000;
export const MAX_PAIRED_SAMPLES = 500_000;
export const BYTES_PER_PAIR = 64;
/** Pairs times traces, on one core. docs/results/benchmarks.md has measured rates. */
const ESTIMATED_PER_SECOND = 3e9;

export function bandOf(samples: number, maxLag = Infinity): Band {
  return { samples, maxLag: Math.max(0, Math.min(maxLag, samples - 1)) };
}

/** How many pairs come before those of `first`. The last samples have fewer each than `maxLag`. */
export function startOf({ samples, maxLag }: Band, first: number): number {
  const short = Math.max(0, first - (samples - maxLag));
  return first * maxLag - (short * (short + 1)) / 2;
}

export const pairCount = (band: Band): number => startOf(band, band.samples);

/** Counting samples from the window's start, in either order. It is undefined outside the band. */
export function placeOf(band: Band, one: number, other: number): number | undefined {
  const [first, lag] = [Math.min(one, other), Math.abs(one - other)];
  const isInside = first >= 0 && lag > 0 && lag <= band.maxLag && first + lag < band.samples;
  return isInside ? startOf(band, first) + lag - 1 : undefined;
}

/** The largest lag that keeps to about this many pairs. */
export function lagFor(samples: number, pairs: number): number {
  const room = (samples - 0.5) ** 2 - 2 * pairs;
  return room <= 0.25 ? samples - 1 : Math.floor(samples - 0.5 - Math.sqrt(room));
}

/** What to say before a run of one or more tests. */
export function costText(bands: readonly Band[], traces: number): string {
  const counts = bands.map(pairCount);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const seconds = Math.max(1, (total * traces) / ESTIMATED_PER_SECOND);
  const bytes = BYTES_PER_PAIR * Math.max(...counts);
  const trials = bands.length > 1 ? `, over ${bands.length} trials,` : '';
  return `${counted(total, 'pair')} in ${formatNumber(traces)} traces${trials} take about ${durationText(seconds)} on one core, and ${sizeText(bytes)} of memory for their sums (estimated).`;
}
