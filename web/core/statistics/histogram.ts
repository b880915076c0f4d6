/** Both classes' values at one sample. */
import * as wasm from '../../../build/statistics/statistics.js';
import type { Range } from '../trace-files/container.ts';
import { feedWindow } from './feeder.ts';
import type { Histograms } from './result.ts';
import type { MemoryUse, Statistic, Traces } from './statistic.ts';
import type { SampleWindow } from './window.ts';

export class Histogram implements Statistic<Histograms> {
  readonly #window: SampleWindow;
  readonly #sample: number;
  readonly #histogram: wasm.Histogram;

  /** It has about 64 bins, whatever the values. */
  static memoryUse(): MemoryUse {
    return { stateBytes: 2000, reportBytes: 1000 };
  }

  /** `sample` is the window's first, unless it is given. */
  constructor({ sample }: { sample?: number }, window: SampleWindow) {
    this.#window = window;
    this.#sample = sample ?? window.tested.start;
    this.#histogram = new wasm.Histogram(this.#sample - window.tested.start);
  }

  update(source: Traces, traces: Range): Promise<void> {
    const groups = source.groups(traces);
    return feedWindow(source, traces, this.#window, (input, layout, row) =>
      this.#histogram.update(input, layout, groups.subarray(row, row + layout.rows)),
    );
  }

  pieces(): Uint8Array[] {
    return [this.#histogram.toBytes()];
  }

  merge(piece: Uint8Array): void {
    this.#histogram.mergeBytes(piece);
  }

  report(): Histograms {
    const bins = this.#histogram.bins();
    const sample = this.#sample;
    try {
      return { sample, edges: bins.edges(), counts: [bins.counts(0), bins.counts(1)] };
    } finally {
      bins.free();
    }
  }

  free(): void {
    this.#histogram.free();
  }
}
