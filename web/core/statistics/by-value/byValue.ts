/** The SNR or the specific t-test of values that follow from each trace's inputs. Rust does the arithmetic. */
import * as wasm from '../../../../build/statistics/statistics.js';
import { counted } from '../../text/numbers.ts';
import { lengthOf } from '../../trace-files/container.ts';
import type { Range } from '../../trace-files/container.ts';
import { coverageText } from '../coverage.ts';
import type { MemoryUse, Notes, Statistic, Traces } from '../statistic.ts';
import { wasmWindow } from '../window.ts';
import type { SampleWindow } from '../window.ts';
import { feedWithInputs } from '../withInputs.ts';
import { checkSize, sumsPerSample } from './question.ts';
import type { ValueResult } from './result.ts';

export interface ByValueOptions {
  plan: wasm.ValuePlan;
  /** Only changes the scope's words. A fixed class is always left out, since it differs in every value. */
  hasClasses?: boolean;
}

/** Above this many values in all its curves, there is no preview. */
const MOST_PREVIEWED = 8_000_000;
/** Rust gathers up to this many bytes of traces before it sums them. */
const BATCH_BYTES = 96 * 2 ** 20;

export class ByValue implements Statistic<ValueResult> {
  readonly #options: ByValueOptions;
  readonly #window: SampleWindow;
  readonly #notes: Notes;
  readonly #sums: wasm.ValueSums;

  static memoryUse({ plan }: ByValueOptions, { tested }: SampleWindow): MemoryUse {
    const [sums, variables] = [sumsPerSample(plan), plan.variables.length];
    const curveBytes = 8 * lengthOf(tested);
    return {
      // A job is counted as holding its state twice, and it has only one batch.
      stateBytes: sums * curveBytes + Math.min(BATCH_BYTES, 2048 * curveBytes) / 2,
      reportBytes: 3 * variables * curveBytes,
      // Merging a sum takes about 40 times as long as adding a sample to one.
      fewestTraces: Math.ceil((160 * sums) / (4 + variables)),
    };
  }

  constructor(options: ByValueOptions, window: SampleWindow, notes: Notes = {}) {
    checkSize(options.plan, lengthOf(window.tested));
    this.#options = options;
    this.#window = window;
    this.#notes = notes;
    this.#sums = new wasm.ValueSums(options.plan, wasmWindow(window));
  }

  update(source: Traces, traces: Range): Promise<void> {
    return feedWithInputs(source, traces, this.#window, (input, layout, rows) => {
      const block = [input, layout, rows.inputs, rows.groups, rows.firstTrace] as const;
      if (rows.pipeline) this.#sums.updateFrom(rows.pipeline, ...block);
      else this.#sums.update(...block);
    });
  }

  *pieces(): Generator<Uint8Array> {
    for (let index = 0; index < this.#sums.pieceCount(); index++) yield this.#sums.piece(index);
  }

  merge(piece: Uint8Array, index: number): void {
    this.#sums.mergePiece(index, piece);
  }

  report(): ValueResult {
    const {
      warnings = [],
      doubts = [],
      origin: { tracesDescription, ...origin } = {},
    } = this.#notes;
    const curves = this.#sums.report(doubts);
    try {
      const { findings, traceCount, untested, ...verdict } = curves.summary();
      const tested = {
        ...origin,
        samples: this.#window.tested,
        preprocessed: this.#window.preprocessed,
        cutByAlignment: origin.cutByAlignment ?? 0,
        untestable: [untested],
        traceCount,
      };
      const traces = this.#options.hasClasses
        ? `the ${counted(traceCount, 'trace')} of the random class`
        : tracesDescription;
      const covered = coverageText(tested, traces).replace(
        't is undefined',
        'The statistic is undefined',
      );
      return {
        ...verdict,
        variables: findings.map((finding, index) => ({ ...finding, curve: curves.take(index) })),
        scope: `${covered} Only the groups’ means were compared, so a masked value would not show.`,
        tested,
        warnings: [...new Set([...warnings, ...doubts, ...verdict.warnings])],
      };
    } finally {
      curves.free();
    }
  }

  preview(): ValueResult | undefined {
    const size = lengthOf(this.#window.tested) * this.#options.plan.variables.length;
    const result = size <= MOST_PREVIEWED ? this.report() : undefined;
    return result?.outcome === 'undefined' ? undefined : result;
  }

  free(): void {
    this.#sums.free();
  }
}
