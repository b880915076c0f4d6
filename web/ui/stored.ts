/** A JSON value in the browser's storage. Where that is blocked or full, it lasts as long as the page. */
export class Stored {
  readonly #area: 'localStorage' | 'sessionStorage';
  readonly #key: string;
  #unsaved: { value: unknown } | undefined;
  #isBlocked = false;

  /** `key` ends with the format's version. Another format takes another key. */
  constructor(area: 'localStorage' | 'sessionStorage', key: string) {
    this.#area = area;
    this.#key = key;
  }

  /** Read afresh, since other frames or tabs write it too. Null if it is absent or damaged. */
  read(): unknown {
    if (this.#unsaved) return this.#unsaved.value;
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? 'null');
    } catch (error) {
      if (!(error instanceof SyntaxError)) this.#isBlocked = true;
      return null;
    }
  }

  /** Whether the value will outlast the page, as far as reading and writing it have shown. */
  get isKept(): boolean {
    return !this.#isBlocked && !this.#unsaved;
  }

  /** Returns whether the browser stored it. Null removes the key. */
  write(value: unknown): boolean {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = { value };
    }
    return !this.#unsaved;
  }
}
