/** The table of traces that OpenTitan's ot-sca writes. Its pickled metadata is never read. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { lengthOf } from '../../container.ts';
import type { Container, Dataset, Field, Range } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { listed } from '../../messages.ts';
import { emptyBlock } from '../joined.ts';
import type { Cell, Database } from './library.ts';

const BATCH_ROWS = 4096;
/** ot-sca reads every wave as uint16, whichever oscilloscope took it. */
const SAMPLE_BYTES = 2;
/** The probe's position may take two values, but it is not a class unless the user says so. */
const POSITIONS = ['x_pos', 'y_pos'];

const textOf = (cell: Cell | undefined): string =>
  cell instanceof Uint8Array ? cell.join() : String(cell ?? '').trim();
const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

async function columnsOf(database: Database, file: string): Promise<string[]> {
  const names = (sql: string): Promise<string[]> =>
    database.rows(sql, [], ([name]) => textOf(name));
  const tables = await names("SELECT name FROM sqlite_master WHERE type = 'table'");
  const columns = tables.includes('traces')
    ? await names("SELECT name FROM pragma_table_info('traces')")
    : [];
  if (columns.includes('wave') && columns.includes('trace_id')) return columns;
  throw new UnsupportedFile(
    `${file} is an SQLite database (tables: ${listed(tables) || 'none'}), but not an OpenTitan capture, whose table traces has the columns trace_id and wave. Export its traces and labels as .npy.`,
  );
}

/** Where each run of consecutive row ids starts: its first trace, and that trace's id. */
async function runsOf(database: Database, count: number): Promise<[trace: number, id: number][]> {
  const [[first, last] = []] = await database.rows(
    'SELECT (SELECT min(rowid) FROM traces), (SELECT max(rowid) FROM traces)',
    [],
    (cells) => cells.map(Number),
  );
  if (first !== undefined && last === first + count - 1) return [[0, first]];
  const ids = await database.rows('SELECT rowid FROM traces ORDER BY rowid', [], ([id]) =>
    Number(id),
  );
  return ids.flatMap((id, trace) => (ids[trace - 1] === id - 1 ? [] : [[trace, id]]));
}

export async function openOtSca(database: Database, file: string): Promise<Container> {
  const columns = await columnsOf(database, file);
  const [count = 0] = await database.rows('SELECT count(*) FROM traces', [], ([n]) => Number(n));
  if (count === 0) throw new TraceError(`${file} is an OpenTitan capture with 0 traces.`);
  const runs = await runsOf(database, count);

  async function each<Row>(
    column: string,
    range: Range,
    take: (cell: Cell | undefined, index: number) => Row,
  ): Promise<Row[]> {
    const [trace = 0, id = 0] = runs.findLast(([start]) => start <= range.start) ?? [];
    const rows = await database.rows(
      `SELECT ${quotedName(column)} FROM traces WHERE rowid >= ? ORDER BY rowid LIMIT ?`,
      [id + range.start - trace, lengthOf(range)],
      ([cell], index) => take(cell, index),
    );
    if (rows.length === lengthOf(range)) return rows;
    throw new TraceError(`${file} is a damaged SQLite database: some of its rows cannot be found.`);
  }

  const sizeOf = (cell: Cell | undefined): number => (cell instanceof Uint8Array ? cell.length : 0);
  const firstRow = { start: 0, end: 1 };
  const [size = 0] = await each('wave', firstRow, sizeOf);
  if (size === 0 || size % SAMPLE_BYTES !== 0) {
    throw new TraceError(
      `${file}: its first wave has ${counted(size, 'byte')}, which are not 16-bit samples.`,
    );
  }
  const read: Dataset['read'] = async (down, across) => {
    const block = emptyBlock('u16', down, across);
    await each('wave', down, (wave, index) => {
      if (!(wave instanceof Uint8Array) || wave.length !== size) {
        throw new TraceError(
          `${file}: the wave of trace ${formatNumber(down.start + index)} has ${counted(sizeOf(wave), 'byte')}, but the first has ${formatNumber(size)}.`,
        );
      }
      const window = wave.subarray(across.start * SAMPLE_BYTES, across.end * SAMPLE_BYTES);
      block.bytes.set(window, index * block.rowStride);
    });
    return block;
  };

  const fieldOf = (name: string): Field => ({
    name,
    count,
    async *values() {
      for (let start = 0; start < count; start += BATCH_ROWS) {
        yield await each(name, { start, end: Math.min(count, start + BATCH_ROWS) }, textOf);
      }
    },
  });
  const others = columns.filter((name) => name !== 'wave' && name !== 'trace_id');
  const gaps = runs.slice(1).map(([, id]) => formatNumber(id));
  const shape = { rows: count, columns: size / SAMPLE_BYTES };
  return {
    format: 'OpenTitan capture (SQLite)',
    datasets: [
      { name: 'wave', ...shape, type: 'u16', sequential: false, rowsAreTraces: true, read },
    ],
    fields: others.filter((name) => !POSITIONS.includes(name)).map(fieldOf),
    findField: (name) => (others.includes(name) ? fieldOf(name) : undefined),
    warnings:
      gaps.length > 0 ? [`${file} has no rows for the ids just before ${listed(gaps)}.`] : [],
    close: () => database.close(),
  };
}
