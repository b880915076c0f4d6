import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Factory } from '@journeyapps/wa-sqlite';
import create from '@journeyapps/wa-sqlite/dist/wa-sqlite.mjs';
import { MemoryVFS } from '@journeyapps/wa-sqlite/src/examples/MemoryVFS.js';
import { packed } from '../../test-support/writers.ts';

const PROGRAM = createRequire(import.meta.url).resolve(
  '@journeyapps/wa-sqlite/dist/wa-sqlite.wasm',
);

export async function sqliteFile(sql) {
  const module = await create({ wasmBinary: readFileSync(PROGRAM) });
  const api = Factory(module);
  const files = await MemoryVFS.create('memory', module);
  api.vfs_register(files, true);
  const database = await api.open_v2('written');
  await api.exec(database, sql);
  await api.close(database);
  const [{ data, size }] = files.mapNameToFile.values();
  return new Uint8Array(data, 0, size);
}

const blob = (descr, values) => `x'${Buffer.from(packed(descr, values)).toString('hex')}'`;

/** With ot-sca's tables. `then` is more SQL. */
export function otSca(traces, plaintexts, then = '') {
  const rows = traces.map(
    (row, at) => `(${blob('<u2', row)}, ${blob('|u1', plaintexts[at])}, x'00ff', ${at % 2})`,
  );
  return sqliteFile(`PRAGMA page_size = 512;
    CREATE TABLE traces (trace_id INTEGER NOT NULL, wave BLOB, plaintext BLOB, ciphertext BLOB,
      "key" BLOB, x_pos INTEGER, y_pos INTEGER, PRIMARY KEY (trace_id));
    CREATE TABLE metadata (data BLOB);
    INSERT INTO traces (wave, plaintext, "key", x_pos) VALUES ${rows.join()}; ${then}`);
}
