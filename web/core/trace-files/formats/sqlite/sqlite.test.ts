import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { filesFromDisk } from '../../node.ts';
import { CLASSES, load, PLAINTEXTS, TRACES } from '../../test-support/captures.ts';
import { fieldIn, namesOf, numbersOf, onlySource, valuesOf } from '../test-support/contents.ts';
import { otSca, sqliteFile } from '../test-support/writeSqlite.ts';

const capture = await otSca(TRACES, PLAINTEXTS);
const changed = async (sql) => ({ 'a.db': await otSca(TRACES, PLAINTEXTS, sql) });

test('reads the waves, and classes from the plaintexts rather than the probe’s position', async () => {
  expect(await load({ 'a.db': capture })).toMatchObject({ traces: TRACES, classes: CLASSES });
  const file = await onlySource({ 'a.db': capture });
  expect(namesOf(file.fields)).toEqual(['plaintext', 'ciphertext', 'key']);
  expect(await valuesOf(file.findField('x_pos'))).toEqual(TRACES.map((_, at) => String(at % 2)));
});

test('deleted rows are named, and the others keep their own inputs', async () => {
  const file = await onlySource(await changed('DELETE FROM traces WHERE trace_id IN (1, 4, 5)'));
  const kept = (rows) => rows.filter((_, at) => ![0, 3, 4].includes(at));
  const window = kept(TRACES)
    .slice(3, 7)
    .map((row) => row.slice(10, 20));
  expect(await numbersOf(file.datasets[0], [3, 7], [10, 20])).toEqual(window);
  expect(await fieldIn(file, 'plaintext')).toEqual(kept(PLAINTEXTS).map(String));
  expect(file.warnings).toEqual([expect.stringContaining('just before 6')]);
});

test('says what is wrong with a database', async () => {
  const short = await changed("UPDATE traces SET wave = x'0000' WHERE trace_id = 8");
  await expect(load(short)).rejects.toThrow('the wave of trace 7 has 2 bytes');
  await expect(load({ 'a.db': capture.subarray(0, 1024) })).rejects.toThrow('a.db is cut short');
  await expect(load({ 'a.db': await sqliteFile('CREATE TABLE runs (a)') })).rejects.toThrow(
    'a.db is an SQLite database (tables: runs), but not an OpenTitan capture',
  );
});

test('a log beside the file on disk is named, unless it is empty', async () => {
  const folder = mkdtempSync(`${tmpdir()}/sqlite-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = `${folder}/a.db`;
  writeFileSync(path, capture.slice().fill(2, 18, 20));
  writeFileSync(`${path}-wal`, '');
  expect(await load(await filesFromDisk([path]))).toMatchObject({ traces: TRACES });
  writeFileSync(`${path}-wal`, Uint8Array.of(0x37, 0x7f, 0x06, 0x82));
  await expect(load(await filesFromDisk([path]))).rejects.toThrow(/unmerged changes in .*a.db-wal/);
});
