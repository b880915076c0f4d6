/** Some lines of a page, kept as positions in its bytes. Only those asked for become strings. */
import { decodeText } from '../../decodeText.ts';
import { END, findLines, KEY, LINE_WORDS, NUMBER, START } from './wasm.ts';

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

/** Tells rows of some kind, such as repeated headings, from the others. */
export interface RowTest {
  /** Each such row begins with one of these, if its spaces, quotes and capitals are ignored. */
  starts: string[];
  test(row: Line): boolean;
}

const KEY_CHARACTERS = 4;
/** Beyond this many parts of a page, it is quicker to decode it whole. */
const FEW_SLICES = 32;

/** The key of a line that begins with `start`, and which of its bits that decides. */
function keyOf(start: string): [key: number, mask: number] {
  let [key, mask] = [0, 0];
  for (let at = 0; at < Math.min(start.length, KEY_CHARACTERS); at++) {
    key |= ((start.charCodeAt(at) & 0xff) | 0x20) << (8 * at);
    mask |= 0xff << (8 * at);
  }
  return [key, mask];
}

/** A page in UTF-8. */
class PageText {
  readonly bytes: Uint8Array;
  #decoded: string | undefined;
  #slices = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  slice(start: number, end: number): string {
    if (this.#slices++ === FEW_SLICES) this.#decoded = decodeText(this.bytes);
    // Positions in the bytes are those in the text only if each character is one byte.
    if (this.#decoded?.length === this.bytes.length) return this.#decoded.slice(start, end);
    // Files that were joined each bring their byte-order mark.
    return decodeText(this.bytes.subarray(start, end)).replace(/^\ufeff+/, '');
  }
}

export class Lines {
  readonly page: PageText;
  /** `LINE_WORDS` for each line. */
  readonly words: Uint32Array;
  readonly length: number;
  readonly #firstLine: number;

  private constructor(page: PageText, words: Uint32Array, firstLine: number) {
    this.page = page;
    this.words = words;
    this.length = words.length / LINE_WORDS;
    this.#firstLine = firstLine;
  }

  /** All the lines of a page in UTF-8. */
  static of(bytes: Uint8Array, firstLine: number): Lines {
    return new Lines(new PageText(bytes), findLines(bytes), firstLine);
  }

  /** Lines of several pages, copied to one. */
  static joined(parts: Lines[]): Lines {
    if (parts.length === 1 && parts[0]) return parts[0];
    const sizes = parts.map((part) => part.size);
    const bytes = new Uint8Array(sizes.reduce((sum, size) => sum + size, 0));
    const words: number[] = [];
    let offset = 0;
    for (const part of parts) {
      const first = part.#word(0, START);
      bytes.set(part.page.bytes.subarray(first, first + part.size), offset);
      for (let at = 0; at < part.length; at++) {
        const moved = (word: number): number => part.#word(at, word) - first + offset;
        words.push(moved(START), moved(END), part.numberAt(at), part.#word(at, KEY));
      }
      offset += part.size;
    }
    return new Lines(new PageText(bytes), Uint32Array.from(words), 0);
  }

  #word(at: number, word: number): number {
    return this.words[at * LINE_WORDS + word] ?? 0;
  }

  /** The bytes from the first line's start to the last one's end. */
  get size(): number {
    return this.#word(this.length - 1, END) - this.#word(0, START);
  }

  startAt(at: number): number {
    return this.#word(at, START);
  }

  sizeAt(at: number): number {
    return this.#word(at, END) - this.#word(at, START);
  }

  numberAt(at: number): number {
    return this.#firstLine + this.#word(at, NUMBER);
  }

  textAt(at: number): string {
    const text = this.page.slice(this.#word(at, START), this.#word(at, END));
    // Only a line without a key can be several that `without` has joined.
    return this.#word(at, KEY) === 0 ? text.replace(/(\r\n?|\n)\ufeff*/g, ' ') : text;
  }

  /** With the line ends, and any lines that were dropped from between. */
  wholeText(): string {
    return this.page.slice(this.#word(0, START), this.#word(this.length - 1, END));
  }

  at(at: number): Line {
    return { number: this.numberAt(at), text: this.textAt(at) };
  }

  toArray(): Line[] {
    return Array.from({ length: this.length }, (_, at) => this.at(at));
  }

  slice(start: number, end = this.length): Lines {
    if (start === 0 && end >= this.length) return this;
    const words = this.words.subarray(start * LINE_WORDS, end * LINE_WORDS);
    return new Lines(this.page, words, this.#firstLine);
  }

  /**
   * The lines that need a look at their text: those that may be blank, comments or parts of a longer
   * row, and those that may begin with one of `starts`.
   */
  suspects(starts: string[] = []): number[] {
    const { words } = this;
    const keys = new Int32Array(starts.flatMap(keyOf));
    const found: number[] = [];
    for (let at = KEY; at < words.length; at += LINE_WORDS) {
      const own = words[at] ?? 0;
      let isSuspect = own === 0;
      for (let key = 0; key < keys.length; key += 2)
        isSuspect ||= (own & (keys[key + 1] ?? 0)) === keys[key];
      if (isSuspect) found.push((at - KEY) / LINE_WORDS);
    }
    return found;
  }

  matching(kind: RowTest): number[] {
    if (kind.starts.length === 0) return [];
    return this.suspects(kind.starts).filter((at) => kind.test(this.at(at)));
  }

  /** Without the `dropped` lines, which are in order. Each of `joins` runs on to a later line's end. */
  without(dropped: number[], joins: [first: number, last: number][] = []): Lines {
    if (dropped.length === 0) return this;
    const words = this.words.slice();
    for (const [first, last] of joins) words[first * LINE_WORDS + END] = this.#word(last, END);
    for (const [gaps, at] of dropped.entries()) {
      const next = dropped[gaps + 1] ?? this.length;
      words.copyWithin((at - gaps) * LINE_WORDS, (at + 1) * LINE_WORDS, next * LINE_WORDS);
    }
    return new Lines(this.page, words, this.#firstLine).slice(0, this.length - dropped.length);
  }
}
