/** The test of pairs and the χ² test. They take the same batches as the t-test, and share its doubts. */
import * as wasm from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import { isRenumbered } from './axis.ts';
import { bandOf, BYTES_PER_PAIR, pairCount } from './pairs.ts';
import type { FurtherResults, FurtherSettings } from './result.ts';
import type { MemoryUse } from './statistic.ts';
import { wasmWindow } from './window.ts';
import type { SampleWindow } from './window.ts';

const BYTES_PER_TALLY = 2080;
/** Traces wait for the kernel of pairs in up to this much memory. */
const MOST_WAITING_BYTES = 48e6;
/** As work, a value in the t-test is worth about this many pairs, or this share of a value in the χ² test. */
const PAIRS_PER_VALUE = 2;
const VALUES_PER_TALLY = 8;
/** Fewer traces would take longer to merge than to add. */
const FEWEST_TRACES = 2048;

export class FurtherTests {
  readonly #otherPairs: number;
  readonly #placement: Float64Array;
  readonly #pairs: wasm.Pairs | undefined;
  readonly #chi2: wasm.ChiSquared | undefined;
  readonly #all: (wasm.Pairs | wasm.ChiSquared)[];

  static demands(
    { pairs, chi2 }: FurtherSettings,
    { tested }: SampleWindow,
  ): Required<Omit<MemoryUse, 'checkpointGrowth'>> {
    const samples = lengthOf(tested);
    const count = pairs ? pairCount(bandOf(samples, pairs.maxLag)) : 0;
    const tallies = chi2 ? samples : 0;
    const waiting = pairs ? Math.min(MOST_WAITING_BYTES, 10_000 * samples) : 0;
    return {
      stateBytes: BYTES_PER_PAIR * count + waiting + BYTES_PER_TALLY * tallies,
      reportBytes: 8 * count + 16 * tallies,
      work: 1 + (count / PAIRS_PER_VALUE + VALUES_PER_TALLY * tallies) / samples,
      fewestTraces: pairs || chi2 ? FEWEST_TRACES : 0,
    };
  }

  constructor({ pairs, chi2 }: FurtherSettings, window: SampleWindow) {
    const { maxLag } = bandOf(lengthOf(window.tested), pairs?.maxLag);
    this.#otherPairs = pairs?.otherPairs ?? 0;
    const { origin = 0, spacing = 1 } = window.preprocessed ?? {};
    this.#placement = new Float64Array(isRenumbered(window.preprocessed) ? [origin, spacing] : []);
    this.#pairs = pairs && new wasm.Pairs(wasmWindow(window), maxLag);
    this.#chi2 = chi2 ? new wasm.ChiSquared(wasmWindow(window)) : undefined;
    this.#all = [this.#pairs, this.#chi2].filter((test) => test !== undefined);
  }

  update(input: wasm.Input, layout: wasm.Layout, groups: Uint8Array): void {
    for (const test of this.#all) test.update(input, layout, groups);
  }

  get pieceCount(): number {
    return this.#all.reduce((count, test) => count + test.pieceCount(), 0);
  }

  *pieces(): Generator<Uint8Array> {
    for (const test of this.#all)
      for (let index = 0; index < test.pieceCount(); index++) yield test.piece(index);
  }

  merge(piece: Uint8Array, index: number): void {
    let own = index;
    for (const test of this.#all) {
      if (own >= 0 && own < test.pieceCount()) test.mergePiece(own, piece);
      own -= test.pieceCount();
    }
  }

  swapClasses(): void {
    for (const test of this.#all) test.swapClasses();
  }

  /** `summary` is the t-test's. */
  report(summary: wasm.Summary): FurtherResults {
    const pairs = this.#pairs?.report(summary, this.#otherPairs, this.#placement);
    const chi2 = this.#chi2?.report(summary);
    try {
      return {
        ...(pairs && { pairs: { ...pairs.finding(), t: pairs.curve() } }),
        ...(chi2 && { chi2: { ...chi2.finding(), log10p: chi2.curve() } }),
      };
    } finally {
      pairs?.free();
      chi2?.free();
    }
  }

  free(): void {
    for (const test of this.#all) test.free();
  }
}
