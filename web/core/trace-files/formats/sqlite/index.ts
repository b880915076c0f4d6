/** SQLite databases, of which OpenTitan's captures are read. */
import { viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Format, OpenContext } from '../../container.ts';
import { endsEarly } from '../../messages.ts';
import { startsWith } from '../signature.ts';
import { blockingSource } from '../blocking.ts';
import { notLoaded } from '../onDemand.ts';
import { openOtSca } from './otSca.ts';

const HEADER_BYTES = 100;
const AT = { pageSize: 16, writeVersion: 18, changes: 24, pages: 28, validFor: 92 };
const WRITE_AHEAD = 2;

function sizeIn(header: DataView): number {
  // Old versions of SQLite did not keep the count of pages up to date.
  if (header.getUint32(AT.changes) !== header.getUint32(AT.validFor)) return 0;
  const pageSize = header.getUint16(AT.pageSize);
  return header.getUint32(AT.pages) * (pageSize === 1 ? 2 ** 16 : pageSize);
}

async function open(bytes: Bytes, { file }: OpenContext): Promise<Container> {
  const header = viewOf(await readAt(bytes, 0, HEADER_BYTES));
  const needed = header.byteLength < HEADER_BYTES ? HEADER_BYTES : sizeIn(header);
  if (needed > bytes.size) throw endsEarly(bytes.name, needed, bytes.size);
  const { Database } = await import('./library.ts').catch((cause: unknown) => {
    throw notLoaded(bytes.name, 'SQLite', cause);
  });
  const database = new Database(bytes, await blockingSource(bytes, file));
  try {
    const capture = await openOtSca(database, bytes.name);
    // On disk the log is looked for. A browser sees only the files that it is given.
    if (header.getUint8(AT.writeVersion) === WRITE_AHEAD && typeof file?.source !== 'string') {
      capture.warnings.push(
        `${bytes.name} uses a write-ahead log. If ${bytes.name}-wal exists, the traces in it are not read.`,
      );
    }
    return capture;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export const sqliteFormat: Format = {
  recognises: (head) => startsWith(head, 'SQLite format 3\0'),
  open,
};
