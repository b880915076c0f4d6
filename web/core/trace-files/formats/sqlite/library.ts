/** SQLite (wa-sqlite), loaded on demand and reading pages straight from the user's file. */
import * as SQLite from '@journeyapps/wa-sqlite';
import create from '@journeyapps/wa-sqlite/dist/wa-sqlite.mjs';
import programUrl from '@journeyapps/wa-sqlite/dist/wa-sqlite.wasm?url';
// @ts-expect-error -- the package declares no types for this file
import { FacadeVFS } from '@journeyapps/wa-sqlite/src/FacadeVFS.js';
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { unreadable } from '../../messages.ts';
import { serialQueue } from '../../io/concurrency.ts';
import type { BlockingSource } from '../blocking.ts';
import { inlinedBytes, notLoaded } from '../onDemand.ts';

/** A blob is valid only until the next row. */
export type Cell = SQLiteCompatibleType;

interface RegisteredFile {
  bytes: Bytes;
  source: BlockingSource;
  /** Why a read failed, which cannot be thrown through the library. */
  fault?: TraceError;
}

/** By the name that the library is given. */
const registered = new Map<string, RegisteredFile>();
let opened = 0;

const Base = FacadeVFS as new (name: string, module: unknown) => SQLiteVFS;

class ReadOnlyFiles extends Base {
  readonly #open = new Map<number, RegisteredFile>();

  jOpen(name: string, handle: number, flags: number, granted: DataView): number {
    const file = registered.get(name);
    if (!file) return SQLite.SQLITE_CANTOPEN;
    this.#open.set(handle, file);
    granted.setInt32(0, flags, true);
    return SQLite.SQLITE_OK;
  }

  jClose(handle: number): number {
    this.#open.delete(handle);
    return SQLite.SQLITE_OK;
  }

  jFileSize(handle: number, size: DataView): number {
    size.setBigInt64(0, BigInt(this.#open.get(handle)?.bytes.size ?? 0), true);
    return SQLite.SQLITE_OK;
  }

  jRead(handle: number, target: Uint8Array, offset: number): number {
    const file = this.#open.get(handle);
    if (!file || offset + target.length > file.bytes.size) return SQLite.SQLITE_IOERR_READ;
    try {
      // The target is a proxy for the library's memory, and `subarray` gives a real array.
      file.source.readInto(target.subarray(0, target.length), offset);
      return SQLite.SQLITE_OK;
    } catch (error) {
      file.fault = unreadable(file.bytes.name, error);
      return SQLite.SQLITE_IOERR_READ;
    }
  }

  /** So that the library looks for no journal, and takes no locks. */
  jDeviceCharacteristics(): number {
    return SQLite.SQLITE_IOCAP_IMMUTABLE;
  }
}

async function load(): Promise<SQLiteAPI> {
  // The page fetches the program, and the command carries it in its bundle.
  const wasmBinary = import.meta.env.SSR
    ? inlinedBytes(await import('@journeyapps/wa-sqlite/dist/wa-sqlite.wasm?url&inline'))
    : undefined;
  const module: unknown = await create({ wasmBinary, locateFile: () => programUrl });
  const api = SQLite.Factory(module);
  api.vfs_register(new ReadOnlyFiles('files', module), true);
  return api;
}

let loading: Promise<SQLiteAPI> | undefined;
const enqueue = serialQueue();

export class Database {
  readonly #file: RegisteredFile;
  readonly #name = `file${opened++}`;
  #handle: number | undefined;

  constructor(bytes: Bytes, source: BlockingSource) {
    this.#file = { bytes, source };
  }

  /** What `take` makes of each row of a query. */
  rows<Row>(
    sql: string,
    values: Cell[],
    take: (cells: Cell[], index: number) => Row,
  ): Promise<Row[]> {
    return enqueue(async () => {
      const api = await (loading ??= load()).catch((cause: unknown) => {
        loading = undefined;
        throw notLoaded(this.#file.bytes.name, 'SQLite', cause);
      });
      const rows: Row[] = [];
      try {
        registered.set(this.#name, this.#file);
        this.#handle ??= await api.open_v2(this.#name, SQLite.SQLITE_OPEN_READONLY);
        for await (const statement of api.statements(this.#handle, sql)) {
          api.bind_collection(statement, values);
          const length = api.column_count(statement);
          while ((await api.step(statement)) === SQLite.SQLITE_ROW) {
            const cells = Array.from({ length }, (_, at) => api.column(statement, at));
            rows.push(take(cells, rows.length));
          }
        }
        return rows;
      } catch (cause) {
        if (cause instanceof TraceError) throw cause;
        const reason = cause instanceof Error ? cause.message.slice(0, 200) : 'it cannot be read';
        const message = `${this.#file.bytes.name} is a damaged SQLite database: ${reason}.`;
        throw this.#file.fault ?? new TraceError(message, { cause });
      } finally {
        registered.delete(this.#name);
      }
    });
  }

  /** Reading again opens it again. */
  close(): Promise<void> {
    return enqueue(async () => {
      const handle = this.#handle;
      this.#handle = undefined;
      if (handle !== undefined) await (await loading)?.close(handle);
      this.#file.source.close();
    });
  }
}
