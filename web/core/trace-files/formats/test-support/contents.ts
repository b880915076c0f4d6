import fc from 'fast-check';
import { rowsOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import { memoryBytes } from '../../io/wrappers.ts';
import { listSources } from '../../inspection/listSources.ts';
import { dropped } from '../../test-support/captures.ts';

/** Eighths, which every format and decimal spelling holds exactly. */
export function capture(count = 24, samples = 10) {
  const codes = Array.from({ length: count }, (_, row) =>
    Array.from(
      { length: samples },
      (_, at) => (((row * 131 + at * 71 + 7) ** 2 % 1009) % 200) - 100,
    ),
  );
  const labels = codes.map((_, row) => ((row * row + 1) % 7) % 2);
  return { codes, traces: codes.map((row) => row.map((code) => code / 8)), labels };
}

export const turned = (rows) => rows[0].map((_, at) => rows.map((row) => row[at]));

export async function opened(format, data, context = {}) {
  const bytes = data instanceof Uint8Array ? memoryBytes('test', data) : data;
  if (!(await format.recognises(await readAt(bytes, 0, 4096), bytes))) {
    throw new TraceError('not recognised');
  }
  return format.open(bytes, { file: undefined, purpose: 'traces', transpose: false, ...context });
}

export async function numbersOf(dataset, rows = [0, dataset.rows], columns = [0, dataset.columns]) {
  const range = ([start, end]) => ({ start, end });
  return rowsOf(await dataset.read(range(rows), range(columns))).map((row) => [...row]);
}

export async function valuesOf(field) {
  const batches = [];
  for await (const batch of field.values()) batches.push(batch);
  return batches.flat();
}

const named = (items, name) => items.find((item) => item.name === name);
export const datasetIn = (container, name) => numbersOf(named(container.datasets, name));
export const fieldIn = (container, name) => valuesOf(named(container.fields, name));

/** Damages `data` in seeded ways, reads all of it, and lets through anything but a TraceError. */
export async function readDamaged(format, data, numRuns) {
  const place = fc.nat(data.length - 1).map((at) => (at * 7919) % data.length);
  const change = fc.tuple(
    place,
    fc.oneof(fc.constantFrom(0, 255), fc.nat(255)),
    fc.constantFrom(1, 1, 4, 16),
  );
  const damage = fc.tuple(
    fc.array(change, { minLength: 1, maxLength: 8 }),
    fc.option(place, { freq: 4 }),
    fc.nat(4),
  );
  let refusals = 0;
  const refusal = (error) => {
    if (!(error instanceof TraceError)) throw error;
    refusals++;
  };
  async function readAll([changes, length, cut]) {
    const copy = data.slice(0, cut === 0 ? (length ?? undefined) : undefined);
    for (const [at, byte, run] of changes) copy.fill(byte, at, at + run);
    const container = await opened(format, copy).catch(refusal);
    for (const dataset of container?.datasets ?? []) {
      const [rows, columns] = [Math.min(dataset.rows, 500), Math.min(dataset.columns, 500)];
      await numbersOf(dataset, [0, rows], [0, columns]).catch(refusal);
    }
    for (const field of container?.fields ?? []) await valuesOf(field).catch(refusal);
    await container?.close();
  }
  await fc.assert(fc.asyncProperty(damage, readAll), { seed: 20, numRuns, endOnFailure: true });
  return refusals;
}

/** The container of the one source that some files make. */
export async function onlySource(contents, opening = {}) {
  const [source, ...others] = await listSources(dropped(contents));
  if (others.length > 0) throw new Error(`${others[0].path} is a source too.`);
  return source.open({ purpose: 'traces', transpose: false, ...opening });
}

export const namesOf = (items) => items.map(({ name }) => name);
