/** Welch's t-test of the fixed class against the random one, at each sample, with any further tests. */
import * as wasm from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { coverageText } from './coverage.ts';
import { feedWindow, roomIn } from './feeder.ts';
import { FurtherTests } from './furtherTests.ts';
import type {
  FurtherResults,
  FurtherSettings,
  Order,
  OrderResult,
  TvlaResult,
  TvlaSummary,
} from './result.ts';
import type { Columns, MemoryUse, Notes, Origin, Statistic, Traces } from './statistic.ts';
import { wasmWindow } from './window.ts';
import type { SampleWindow } from './window.ts';

export interface TTestOptions extends FurtherSettings {
  /** The highest order; all those below it are computed too. */
  order: Order;
  listsLeakingSamples?: boolean;
  /** Whether a preview of short traces has p-values, which cost more than the rest together. */
  previewsP?: boolean;
}

const MOST_SAMPLES_PREVIEWED_WITH_P = 20_000;
/** Above this there is no preview: the page and the worker would each hold one, of up to 256 MB. */
const MOST_SAMPLES_PREVIEWED = 2_000_000;
/** Curves leave WebAssembly's memory in parts, since that memory never shrinks. */
const SAMPLES_AT_ONCE = 8000;

const both = <T>(make: (index: number) => T): [T, T] => [make(0), make(1)];

export class TTest implements Statistic<TvlaResult> {
  readonly options: TTestOptions;
  readonly window: SampleWindow;
  readonly #assessment: wasm.Assessment;
  readonly #further: FurtherTests;
  readonly #growth: TvlaResult['growth'] = [];
  /** These start as the source's notes. A merge of partial results adds its own. */
  readonly warnings: Set<string>;
  readonly doubts: Set<string>;
  origin: Origin;
  readonly updateByColumns: Statistic<TvlaResult>['updateByColumns'];

  static memoryUse(options: TTestOptions, window: SampleWindow): MemoryUse {
    const curveBytes = 8 * lengthOf(window.tested);
    const further = FurtherTests.demands(options, window);
    // Four groups have their sums. A report is in this thread and in the page's.
    return {
      ...further,
      stateBytes: further.stateBytes + 4 * (2 * options.order + 1) * curveBytes,
      reportBytes: further.reportBytes + 2 * (5 * options.order + 5) * curveBytes,
    };
  }

  constructor(options: TTestOptions, window: SampleWindow, notes: Notes = {}) {
    this.options = options;
    this.window = window;
    this.#assessment = new wasm.Assessment(options.order, wasmWindow(window));
    this.#further = new FurtherTests(options, window);
    this.warnings = new Set(notes.warnings);
    this.doubts = new Set(notes.doubts);
    this.origin = notes.origin ?? {};
    const needsWholeTraces = window.align ?? window.steps?.[0] ?? options.pairs ?? options.chi2;
    this.updateByColumns = needsWholeTraces ? undefined : (columns) => this.#addColumns(columns);
  }

  update(source: Traces, traces: Range): Promise<void> {
    const groups = source.groups(traces);
    return feedWindow(source, traces, this.window, (input, layout, row, pipeline) => {
      const batch = groups.subarray(row, row + layout.rows);
      if (pipeline) this.#assessment.updateFrom(pipeline, input, layout, batch);
      else this.#assessment.update(input, layout, batch, traces.start + row);
      this.#further.update(input, layout, batch);
    });
  }

  async #addColumns({ traces, groups, checkpoints, blocks }: Columns): Promise<void> {
    const counts = Uint32Array.of(...checkpoints, groups.length);
    const pass = new wasm.ColumnPass(this.#assessment, groups, counts);
    const input = new wasm.Input();
    try {
      for await (const { bytes, ...layout } of blocks) {
        roomIn(input, 0, bytes.length).set(bytes);
        pass.update(this.#assessment, input, layout);
      }
      for (const [index, point] of pass.finish(this.#assessment, traces.start).entries()) {
        if (index < checkpoints.length) this.#addGrowth(point);
        point.free();
      }
    } finally {
      input.free();
      pass.free();
    }
  }

  get pieceCount(): number {
    return this.#assessment.pieceCount() + this.#further.pieceCount;
  }

  /** The sums, about 2 MB at a time. */
  *pieces(): Generator<Uint8Array> {
    const own = this.#assessment.pieceCount();
    for (let index = 0; index < own; index++) yield this.#assessment.piece(index);
    yield* this.#further.pieces();
  }

  merge(piece: Uint8Array, index: number): void {
    const own = this.#assessment.pieceCount();
    if (index < own) this.#assessment.mergePiece(index, piece);
    else this.#further.merge(piece, index - own);
  }

  /** Exchanges the two classes of what has been added so far. */
  swapClasses(): void {
    this.#assessment.swapClasses();
    this.#further.swapClasses();
  }

  get classCounts(): [number, number] {
    return both((index) => this.#assessment.classCount(index));
  }

  /** Adds a point to the growth curve. */
  checkpoint(): void {
    this.#addGrowth(this.#assessment);
  }

  #addGrowth(state: wasm.Assessment | wasm.Checkpoint): void {
    const [fixed, random] = both((index) => state.classCount(index));
    if (Math.min(fixed, random) < 2) return;
    this.#growth.push({ traces: fixed + random, maxT: [...state.maxT()] });
  }

  /** Adds these sums to `agreement` as one capture of a merge, and gives any reason to refuse it. */
  addTo(agreement: wasm.Agreement): wasm.Disagreement | undefined {
    return agreement.add(this.#assessment);
  }

  /** Compares these sums, which are the merge of the captures in `agreement`, with each alone. */
  compareWith(agreement: wasm.Agreement): wasm.Disagreements {
    return agreement.compare(this.#assessment, [...this.warnings], [...this.doubts]);
  }

  /** The verdicts, without the memory that the curves take. A preview leaves out the further tests. */
  summary(isPreview = false): TvlaSummary {
    const report = this.#assessment.summary([...this.warnings], [...this.doubts]);
    try {
      return this.#summaryOf(report, isPreview ? {} : this.#further.report(report));
    } finally {
      report.free();
    }
  }

  #summaryOf(report: wasm.Summary, further: FurtherResults): TvlaSummary {
    const { classCounts, options, window } = this;
    const { tracesDescription, ...origin } = this.origin;
    const findings = Array.from({ length: options.order }, (_, index) => report.finding(index));
    const tested = {
      ...origin,
      samples: window.tested,
      ...(window.preprocessed && { preprocessed: window.preprocessed }),
      cutByAlignment: origin.cutByAlignment ?? 0,
      untestable: findings.map(({ untested }) => untested),
      traceCount: classCounts[0] + classCounts[1],
    };
    return {
      classCounts,
      firstSample: window.tested.start,
      sampleCount: lengthOf(window.tested),
      threshold: wasm.threshold(),
      correctedThreshold: report.correctedThreshold(),
      orders: findings.map(({ peak, crossings, correctedCrossings, outcome, verdict }, index) => ({
        ...{ peak, crossings, correctedCrossings, outcome, verdict },
        order: (index + 1) as Order,
        confirmed: report.confirmed(index),
      })),
      ...further,
      scope: coverageText(tested, tracesDescription, further),
      tested,
      growth: [...this.#growth],
      warnings: [...new Set([...this.warnings, ...this.doubts, ...report.warnings()])],
      ...(report.reachesTypeLimit() && { reachesTypeLimit: true }),
    };
  }

  report(): TvlaResult {
    return this.#result(this.summary(), true);
  }

  preview(): TvlaResult | undefined {
    const samples = lengthOf(this.window.tested);
    if (Math.min(...this.classCounts) < 2 || samples > MOST_SAMPLES_PREVIEWED) return undefined;
    const withP = !!this.options.previewsP && samples <= MOST_SAMPLES_PREVIEWED_WITH_P;
    return this.#result(this.summary(true), withP);
  }

  /** Without `withP`, each p is NaN. */
  #result(summary: TvlaSummary, withP: boolean): TvlaResult {
    const curve = (): Float64Array => new Float64Array(summary.sampleCount);
    const unknown = withP ? undefined : curve().fill(NaN);
    const orders = summary.orders.map((order): OrderResult => ({
      ...order,
      t: curve(),
      degreesOfFreedom: curve(),
      p: unknown ?? curve(),
      halves: both(curve),
      ...(this.options.listsLeakingSamples && {
        leakingSamples: this.#assessment.leakingSamples(order.order),
      }),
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
    this.#further.free();
  }
}
