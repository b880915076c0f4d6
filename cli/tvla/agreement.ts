/**
 * Whether pooling captures misleads, by their own sums. This needs nothing recorded, so it serves
 * version 1 too. Each capture's t is compared with the others', and their weighted sum (Stouffer's
 * method), which no difference of level or scale disturbs, with the pooled t.
 */
import type { OrderSummary, TvlaResult, TvlaSummary } from '../../web/tvla/result.ts';
import { rounded } from '../../web/ui/numbers.ts';
import type { Objector } from './reconcile.ts';

/** Noise that differs by more than this factor is taken for another unit or gain. */
const MOST_NOISE_RATIO = 4;
const FEWEST_TRACES_FOR_NOISE = 10;
/** Stands for an infinite t in a sum. */
const LARGEST_T = 1e6;

/** Over the captures so far, at each sample: Σ t √w and Σ w, where w = n₀ n₁ / (n₀ + n₁). */
interface Combined {
  sum: Float64Array;
  weight: Float64Array;
  /** The first capture that shows leakage alone. */
  leaking?: string;
}

const combinedT = ({ sum, weight }: Combined, at: number): number =>
  (sum[at] ?? NaN) / Math.sqrt(weight[at] ?? NaN);

function medianNoise({ variance: [fixed, random] }: TvlaResult): number {
  const noise = fixed
    .map((value, at) => Math.sqrt((value + (random[at] ?? NaN)) / 2))
    .filter((value) => value > 0)
    .sort();
  return noise[noise.length >> 1] ?? NaN;
}

export class Agreement {
  readonly #object: Objector;
  readonly #orders: Combined[] = [];
  readonly #noises: { name: string; noise: number }[] = [];
  readonly #names: string[] = [];
  #opposition: string | undefined;
  #allTested = true;

  constructor(object: Objector) {
    this.#object = object;
  }

  #compareNoise(name: string, result: TvlaResult): void {
    const noise = medianNoise(result);
    if (Math.min(...result.classCounts) < FEWEST_TRACES_FOR_NOISE) return;
    const other = this.#noises.find(
      (other) => Math.max(noise / other.noise, other.noise / noise) > MOST_NOISE_RATIO,
    );
    if (other)
      this.#object(
        `The noise is ${other.noise.toPrecision(3)} in ${other.name}, but ${noise.toPrecision(3)} in ${name}, so their units, sample types or gains differ. Save them in one unit, or test each alone`,
      );
    this.#noises.push({ name, noise });
  }

  /** Takes the result of one capture alone. */
  add(name: string, result: TvlaResult): void {
    const { classCounts, sampleCount, firstSample, threshold, correctedThreshold } = result;
    const [fixed, random] = classCounts;
    const weight = (fixed * random) / (fixed + random);
    this.#allTested &&= Math.min(fixed, random) >= 2;
    this.#compareNoise(name, result);
    for (const [index, { order, t: curve, outcome, peak }] of result.orders.entries()) {
      const combined = (this.#orders[index] ??= {
        sum: new Float64Array(sampleCount),
        weight: new Float64Array(sampleCount),
      });
      if (outcome === 'detected' && Math.abs(peak?.t ?? 0) > correctedThreshold)
        combined.leaking ??= name;
      curve.forEach((value, at) => {
        if (Number.isNaN(value)) return;
        const t = Math.max(-LARGEST_T, Math.min(LARGEST_T, value));
        const [others, otherWeight] = [combinedT(combined, at), combined.weight[at] ?? 0];
        const difference =
          (t * Math.sqrt(otherWeight) - others * Math.sqrt(weight)) /
          Math.sqrt(weight + otherWeight);
        const bothShow = Math.min(Math.abs(t), Math.abs(others)) > threshold / 2;
        if (t * others < 0 && bothShow && Math.abs(difference) > correctedThreshold) {
          const earlier = this.#names.length === 1 ? this.#names[0] : 'the captures before it';
          this.#opposition ??= `The parts disagree in sign: at sample ${firstSample + at}, t of order ${order} is ${t.toFixed(1)} in ${name} and ${others.toFixed(1)} in ${earlier}, so merging cancels it. If their classes are opposite, exchange one with “chacha-lab tvla PART --swap --save-partial NEW”.`;
        }
        combined.sum[at] = (combined.sum[at] ?? 0) + t * Math.sqrt(weight);
        combined.weight[at] = otherWeight + weight;
      });
    }
    this.#names.push(name);
  }

  #doubtAbout({ order, outcome, peak }: OrderSummary, pooled: TvlaSummary): string[] {
    const combined = this.#orders[order - 1];
    if (!combined) return [];
    const largest = combined.sum.reduce(
      (most, _, at) => Math.max(most, Math.abs(combinedT(combined, at)) || 0),
      0,
    );
    const leaksApart = combined.leaking !== undefined || largest > pooled.correctedThreshold;
    if (outcome !== 'detected') {
      const evidence = combined.leaking
        ? `${combined.leaking} alone shows leakage of order ${order}`
        : `The captures’ own t of order ${order} combine to ${rounded(largest)}`;
      return leaksApart ? [`${evidence}, which merging hides. Test each capture alone.`] : [];
    }
    if (!peak || leaksApart || !this.#allTested) return [];
    const apart = combinedT(combined, peak.sample - pooled.firstSample);
    if (Math.abs(peak.t) > Math.max(pooled.threshold, 2 * Math.abs(apart)))
      this.#object(
        `Merged, t of order ${order} is ${peak.t.toFixed(1)} at sample ${peak.sample}, but the captures’ own t combine to ${apart.toFixed(1)}. They differ in level and in their shares of each class, which passes for leakage. Test each alone`,
      );
    return [];
  }

  /** Reasons that finding no leakage in the merged sums would be inconclusive. */
  doubtsAbout(pooled: TvlaSummary): string[] {
    if (this.#opposition) return [this.#opposition];
    return pooled.orders.flatMap((order) => this.#doubtAbout(order, pooled));
  }
}
