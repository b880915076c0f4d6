/** Results in IndexedDB. Each has a key of its own, so two tabs never write over each other's. */
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import { currentSession, messageOf, updateSession } from '../session/store.ts';
import type { Problem, Run } from '../session/store.ts';
import { fromStored, NewerFormatError, toStored } from './storedRun.ts';
import type { StoredRun } from './storedRun.ts';

const DATABASE = 'chacha-lab.leakage';
const STORES = ['results', 'curves'];

let connection: Promise<IDBPDatabase> | undefined;
/** The ids of the runs that are being written, or that could not be. */
const unstored = new Set<string>();

/** Each record has its version, so the database is opened at whichever it has. */
async function open(): Promise<IDBPDatabase> {
  const forget = (): void => (connection = undefined);
  const opened: IDBPDatabase = await openDB(DATABASE, undefined, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

function database(): Promise<IDBPDatabase> {
  return (connection ??= open().catch((error: unknown) => {
    connection = undefined;
    throw error;
  }));
}

export function report(problem: Problem): void {
  const others = currentSession().storageProblems.filter(({ text }) => text !== problem.text);
  updateSession({ storageProblems: [...others, problem] });
}

export function causeOf(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'this browser’s storage is full';
  if (name === 'SecurityError') return 'this browser forbids the site to store anything';
  return `this browser’s storage failed (${messageOf(error).replace(/\.$/, '')})`;
}

/** A sample set has a fixed key, so it is stored once, however many tabs have tested it. */
function keyOf({ id, sampleSet }: Run): string {
  return sampleSet ? `sample ${sampleSet}` : id;
}

export function isUnstored({ id }: Run): boolean {
  return unstored.has(id);
}

const curvesAt = (key: IDBValidKey): IDBKeyRange => IDBKeyRange.bound([key], [key, Infinity]);

/** Replaces or deletes a result and its curves, wholly or not at all. */
async function write(opened: IDBPDatabase, key: IDBValidKey, stored?: StoredRun): Promise<void> {
  const transaction = opened.transaction(STORES, 'readwrite');
  const [results, curves] = [transaction.objectStore('results'), transaction.objectStore('curves')];
  try {
    await Promise.all([
      transaction.done,
      curves.delete(curvesAt(key)),
      ...(stored?.curves ?? []).map((curve, index) => curves.put(curve, [key, index])),
      stored ? results.put(stored.head, key) : results.delete(key),
    ]);
  } catch (error) {
    // A request's own error says only that it was aborted.
    throw transaction.error ?? error;
  }
}

export function storeRun(run: Run): void {
  unstored.add(run.id);
  database()
    .then((opened) => write(opened, keyOf(run), toStored(run)))
    .then(
      () => unstored.delete(run.id),
      (error: unknown) => {
        // A sample set that is not stored is no loss, since its link runs it again.
        if (run.sampleSet) return;
        report({
          text: `“${run.name}” will be lost on a reload, because ${causeOf(error)}. Export its JSON to keep it.`,
          remedy: {
            label: 'Try again',
            act: () =>
              currentSession()
                .runs.filter(({ id }) => id === run.id)
                .forEach(storeRun),
          },
        });
      },
    );
}

function deleteKey(key: IDBValidKey, name: string): void {
  database().then(
    (opened) =>
      write(opened, key).catch((error: unknown) =>
        report({ text: `“${name}” may come back on a reload, because ${causeOf(error)}.` }),
      ),
    // Storage that cannot be opened holds nothing to delete.
    () => undefined,
  );
}

export function deleteStored(run: Run): void {
  deleteKey(keyOf(run), run.name);
}

/** A stored result that cannot be read is reported by name, and is not deleted. */
async function readRun(opened: IDBPDatabase, key: IDBValidKey): Promise<Run[]> {
  let name = typeof key === 'string' ? key : 'unnamed';
  try {
    const transaction = opened.transaction(STORES);
    transaction.done.catch(() => undefined);
    const store = transaction.objectStore('curves');
    const head = (await transaction.objectStore('results').get(key)) as
      { name?: unknown } | null | undefined;
    // Another tab has just removed it.
    if (head === undefined) return [];
    if (typeof head?.name === 'string') name = head.name;
    const keys = await store.getAllKeys(curvesAt(key));
    const curves = await Promise.all(keys.map((each): Promise<unknown> => store.get(each)));
    return [fromStored({ head, curves })];
  } catch (error) {
    report(
      error instanceof NewerFormatError
        ? {
            text: `The stored result “${name}” needs a newer version of ChaCha Lab. It has been kept.`,
          }
        : {
            text: `The stored result “${name}” is damaged. ${messageOf(error)} It has been kept.`,
            remedy: { label: 'Delete it', act: () => deleteKey(key, name) },
          },
    );
    return [];
  }
}

/** The oldest first. */
export async function storedRuns(): Promise<Run[]> {
  try {
    const opened = await database();
    const keys = await opened.getAllKeys('results');
    const runs = await Promise.all(keys.map((key) => readRun(opened, key)));
    return runs.flat().sort((a, b) => (a.id < b.id ? -1 : 1));
  } catch (error) {
    report({ text: `Results will not survive a reload, because ${causeOf(error)}.` });
    return [];
  }
}
