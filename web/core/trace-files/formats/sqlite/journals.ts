/** The files that SQLite keeps beside a database while it is open, or after its writer was killed. */
import { readAt, TraceError } from '../../bytes.ts';
import type { Source } from '../../source.ts';

export const JOURNAL_ENDINGS = ['-wal', '-journal'];
const BESIDE = /-(wal|journal|shm)$/;

/** SQLite empties a finished journal, or zeroes its header. */
async function isInUse(journal: Source): Promise<boolean> {
  const bytes = await journal.bytes();
  const [first = 0] = await readAt(bytes, 0, 1).finally(() => bytes.close());
  return first !== 0;
}

/** Leaves the journals out. A database with changes still in one is refused when it is opened. */
export function withoutJournals(sources: Source[]): Source[] {
  const paths = new Set(sources.map(({ path }) => path));
  const beside = new Map(
    sources
      .filter(({ path }) => BESIDE.test(path) && paths.has(path.replace(BESIDE, '')))
      .map((source) => [source.path, source]),
  );
  return sources.flatMap((source) => {
    if (beside.has(source.path)) return [];
    const journals = JOURNAL_ENDINGS.flatMap((ending) => beside.get(source.path + ending) ?? []);
    if (journals.length === 0) return source;
    const open: Source['open'] = async (openOptions) => {
      for (const journal of journals) {
        if (!(await isInUse(journal))) continue;
        throw new TraceError(
          `${source.path} has unmerged changes in ${journal.path}: it is still being written, or its writer was stopped. To settle them, open it in sqlite3 and run PRAGMA quick_check.`,
        );
      }
      return source.open(openOptions);
    };
    return { ...source, origins: [source, ...journals].flatMap(({ origins }) => origins), open };
  });
}
