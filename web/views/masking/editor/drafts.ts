/**
 * The gadgets kept in this browser. Each has an id and a storage key of its own, so that neither
 * another tab's writing nor damage to one draft touches the rest.
 */
import { randomHex } from '../../../core/text/hex.ts';
import { Changes } from '../../../ui/changes.ts';

const FAMILY = 'chacha-lab.gadgets.';
/** A JSON list of texts, newest first. Its texts move to version 2. */
const LIST_KEY = `${FAMILY}v1`;
/** Followed by an id, it holds `{ text, changed }`. Another format takes another key. */
const DRAFT_KEY = `${FAMILY}v2.`;
const LISTED_ID = 'v1-';

export const DRAFT_ID = /^[\w-]{0,32}$/;

export interface Draft {
  id: string;
  text: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** If not, the browser refused it, and it lasts only as long as the page. */
  isStored: boolean;
}

export interface DraftList {
  /** The last changed comes first. */
  drafts: Draft[];
  /** By key: values that are damaged or of a later version. They are never overwritten. */
  unreadable: Record<string, string>;
}

const isText = (entry: unknown): entry is string => typeof entry === 'string';

function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return undefined;
  }
}

function draftIn(key: string, json: string): Draft | undefined {
  const id = key.slice(DRAFT_KEY.length);
  if (!key.startsWith(DRAFT_KEY) || !id || !DRAFT_ID.test(id)) return undefined;
  const { text, changed, ...rest } = Object(parsed(json)) as Record<string, unknown>;
  const isDated = typeof changed === 'number' && Number.isFinite(changed);
  return isText(text) && isDated && Object.keys(rest).length === 0
    ? { id, text, changed, isStored: true }
    : undefined;
}

const newId = (): string => randomHex(6);

export class Drafts {
  readonly #changes = new Changes();
  readonly #storage: () => Storage;
  readonly #refused = new Map<string, Draft>();
  #list: DraftList | undefined;

  readonly subscribe = this.#changes.subscribe;

  /** `storage` throws if it is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** The same object until something changes. */
  readonly list = (): DraftList => (this.#list ??= this.#read());

  /** To be called when another tab may have written. */
  readonly refresh = (): void => {
    this.#list = undefined;
    this.#changes.announce();
  };

  /** Reads storage afresh. */
  find(id: string): Draft | undefined {
    return this.#read().drafts.find((draft) => draft.id === id);
  }

  /** Starts a draft, and gives its id. A blank text takes no room. */
  add(text: string): string {
    const id = newId();
    if (text.trim()) this.#hold(id, text);
    this.refresh();
    return id;
  }

  /** Gives the id that has the text now. If the browser refuses it, the stored text stays as well. */
  revise(id: string, text: string): string {
    if (id.startsWith(LISTED_ID) || this.list().unreadable[DRAFT_KEY + id] !== undefined)
      return this.add(text);
    if (!text.trim()) this.discard(id);
    else if (this.#refused.has(id)) this.#hold(id, text);
    else if (!this.#store(id, text, this.#now())) return this.add(text);
    this.refresh();
    return id;
  }

  discard(id: string): void {
    this.#refused.delete(id);
    this.#attempt((storage) => {
      if (id.startsWith(LISTED_ID))
        this.#relist(this.#listed().filter((_, at) => `${LISTED_ID}${at}` !== id));
      else storage.removeItem(DRAFT_KEY + id);
    });
    this.retry();
  }

  /** Tries again to store the drafts that the browser refused. */
  retry(): void {
    for (const { id, text, changed } of this.#refused.values())
      if (this.#store(id, text, changed)) this.#refused.delete(id);
    this.refresh();
  }

  /** Removes a text from the version 1 list only once it is stored as version 2. If storage is full, it is still read from the list. */
  migrate(): void {
    const start = Date.now();
    const known = new Set<string>();
    for (const { id, text } of this.#read().drafts) if (!id.startsWith(LISTED_ID)) known.add(text);
    let moved = 0;
    // Each pass frees storage that the next may need.
    for (let entries = this.#listed(); entries.length > 0;) {
      const left = entries.filter((entry) => {
        if (!isText(entry)) return true;
        return !known.has(entry) && !this.#store(newId(), entry, start - moved++);
      });
      if (left.length === entries.length || !this.#attempt(() => this.#relist(left))) break;
      entries = left;
    }
    this.refresh();
  }

  #attempt(act: (storage: Storage) => void): boolean {
    try {
      act(this.#storage());
      return true;
    } catch {
      return false;
    }
  }

  /** Later than every draft, even if the clock has been put back. */
  #now(): number {
    return Math.max(Date.now(), (this.list().drafts[0]?.changed ?? 0) + 1);
  }

  #store(id: string, text: string, changed: number): boolean {
    const json = JSON.stringify({ text, changed });
    return this.#attempt((storage) => storage.setItem(DRAFT_KEY + id, json));
  }

  #hold(id: string, text: string): void {
    const changed = this.#now();
    if (this.#store(id, text, changed)) this.#refused.delete(id);
    else this.#refused.set(id, { id, text, changed, isStored: false });
  }

  #listed(): unknown[] {
    let list: unknown;
    this.#attempt((storage) => (list = parsed(storage.getItem(LIST_KEY))));
    return Array.isArray(list) ? list : [];
  }

  #relist(entries: unknown[]): void {
    if (entries.length > 0) this.#storage().setItem(LIST_KEY, JSON.stringify(entries));
    else this.#storage().removeItem(LIST_KEY);
  }

  #read(): DraftList {
    const drafts = [...this.#refused.values()];
    const unreadable: Record<string, string> = {};
    this.#attempt((storage) => {
      for (const key of Object.keys(storage).filter((each) => each.startsWith(FAMILY))) {
        const json = storage.getItem(key) ?? '';
        const draft = draftIn(key, json);
        const list = key === LIST_KEY && parsed(json);
        if (draft) drafts.push(draft);
        else if (!Array.isArray(list) || !list.every(isText)) unreadable[key] = json;
      }
    });
    this.#listed().forEach((text, at) => {
      if (isText(text))
        drafts.push({ id: `${LISTED_ID}${at}`, text, changed: -at, isStored: true });
    });
    return { drafts: drafts.sort((one, other) => other.changed - one.changed), unreadable };
  }
}
