import type { z } from 'zod';
import { Store } from '../../../ui/store.ts';
import { Stored } from '../../../ui/stored.ts';

/** A list in the browser's storage, the latest last. An entry that cannot be read is hidden, but never dropped. */
export class StoredList<Entry extends { id: string }> extends Store<readonly Entry[]> {
  readonly #stored: Stored;
  readonly #schema: z.ZodType<Entry>;

  constructor(key: string, schema: z.ZodType<Entry>) {
    super([]);
    this.#stored = new Stored('localStorage', key);
    this.#schema = schema;
    this.#refresh();
    window.addEventListener('storage', (event) => {
      if (event.key === key || event.key === null) this.#refresh();
    });
  }

  get isKept(): boolean {
    return this.#stored.isKept;
  }

  #raw(): unknown[] {
    const list = this.#stored.read();
    return Array.isArray(list) ? list : [];
  }

  #refresh(): void {
    this.set(this.#raw().flatMap((item) => this.#schema.safeParse(item).data ?? []));
  }

  #replace(id: string, ...entries: Entry[]): void {
    const others = this.#raw().filter((item) => (item as Partial<Entry> | null)?.id !== id);
    this.#stored.write([...others, ...entries]);
    this.#refresh();
  }

  find(id: string): Entry | undefined {
    return this.get().find((entry) => entry.id === id);
  }

  put(entry: Entry): void {
    this.#replace(entry.id, entry);
  }

  remove(id: string): void {
    this.#replace(id);
  }
}
