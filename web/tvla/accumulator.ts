/** Rust's accumulator, as the rest of the TypeScript uses it. */
import * as wasm from '../../build/leakage/leakage.js';
import { lengthOf } from '../traces/container.ts';
import type { Block } from '../traces/container.ts';
import { feed } from './feeder.ts';
import type { Plan } from './plan.ts';
import type { Histograms, Order, OrderResult, TvlaResult } from './result.ts';

export function windowOf({ tested, read, align }: Plan): wasm.Window {
  const window = new wasm.Window(tested.start, lengthOf(tested), tested.start - read.start);
  if (align) window.align(align.reference, align.window.start - read.start, align.maxShift);
  return window;
}

export function finishHistogram(histogram: wasm.Histogram, sample: number): Histograms {
  const bins = histogram.finish();
  try {
    return { sample, edges: bins.edges(), counts: [bins.counts(0), bins.counts(1)] };
  } finally {
    bins.free();
  }
}

const both = <T>(make: (index: number) => T): [T, T] => [make(0), make(1)];

export class Accumulator {
  readonly plan: Plan;
  readonly #assessment: wasm.Assessment;
  readonly #growth: TvlaResult['growth'] = [];
  /** What was noticed about the capture, as against its values. */
  readonly warnings = new Set<string>();

  constructor(plan: Plan) {
    this.plan = plan;
    this.#assessment = new wasm.Assessment(plan.order, windowOf(plan));
  }

  /** `groups` has each trace's class and half. */
  add(
    blocks: AsyncIterable<Block> | Iterable<Block>,
    groups: Uint8Array,
    firstTrace: number,
  ): Promise<void> {
    return feed(blocks, (input, layout, row) => {
      const batch = groups.subarray(row, row + layout.rows);
      this.#assessment.update(input, layout, batch, firstTrace + row);
    });
  }

  get pieceCount(): number {
    return this.#assessment.pieceCount();
  }

  /** The sums, under 2 MB at a time. */
  *pieces(): Generator<Uint8Array> {
    for (let index = 0; index < this.pieceCount; index++) yield this.#assessment.piece(index);
  }

  mergePiece(index: number, piece: Uint8Array): void {
    this.#assessment.mergePiece(index, piece);
  }

  get classCounts(): [number, number] {
    return both((index) => this.#assessment.classCount(index));
  }

  /** Adds a point to the growth curve. */
  checkpoint(): void {
    const [fixed, random] = this.classCounts;
    if (Math.min(fixed, random) < 2) return;
    this.#growth.push({ traces: fixed + random, maxT: [...this.#assessment.maxT()] });
  }

  /** Without `withP`, each p is NaN: they cost more than the rest together. */
  result(withP = true): TvlaResult {
    const report = this.#assessment.report();
    const sampleCount = lengthOf(this.plan.tested);
    const unknown = new Float64Array(withP ? 0 : sampleCount).fill(NaN);
    const orderResult = (_: unknown, index: number): OrderResult => ({
      order: (index + 1) as Order,
      ...report.finding(index),
      p: withP ? report.pValues(index) : unknown,
      t: report.t(index),
      degreesOfFreedom: report.degreesOfFreedom(index),
      halves: both((half) => report.half(index, half)),
      confirmed: report.confirmed(index),
    });
    try {
      return {
        classCounts: this.classCounts,
        firstSample: this.plan.tested.start,
        sampleCount,
        threshold: wasm.threshold(),
        correctedThreshold: report.correctedThreshold(),
        orders: Array.from({ length: this.plan.order }, orderResult),
        mean: both((index) => report.mean(index)),
        variance: both((index) => report.variance(index)),
        snr: report.snr(),
        growth: [...this.#growth],
        warnings: [...this.warnings, ...report.warnings()],
      };
    } finally {
      report.free();
    }
  }

  free(): void {
    this.#assessment.free();
  }
}
