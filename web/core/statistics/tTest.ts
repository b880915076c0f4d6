/** Rust's accumulator, as the rest of the TypeScript uses it. */
import * as wasm from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Block } from '../trace-files/container.ts';
import { feed } from './feeder.ts';
import type { Plan } from './selection.ts';
import type { Histograms, Order, OrderResult, Tested, TvlaResult, TvlaSummary } from './result.ts';
import { scopeOf } from './coverage.ts';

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

/** Curves leave WebAssembly's memory in parts, since that memory never shrinks. */
const SAMPLES_AT_ONCE = 8000;

const both = <T>(make: (index: number) => T): [T, T] => [make(0), make(1)];

/** What the scope says that the sums cannot know. */
export interface Origin extends Partial<
  Pick<Tested, 'samplesPerTrace' | 'cutByAlignment' | 'traces' | 'tracesInCapture'>
> {
  /** Follows “in”, such as “3,000 traces from 2 partial results”. */
  tracesDescription?: string;
}

export class Accumulator {
  readonly plan: Plan;
  readonly #assessment: wasm.Assessment;
  readonly #growth: TvlaResult['growth'] = [];
  /** What was noticed about the capture, as against its values. */
  readonly warnings = new Set<string>();
  /** Faults that could hide a leak. With any, finding none is inconclusive. They are warnings too. */
  readonly doubts = new Set<string>();
  origin: Origin = {};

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

  /** Exchanges the two classes of what has been added so far. */
  swapClasses(): void {
    this.#assessment.swapClasses();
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

  /** As one capture of a merge. Gives any reason to refuse it. */
  addTo(agreement: wasm.Agreement): wasm.Disagreement | undefined {
    return agreement.add(this.#assessment);
  }

  /** As the merge of the captures in `agreement`. */
  compareWith(agreement: wasm.Agreement): wasm.Disagreements {
    return agreement.compare(this.#assessment, [...this.warnings], [...this.doubts]);
  }

  /** The verdicts, without the memory that the curves take. */
  summary(): TvlaSummary {
    const report = this.#assessment.summary([...this.warnings], [...this.doubts]);
    try {
      return this.#summaryOf(report);
    } finally {
      report.free();
    }
  }

  #summaryOf(report: wasm.Summary): TvlaSummary {
    const { classCounts, plan } = this;
    const { tracesDescription, ...origin } = this.origin;
    const findings = Array.from({ length: plan.order }, (_, index) => report.finding(index));
    const tested = {
      ...origin,
      samples: plan.tested,
      cutByAlignment: origin.cutByAlignment ?? 0,
      untestable: findings.map(({ untested }) => untested),
      traceCount: classCounts[0] + classCounts[1],
    };
    return {
      classCounts,
      firstSample: plan.tested.start,
      sampleCount: lengthOf(plan.tested),
      threshold: wasm.threshold(),
      correctedThreshold: report.correctedThreshold(),
      orders: findings.map(({ peak, crossings, correctedCrossings, outcome, verdict }, index) => ({
        ...{ peak, crossings, correctedCrossings, outcome, verdict },
        order: (index + 1) as Order,
        confirmed: report.confirmed(index),
      })),
      scope: scopeOf(tested, tracesDescription),
      tested,
      growth: [...this.#growth],
      warnings: [...new Set([...this.warnings, ...this.doubts, ...report.warnings()])],
    };
  }

  /** Without `withP`, each p is NaN: they cost more than the rest together. */
  result(withP = true): TvlaResult {
    const summary = this.summary();
    const curve = (): Float64Array => new Float64Array(summary.sampleCount);
    const unknown = withP ? undefined : curve().fill(NaN);
    const orders = summary.orders.map((order): OrderResult => ({
      ...order,
      t: curve(),
      degreesOfFreedom: curve(),
      p: unknown ?? curve(),
      halves: both(curve),
    }));
    const result = { ...summary, orders, mean: both(curve), variance: both(curve), snr: curve() };
    for (let start = 0; start < summary.sampleCount; start += SAMPLES_AT_ONCE) {
      const part = this.#assessment.curves(
        start,
        Math.min(start + SAMPLES_AT_ONCE, summary.sampleCount),
      );
      for (const [index, { t, degreesOfFreedom, p, halves }] of orders.entries()) {
        if (withP) p.set(part.pValues(index), start);
        t.set(part.t(index), start);
        degreesOfFreedom.set(part.degreesOfFreedom(index), start);
        halves.forEach((values, half) => values.set(part.half(index, half), start));
      }
      result.mean.forEach((values, index) => values.set(part.mean(index), start));
      result.variance.forEach((values, index) => values.set(part.variance(index), start));
      result.snr.set(part.snr(), start);
      part.free();
    }
    return result;
  }

  free(): void {
    this.#assessment.free();
  }
}
