/** One pass of a correlation attack. Rust does the arithmetic, and plans the next pass. */
import * as wasm from '../../../../build/statistics/statistics.js';
import { lengthOf } from '../../trace-files/container.ts';
import type { Range } from '../../trace-files/container.ts';
import type { MemoryUse, Notes, Statistic, Traces } from '../statistic.ts';
import type { SampleWindow } from '../window.ts';
import { feedWithInputs } from '../withInputs.ts';
import type { KeyResult, Target } from './result.ts';

export interface RecoveryOptions {
  target: Target;
  /** The bytes of inputs that each trace has. */
  inputWidth: number;
  /** The bytes in each number, if the inputs were stored as numbers wider than a byte. */
  wordBytes?: number;
  /** It is ranked and compared, and has no part in the guess. */
  knownKey?: Uint8Array;
  /** From the pass before. */
  plan?: Uint8Array;
}

/** Ranking every guess, or merging a segment, takes as long as summing thousands of traces. */
function aesSchedule({ tested }: SampleWindow): Partial<MemoryUse> {
  const samples = lengthOf(tested);
  return { checkpointGrowth: samples > 1024 ? 2 : 1.4, work: Math.min(1, 200 / samples) };
}

function withSettings<Value>(
  { target, inputWidth, wordBytes = 1, knownKey }: RecoveryOptions,
  { tested }: Pick<SampleWindow, 'tested'>,
  work: (settings: wasm.RecoverySettings) => Value,
): Value {
  const samples = lengthOf(tested);
  const settings = new wasm.RecoverySettings(
    target,
    inputWidth,
    wordBytes,
    tested.start,
    samples,
    knownKey,
  );
  try {
    return work(settings);
  } finally {
    settings.free();
  }
}

/** How often the traces are read. It throws if the options do not fit together. */
export function passCount(options: RecoveryOptions, window: Pick<SampleWindow, 'tested'>): number {
  return withSettings(options, window, (settings) => settings.passCount());
}

/** Counter and nonce; with the key; with the plaintext; and with the masks' seed. */
const CHACHA_WIDTHS = [16, 48, 112, 120];

/** Rows of inputs have no names, so a wide one may be another cipher's. */
function otherCipherWarnings(
  { target, inputWidth }: RecoveryOptions,
  { outcome }: wasm.KeyReport,
): string[] {
  if (target !== 'chacha' || outcome === 'recovered' || CHACHA_WIDTHS.includes(inputWidth))
    return [];
  return [
    `Each trace has ${inputWidth} bytes of inputs, and bytes 32 to 47 were taken for ChaCha’s counter and nonce. This attack cannot attack any other cipher, nor a trace of whole authenticated messages: those give no key even if they leak. The t-test and the SNR take them.`,
  ];
}

export class Recovery implements Statistic<KeyResult> {
  readonly #options: RecoveryOptions;
  readonly #window: SampleWindow;
  readonly #notes: Notes;
  readonly #pass: wasm.Recovery;

  static memoryUse(options: RecoveryOptions, window: SampleWindow): MemoryUse {
    return {
      stateBytes: withSettings(options, window, (settings) => settings.stateBytes()),
      reportBytes: 1000 * lengthOf(window.tested),
      ...(options.target === 'chacha' ? { work: 4 } : aesSchedule(window)),
    };
  }

  constructor(options: RecoveryOptions, window: SampleWindow, notes: Notes = {}) {
    this.#options = options;
    this.#window = window;
    this.#notes = notes;
    this.#pass = withSettings(options, window, (given) => new wasm.Recovery(given, options.plan));
  }

  async update(source: Traces, traces: Range): Promise<void> {
    if (this.#pass.isFull()) return;
    await feedWithInputs(
      source,
      traces,
      this.#window,
      (input, layout, { inputs, groups, firstTrace }) =>
        this.#pass.update(input, layout, inputs, groups, firstTrace),
    );
  }

  *pieces(): Generator<Uint8Array> {
    for (let index = 0; index < this.#pass.pieceCount(); index++) yield this.#pass.piece(index);
  }

  merge(piece: Uint8Array, index: number): void {
    this.#pass.merge(piece, index);
  }

  checkpoint(): void {
    this.#pass.checkpoint();
  }

  nextPass(): Pick<RecoveryOptions, 'plan'> | undefined {
    // The sums of an only pass stay as they are, since they may yet be saved.
    const plan = passCount(this.#options, this.#window) > 1 ? this.#pass.finish() : undefined;
    return plan && { plan };
  }

  /** For merged partial results, which do not hold the known key. */
  rankAgainst(key: Uint8Array): void {
    this.#pass.rankAgainst(key);
  }

  /** An AES attack's correlations under one model, by byte, guess and sample. */
  correlations(model: wasm.AesModel): Float32Array {
    return this.#pass.correlations(model);
  }

  report(): KeyResult {
    this.#pass.finish();
    const report = this.#pass.report();
    const { warnings = [], doubts = [], origin } = this.#notes;
    return {
      ...report,
      curves: report.parts.map((_, part) => ({
        guess: this.#pass.curve(part),
        others: this.#pass.others(part),
      })),
      warnings: [...doubts, ...warnings, ...otherCipherWarnings(this.#options, report)],
      preprocessed: this.#window.preprocessed,
      origin,
    };
  }

  free(): void {
    this.#pass.free();
  }
}
