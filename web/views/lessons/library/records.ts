/**
 * Values kept in this browser, each under a key of its own, so that neither another tab's writing
 * nor damage to one touches the rest. What the browser refuses is held until it can be stored.
 */
import { useSyncExternalStore } from 'react';
import { randomHex } from '../../../core/text/hex.ts';
import { Changes } from '../../../ui/changes.ts';

export interface Kept<T> {
  id: string;
  value: T;
  /** In milliseconds since 1970. */
  changed: number;
  /** If not, the browser refused it, and it lasts only as long as the page. */
  isStored: boolean;
}

export interface Listing<T> {
  /** The last changed comes first. */
  records: Kept<T>[];
  /** By key: what is damaged or of a later version. It is never overwritten. */
  unreadable: Record<string, string>;
}

export function newId(): string {
  return randomHex(5);
}

export class Records<T> extends Changes {
  readonly #storage: () => Storage;
  readonly #family: string;
  readonly #read: (value: unknown) => T | undefined;
  /** By id, with what storage had when it first refused. */
  readonly #refused = new Map<string, { record: Kept<T>; over: string | null }>();
  /** By id, so that a record stays the same object until its text changes. */
  readonly #known = new Map<string, { json: string; record: Kept<T> }>();
  #listing: Listing<T> | undefined;

  /** Keys are `family`, `v1.` and an id. `read` gives undefined for a damaged value. */
  constructor(storage: () => Storage, family: string, read: (value: unknown) => T | undefined) {
    super();
    this.#storage = storage;
    this.#family = family;
    this.#read = read;
  }

  /** The same object until something changes. */
  readonly list = (): Listing<T> => (this.#listing ??= this.#readAll());

  /** To be called when another tab may have written. */
  readonly refresh = (): void => {
    this.#listing = undefined;
    this.announce();
  };

  /** Reads storage afresh. */
  find(id: string): Kept<T> | undefined {
    return this.#refused.get(id)?.record ?? this.#stored(id);
  }

  put(id: string, value: T): void {
    const changed = Math.max(Date.now(), (this.list().records[0]?.changed ?? 0) + 1);
    const over = this.#refused.has(id) ? this.#refused.get(id)?.over : this.#json(id);
    this.#refused.set(id, { record: { id, value, changed, isStored: false }, over: over ?? null });
    this.#storeRefused();
  }

  remove(id: string): void {
    this.#refused.delete(id);
    this.#attempt((storage) => storage.removeItem(this.#keyOf(id)));
    this.#storeRefused();
  }

  #keyOf(id: string): string {
    return `${this.#family}v1.${id}`;
  }

  #attempt<Result>(act: (storage: Storage) => Result): Result | undefined {
    try {
      return act(this.#storage());
    } catch {
      return undefined;
    }
  }

  #json(id: string): string | null {
    return this.#attempt((storage) => storage.getItem(this.#keyOf(id))) ?? null;
  }

  #storeRefused(): void {
    for (const [id, { record, over }] of this.#refused)
      this.#attempt((storage) => {
        // What another tab has written since, or what cannot be read, is set aside first.
        const other = this.#json(id);
        if (other !== null && (other !== over || !this.#stored(id))) {
          storage.setItem(this.#keyOf(newId()), other);
          storage.removeItem(this.#keyOf(id));
        }
        const json = JSON.stringify({ changed: record.changed, value: record.value });
        storage.setItem(this.#keyOf(id), json);
        this.#known.set(id, { json, record: { ...record, isStored: true } });
        this.#refused.delete(id);
      });
    this.refresh();
  }

  #stored(id: string): Kept<T> | undefined {
    const json = this.#json(id);
    if (json === null || !/^\w+$/.test(id)) return undefined;
    if (this.#known.get(id)?.json === json) return this.#known.get(id)?.record;
    try {
      const { changed, value: saved } = JSON.parse(json) as Record<string, unknown>;
      const value = this.#read(saved);
      if (value === undefined || typeof changed !== 'number') return undefined;
      const record = { id, value, changed, isStored: true };
      this.#known.set(id, { json, record });
      return record;
    } catch {
      return undefined;
    }
  }

  #readAll(): Listing<T> {
    const records = [...this.#refused.values()].map(({ record }) => record);
    const unreadable: Record<string, string> = {};
    this.#attempt((storage) => {
      for (const key of Object.keys(storage).filter((each) => each.startsWith(this.#family))) {
        const id = key.slice(this.#keyOf('').length);
        const record = key === this.#keyOf(id) ? this.#stored(id) : undefined;
        if (!record) unreadable[key] = storage.getItem(key) ?? '';
        else if (!this.#refused.has(id)) records.push(record);
      }
    });
    return { records: records.sort((one, other) => other.changed - one.changed), unreadable };
  }
}

/** In local storage, and in step with other tabs. */
export function browserRecords<T>(
  family: string,
  read: (value: unknown) => T | undefined,
): Records<T> {
  const records = new Records(() => localStorage, family, read);
  window.addEventListener('storage', ({ key }) => {
    if (key?.startsWith(family) ?? true) records.refresh();
  });
  // A page that Back restores has missed its storage events.
  window.addEventListener('pageshow', records.refresh);
  return records;
}

export function useRecords<T>(records: Records<T>): Listing<T> {
  return useSyncExternalStore(records.subscribe, records.list);
}

export function useRecord<T>(records: Records<T>, id: string | undefined): Kept<T> | undefined {
  return useRecords(records).records.find((record) => record.id === id);
}
