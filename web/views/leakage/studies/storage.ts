/** Studies in IndexedDB, each under its own id. docs/reference/stored-data.md describes the format. */
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import * as z from 'zod/mini';
import { checked, count, maybe, range } from '../saved/schemas.ts';
import { causeOf, report } from '../saved/storage.ts';
import { testRecord } from '../saved/storedRun.ts';
import { without } from '../session/record.ts';
import { messageOf } from '../session/store.ts';
import { STUDY_DEFINITIONS } from './kinds.ts';
import { STUDY_KINDS, studyStore, updateStudies } from './store.ts';
import type { Study } from './store.ts';

const DATABASE = 'chacha-lab.studies';
const STORE = 'studies';
const VERSION = 1;
/** A browser's storage can hang. Studies that come later are still added. */
const MOST_WAIT_MS = 5000;

export const inputsRecord = z.object({
  note: z.string(),
  width: count,
  parts: z.array(z.object({ file: maybe(z.string()), field: maybe(z.string()) })),
  bytes: maybe(range),
  byPosition: maybe(z.boolean()),
  files: z.array(z.looseObject({ path: z.string(), size: count })),
  added: maybe(z.array(z.object({ path: z.string(), size: count, modified: maybe(z.number()) }))),
});

const storedStudy = z.object({
  id: z.string(),
  kind: z.enum(STUDY_KINDS),
  name: z.string(),
  status: z.enum(['done', 'cancelled']),
  record: testRecord,
  inputs: inputsRecord,
  options: z.unknown(),
  result: z.unknown(),
});

/** Opens it for each use, so that it never stands in another tab's way. */
async function withDatabase<T>(task: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, undefined, {
    upgrade: (created) => created.createObjectStore(STORE),
  });
  return task(database).finally(() => database.close());
}

export function storeStudy(study: Study): void {
  const stored = { ...without(study, ['draft', 'progress']), version: VERSION };
  withDatabase((database) => database.put(STORE, stored, study.id)).catch((error: unknown) =>
    report({
      text: `The study of “${study.name}” will be lost on a reload, because ${causeOf(error)}.`,
      remedy: { label: 'Try again', act: () => storeStudy(study) },
    }),
  );
}

export function deleteStudy({ id, name }: Pick<Study, 'id' | 'name'>): void {
  withDatabase((database) => database.delete(STORE, id)).catch((error: unknown) =>
    report({
      text: `The study of “${name}” may come back on a reload, because ${causeOf(error)}.`,
    }),
  );
}

/** One that cannot be read is reported by name, and is not deleted. */
function studyFrom(stored: unknown): Study[] {
  const {
    id = '',
    name = id,
    version = 0,
  } = (stored ?? {}) as Partial<Study & { version: number }>;
  const subject = `The stored study of “${name}”`;
  if (version > VERSION) {
    report({ text: `${subject} needs a newer version of ChaCha Lab. It has been kept.` });
    return [];
  }
  try {
    const study = checked(storedStudy, stored);
    return [{ ...study, ...checked(STUDY_DEFINITIONS[study.kind].stored, study) }];
  } catch (error) {
    report({
      text: `${subject} is damaged. ${messageOf(error)} It has been kept.`,
      remedy: { label: 'Delete it', act: () => deleteStudy({ id, name }) },
    });
    return [];
  }
}

let started = false;

/** Once for each load of the page. The t-tests' storage reports a browser that stores nothing. */
export async function restoreStudies(): Promise<void> {
  if (started) return;
  started = true;
  const timer = setTimeout(() => updateStudies({ restored: true }), MOST_WAIT_MS);
  const stored = await withDatabase((database) => database.getAll(STORE)).catch(() => []);
  clearTimeout(timer);
  const { studies } = studyStore.get();
  const earlier = stored
    .flatMap(studyFrom)
    .filter(({ id }) => !studies.some((each) => each.id === id));
  updateStudies({ studies: [...earlier, ...studies], restored: true });
}
