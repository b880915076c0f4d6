/** Both classes' joint distributions of two samples. */
import * as wasm from '../../../build/statistics/statistics.js';
import type { Range } from '../trace-files/container.ts';
import { feedWindow } from './feeder.ts';
import type { MemoryUse, Statistic, Traces } from './statistic.ts';
import type { SampleWindow } from './window.ts';

/** A sample, with where its values lie, as an earlier test found. */
export interface JointAxis {
  sample: number;
  mean: number;
  deviation: number;
}

export interface JointOptions {
  axes: [JointAxis, JointAxis];
  /** Whether the values are whole numbers, so that each bin must hold equally many of them. */
  isWhole: boolean;
}

export interface JointDistributions {
  /** Each has `bins` bins, from `start` on. */
  axes: { sample: number; start: number; width: number }[];
  bins: number;
  /** By class: the share of its traces in each bin, row after row of the second sample. */
  shares: Float64Array[];
  correlations: number[];
}

/** The bins reach this many standard deviations from the mean. */
const REACH = 3.2;

export class Joint implements Statistic<JointDistributions> {
  readonly #window: SampleWindow;
  readonly #axes: JointDistributions['axes'];
  readonly #joint: wasm.Joint;

  static memoryUse(): MemoryUse {
    return { stateBytes: 10_000, reportBytes: 10_000 };
  }

  constructor({ axes, isWhole }: JointOptions, window: SampleWindow) {
    const bins = wasm.jointBins();
    this.#window = window;
    this.#axes = axes.map(({ sample, mean, deviation }) => {
      const exact = (2 * REACH * deviation) / bins || 1;
      const width = isWhole ? Math.ceil(exact) : exact;
      const start = mean - (bins / 2) * width;
      return { sample, width, start: isWhole ? Math.round(start) - 0.5 : start };
    });
    this.#joint = new wasm.Joint(
      Uint32Array.from(axes, ({ sample }) => sample - window.tested.start),
      Float64Array.from(this.#axes, ({ start }) => start),
      Float64Array.from(this.#axes, ({ width }) => width),
    );
  }

  update(source: Traces, traces: Range): Promise<void> {
    const groups = source.groups(traces);
    return feedWindow(source, traces, this.#window, (input, layout, row) =>
      this.#joint.update(input, layout, groups.subarray(row, row + layout.rows)),
    );
  }

  pieces(): Uint8Array[] {
    return [this.#joint.toBytes()];
  }

  merge(piece: Uint8Array): void {
    this.#joint.mergeBytes(piece);
  }

  report(): JointDistributions {
    return {
      axes: this.#axes,
      bins: wasm.jointBins(),
      shares: [0, 1].map((side) => this.#joint.shares(side)),
      correlations: [0, 1].map((side) => this.#joint.correlation(side)),
    };
  }

  free(): void {
    this.#joint.free();
  }
}
