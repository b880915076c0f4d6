/** Signal values over a range of cycles. */
import type { RawSamples } from './service.ts';

interface Place {
  offset: number;
  width: number;
}

/** The signals of one cycle. */
export class Frame {
  readonly cycle: number;
  readonly #places: ReadonlyMap<string, Place>;
  readonly #words: Uint32Array;

  constructor(cycle: number, places: ReadonlyMap<string, Place>, words: Uint32Array) {
    this.cycle = cycle;
    this.#places = places;
    this.#words = words;
  }

  #place(signal: string): Place {
    const place = this.#places.get(signal);
    if (!place) throw new Error(`${signal} was not sampled.`);
    return place;
  }

  width(signal: string): number {
    return this.#place(signal).width;
  }

  /** 32 bits each, least significant first. */
  words(signal: string): Uint32Array {
    const { offset, width } = this.#place(signal);
    return this.#words.subarray(offset, offset + Math.ceil(width / 32));
  }

  /** The low 32 bits. */
  number(signal: string): number {
    return this.#words[this.#place(signal).offset] ?? 0;
  }

  isHigh(signal: string): boolean {
    return this.number(signal) !== 0;
  }

  /** Most significant digit first, as SystemVerilog prints it. */
  hex(signal: string): string {
    let digits = '';
    for (const word of this.words(signal)) digits = word.toString(16).padStart(8, '0') + digits;
    return digits.slice(-Math.ceil(this.width(signal) / 4));
  }
}

export function splitFrames(
  first: number,
  count: number,
  signals: string[],
  { widths, words }: RawSamples,
): Frame[] {
  const places = new Map<string, Place>();
  let stride = 0;
  signals.forEach((signal, index) => {
    const width = widths[index] ?? 0;
    places.set(signal, { offset: stride, width });
    stride += Math.ceil(width / 32);
  });
  return Array.from(
    { length: count },
    (_, row) => new Frame(first + row, places, words.subarray(row * stride, (row + 1) * stride)),
  );
}
