/** The type-and-length elements of a version 5 file. Reading only goes forward, to suit zlib. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Range } from '../../container.ts';
import { endsEarly } from '../../messages.ts';

export const MATRIX = 14;
export const COMPRESSED = 15;
const TAG_BYTES = 8;
const MAX_DESCRIPTION_BYTES = 2 ** 20;

export interface Element extends Range {
  type: number;
}

export class Elements {
  readonly bytes: Bytes;
  readonly bigEndian: boolean;
  readonly #end: number;
  #at: number;
  /** The contents of the last element, if they shared its tag. */
  #packed: Uint8Array | undefined;

  constructor(bytes: Bytes, bigEndian: boolean, range: Range) {
    this.bytes = bytes;
    this.bigEndian = bigEndian;
    this.#at = range.start;
    this.#end = range.end;
  }

  get done(): boolean {
    return this.#at >= this.#end;
  }

  inside(element: Element): Elements {
    return new Elements(this.bytes, this.bigEndian, element);
  }

  damaged(cause: string): TraceError {
    return new TraceError(`${this.bytes.name} is damaged: ${cause}.`);
  }

  #require(end: number): void {
    if (end > this.bytes.size) throw endsEarly(this.bytes.name, end, this.bytes.size);
    if (end > this.#end) {
      throw this.damaged(
        `the part at byte ${formatNumber(this.#at)} overruns its variable by ${counted(end - this.#end, 'byte')}`,
      );
    }
  }

  async next(): Promise<Element> {
    this.#require(this.#at + TAG_BYTES);
    const tag = await readAt(this.bytes, this.#at, TAG_BYTES);
    const word = viewOf(tag).getUint32(0, !this.bigEndian);
    const packed = word >>> 16;
    if (packed > 4) throw this.damaged(`the tag at byte ${formatNumber(this.#at)} is invalid`);
    const type = word & 0xffff;
    const start = this.#at + (packed ? 4 : TAG_BYTES);
    const size = packed || viewOf(tag).getUint32(4, !this.bigEndian);
    this.#require(start + size);
    this.#packed = packed ? tag.subarray(4, 4 + packed) : undefined;
    if (packed) this.#at += TAG_BYTES;
    else this.#at = start + (type === COMPRESSED ? size : Math.ceil(size / 8) * 8);
    return { type, start, end: start + size };
  }

  /** The next element, which is a name, a shape or the like. */
  async #description(): Promise<Uint8Array> {
    const { start, end } = await this.next();
    if (end - start > MAX_DESCRIPTION_BYTES) {
      throw this.damaged(`a variable's name or shape claims ${counted(end - start, 'byte')}`);
    }
    return this.#packed ?? readAt(this.bytes, start, end - start);
  }

  async text(): Promise<string> {
    return new TextDecoder('latin1').decode(await this.#description());
  }

  async integers(): Promise<number[]> {
    const view = viewOf(await this.#description());
    const length = view.byteLength >> 2;
    return Array.from({ length }, (_, index) => view.getUint32(index * 4, !this.bigEndian));
  }
}
