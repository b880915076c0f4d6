/** Both classes' values at the first sample of the window. */
import * as wasm from '../../../build/statistics/statistics.js';
import type { Range } from '../trace-files/container.ts';
import { feed } from './feeder.ts';
import type { Histograms } from './result.ts';
import type { MemoryUse, Statistic, Traces } from './statistic.ts';
import { wasmWindow } from './window.ts';
import type { SampleWindow } from './window.ts';

export class Histogram implements Statistic<Histograms> {
  readonly #window: SampleWindow;
  readonly #histogram: wasm.Histogram;

  /** It has about 64 bins, whatever the values. */
  static memoryUse(): MemoryUse {
    return { stateBytes: 2000, reportBytes: 1000 };
  }

  constructor(_options: object, window: SampleWindow) {
    this.#window = window;
    this.#histogram = new wasm.Histogram(wasmWindow(window));
  }

  update(source: Traces, traces: Range): Promise<void> {
    const groups = source.groups(traces);
    return feed(source.read(traces, this.#window.read), (input, layout, row) =>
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
    const sample = this.#window.tested.start;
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
