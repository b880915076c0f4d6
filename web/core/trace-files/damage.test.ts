import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TraceError } from './bytes.ts';
import { isf, keysight, wfm } from './formats/test-support/writeInstruments.ts';
import { matlab5 } from './formats/test-support/writeMatlab.ts';
import { otSca } from './formats/test-support/writeSqlite.ts';
import { zarrStore } from './formats/test-support/writeZarr.ts';
import { inspect, openTraces } from './index.ts';
import { CLASSES, dropped, matrix, PLAINTEXTS, rowsFrom } from './test-support/captures.ts';
import {
  chipWhisperer,
  join,
  npy,
  npyHeader,
  npyWords,
  packed,
  trc,
  trs,
  zip,
  zip64,
} from './test-support/writers.ts';

const traces = matrix(12, 20);
const labels = npy('|u1', CLASSES);
const members = { 'traces.npy': npy('<i2', traces), 'labels.npy': labels };
const project = chipWhisperer([{ traces, textin: PLAINTEXTS }]);
const records = traces.map((row, at) => join([CLASSES[at]], packed('<i2', row)));

const mat = matlab5({ compress: true });

const arrays = { traces: { values: traces, chunks: [6, 20] }, labels: { values: CLASSES } };
const oneForEach = traces.flatMap((row, at) => [
  [`trace_${at}.npy`, npy('<i2', row)],
  [`label_${at}.npy`, npy('|u1', [CLASSES[at]])],
]);

const SOUND = {
  gzip: { 'traces.npy.gz': gzipSync(members['traces.npy']), 'labels.npy.gz': gzipSync(labels) },
  'Zarr 2': await zarrStore(arrays, { version: 2, codec: 'blosc' }),
  'Zarr 3': await zarrStore(arrays, { codec: 'zstd' }),
  'sharded Zarr': await zarrStore(arrays, { codec: 'gzip', sharded: true }),
  'zipped Zarr': { 'a.zip': zip(await zarrStore(arrays, { version: 2, codec: 'lz4' })) },
  SQLite: { 'a.db': await otSca(traces, PLAINTEXTS) },
  'npz with an array for each trace': { 'a.npz': zip(Object.fromEntries(oneForEach), 0) },
  Keysight: { 'a.bin': keysight({ 1: traces }), 'labels.npy': labels },
  isf: { 'a.isf': join(...traces.map((row) => isf(row))), 'labels.npy': labels },
  wfm: { 'a.wfm': wfm(traces), 'labels.npy': labels },
  MATLAB: { 'a.mat': mat.file(mat.matrix('traces', traces), mat.matrix('labels', [CLASSES])) },
  npy: members,
  'Fortran npy': {
    'traces.npy': npy('>f4', traces, { fortran: true, version: 2 }),
    'labels.npy': npyWords(CLASSES.map((each) => (each ? 'random' : 'fixed'))),
  },
  'structured npy': {
    a: join(npyHeader("[('label', '|u1'), ('trace', '<i2', (20,))]", [12]), ...records),
  },
  FOBOS: {
    'traces.npy': join(...traces.map((row) => npy('<u2', row))),
    'fvr.txt': join(CLASSES.join('')),
  },
  'stored npz': { 'a.npz': zip(members, 0) },
  'deflated npz': { 'a.npz': zip(members) },
  ZIP64: { 'a.npz': zip64(members) },
  trs: {
    a: trs(traces, {
      data: PLAINTEXTS,
      parameters: [
        ['INPUT', 1, 16, 0],
        ['NAME', 0x20, 4, 2],
      ],
    }),
  },
  trc: { 'a.trc': trc(traces), 'labels.npy': labels },
  project,
  'zipped project': { 'a.zip': zip(project) },
  CSV: {
    'a.csv': join(traces.map((row) => row.join()).join('\n')),
    'labels.txt': join(CLASSES.join('\n')),
  },
};

/** Headers are at the start and directories at the end, so damage is aimed there as often as not. */
const place = fc.oneof(fc.nat(140), fc.integer({ min: -200, max: -1 }), fc.noBias(fc.nat(1e6)));
const bytes = fc.oneof(
  fc.uint8Array({ minLength: 1, maxLength: 4 }),
  fc.constantFrom([0], [0, 0, 0, 0], [255, 255, 255, 255], [255, 255, 255, 127]),
  fc.constantFrom('0', '9', '99999999999999', '-1', '(', ',').map((text) => join(text)),
);
const damage = fc.record({
  file: fc.nat(20),
  place,
  bytes,
  kind: fc.constantFrom('write', 'write', 'write', 'insert', 'cut'),
});

function damaged(contents, damages) {
  const files = { ...contents };
  const paths = Object.keys(files);
  for (const { file, place, bytes, kind } of damages) {
    const path = paths[file % paths.length];
    const data = files[path];
    const at = ((place % data.length) + data.length) % data.length || 0;
    const rest = data.subarray(kind === 'write' ? at + bytes.length : at);
    files[path] = kind === 'cut' ? data.subarray(0, at) : join(data.subarray(0, at), bytes, rest);
  }
  return files;
}

/** Whether the files gave a capture. All that a capture promises must then be readable. */
async function isRead(contents) {
  const { capture } = await inspect({ files: dropped(contents) });
  if (!capture) return false;
  const reader = await openTraces(capture.spec);
  const all = [capture.traceCount, capture.sampleCount].map((end) => ({ start: 0, end }));
  const rows = await rowsFrom(reader, ...all).finally(() => reader.close());
  expect(rows.map((row) => row.length)).toEqual(Array.from(capture.classes, () => all[1].end));
  return true;
}

it.each(Object.keys(SOUND))('a damaged %s is read or refused, and nothing else', async (name) => {
  expect(await isRead(SOUND[name])).toBe(true);
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (damages) => {
      await isRead(damaged(SOUND[name], damages)).catch((error) => {
        if (!(error instanceof TraceError)) throw error;
      });
    }),
    { seed: 4, numRuns: 300, timeout: 10_000 },
  );
});
