/** One pass through deflated data, a piece at a time. */
import { Inflater, Room } from '../../../../build/decoding/decoding.js';
import { bytesOf, startDecoding } from './decoding.ts';

/** The first piece is small, since most streams are opened only for their header. */
const FIRST_PIECE_BYTES = 16 << 10;
/** A piece of this size is still in the processor's cache when it is copied. */
const PIECE_BYTES = 256 << 10;

/** Its message completes “its compressed data …”. */
export class InflationError extends Error {}

export interface Deflated {
  wrapping: 'zlib' | 'gzip';
  /** Each piece need only be valid until the next is asked for. */
  pieces: AsyncIterator<Uint8Array>;
}

export class Inflation {
  /** Where the current piece lies in the inflated data. */
  start = 0;
  end = 0;
  readonly #pieces: Deflated['pieces'];
  readonly #inflater: Inflater;
  readonly #input = new Room();
  readonly #output = new Room();
  #unused = { start: 0, end: 0 };

  static async of(name: string, deflated: Deflated): Promise<Inflation> {
    await startDecoding(name, 'Deflate');
    return new Inflation(deflated);
  }

  private constructor({ wrapping, pieces }: Deflated) {
    this.#pieces = pieces;
    this.#inflater = new Inflater(wrapping === 'gzip');
  }

  /** To be used at once, since it is a view of WebAssembly's memory. */
  get piece(): Uint8Array {
    return bytesOf(this.#output, this.end - this.start);
  }

  async #refill(): Promise<boolean> {
    const next = await this.#pieces.next();
    if (next.done) return false;
    bytesOf(this.#input, next.value.length).set(next.value);
    this.#unused = { start: 0, end: next.value.length };
    return true;
  }

  /** Moves to the next piece. It gives false at the end, when every checksum has been verified. */
  async advance(): Promise<boolean> {
    const most = Math.min(PIECE_BYTES, FIRST_PIECE_BYTES + this.end);
    for (;;) {
      const { start, end } = this.#unused;
      const made = this.#inflater.inflate(this.#input, start, end, this.#output, most);
      if (made === undefined) throw new InflationError('is invalid or fails its checksum');
      this.#unused.start += this.#inflater.consumed;
      if (made > 0) {
        [this.start, this.end] = [this.end, this.end + made];
        return true;
      }
      if (this.#unused.start < end || (await this.#refill())) continue;
      if (this.#inflater.hasEnded()) return false;
      throw new InflationError('breaks off');
    }
  }

  free(): void {
    for (const part of [this.#inflater, this.#input, this.#output]) part.free();
  }
}
