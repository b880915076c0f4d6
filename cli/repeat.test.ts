/** The command in a report must give the result that the page gave. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { quoted } from '../web/core/repeat/shell.ts';
import { studyCommandLine } from '../web/core/repeat/studyLine.ts';
import { questionWords } from '../web/core/repeat/studyWords.ts';
import { tvlaCommandLine } from '../web/core/repeat/testWords.ts';
import { captureRecordOf, detectedIn } from '../web/core/trace-files/captureRecord.ts';
import { addMatrix, hdf5File } from '../web/core/trace-files/formats/test-support/writeHdf5.ts';
import { zarrStore } from '../web/core/trace-files/formats/test-support/writeZarr.ts';
import { hashesIn } from '../web/core/trace-files/hashes.ts';
import { openInputs } from '../web/core/trace-files/inputs/index.ts';
import { inputFilesOf } from '../web/core/trace-files/inputs/inputs.ts';
import {
  ALTERNATE,
  CLASSES,
  dropped,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../web/core/trace-files/test-support/captures.ts';
import {
  chipWhisperer,
  columnsOf,
  join,
  npy,
  packed,
  trc,
  trs,
  zip,
} from '../web/core/trace-files/test-support/writers.ts';
import { BIN, scratch } from './test-support/command.ts';

const { at, write } = scratch();
let folders = 0;

function inShell(contents, line) {
  const folder = `case${folders++}`;
  for (const [path, data] of Object.entries(contents)) write(`${folder}/${path}`, data);
  write(`${folder}.sh`, `exec "$NODE" "$BIN" ${line.replace(/^chacha-lab /, '')}`);
  const env = { ...process.env, NODE: process.execPath, BIN };
  return spawnSync('sh', [at(`${folder}.sh`)], { cwd: at(folder), env, encoding: 'utf8' });
}

function welch(traces, classes, sample) {
  const [fixed, random] = [0, 1].map((side) => {
    const values = traces.filter((_, row) => classes[row] === side).map((row) => row[sample]);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    return { mean, error: squares / (values.length - 1) / values.length };
  });
  return (fixed.mean - random.mean) / Math.sqrt(fixed.error + random.error);
}

const array = (rows) => npy('<i2', rows);
const labels = npy('|u1', CLASSES);
const OTHER = matrix(12, 70, 5);
const each = (pathOf, rows = TRACES, encode = array) =>
  Object.fromEntries(rows.map((row, number) => [pathOf(number), encode(row)]));
const byClass = each((number) => `${CLASSES[number] ? 'random' : 'fixed'}/t${number}.npy`);
const halves = { 'a.npy': array(TRACES.slice(0, 5)), 'b.npy': array(TRACES.slice(5)) };
const labelsIn = (path, data = labels, field = undefined) => ({
  classes: { kind: 'labels', file: dropped({ [path]: data })[0], field },
});
const fixedAre = (...fixed) => ({ classes: { kind: 'files', fixed } });
const twoArrays = zip({ 'one.npy': array(TRACES), '-two.npy': array(OTHER), 'y.npy': labels });

const CASES = {
  'detected labels': [{ 'traces.npy': array(TRACES), 'labels.npy': labels }],
  'awkward names': [
    { [`-it's "$HOME" \`id\` *;\\ é\n.npy`]: array(TRACES), '--l $(id)\t\u202e.npy': labels },
    labelsIn('--l $(id)\t\u202e.npy'),
  ],
  'a swap': [{ 't.npy': array(TRACES) }, { ...ALTERNATE, swap: true }],
  columns: [{ 't.npy': array(columnsOf(TRACES)), 'labels.npy': labels }, { transpose: true }],
  'a dataset': [{ 'a.npz': twoArrays }, { dataset: '-two' }],
  'two datasets': [
    { 'a.npz': twoArrays },
    { classes: { kind: 'datasets', fixed: '-two', random: 'one' } },
  ],
  'a field of a label file': [
    { 't.npy': array(OTHER), 'a.npz': twoArrays },
    labelsIn('a.npz', twoArrays, 'y'),
  ],
  'a field': [
    { 'a.trs': trs(TRACES, { data: PLAINTEXTS }) },
    { classes: { kind: 'field', name: 'data' } },
  ],
  'raw binary': [
    { 't.bin': join('head', packed('>i2', TRACES.flat())) },
    { ...ALTERNATE, raw: { dtype: '>i2', samples: 70, offset: 4 } },
  ],
  'an index column': [
    { 't.csv': join(TRACES.map((row, number) => [number, ...row]).join('\n')) },
    { ...ALTERNATE, index: 'keep' },
  ],
  'a channel': [
    each(
      (number) => `t${number}.npy`,
      TRACES.map((row, number) => [OTHER[number], row]),
    ),
    { ...ALTERNATE, channel: 2 },
  ],
  'folders named for the classes': [{ ...byClass, 'README.md': join('notes') }],
  'sets chosen by hand': [halves, { ...fixedAre('b.npy'), swap: true }],
  'joined files': [halves, { ...ALTERNATE, join: true, pairBy: 'position' }],
  'files with roles': [halves, { ...ALTERNATE, roles: { traces: ['a.npy', 'b.npy'] } }],
  'one series of two': [
    {
      ...each(
        (n) => `my scope/C1T${n}.trc`,
        OTHER,
        (row) => trc([row]),
      ),
      ...each(
        (n) => `my scope/C2T${n}.trc`,
        TRACES,
        (row) => trc([row]),
      ),
    },
    { ...ALTERNATE, dataset: 'C2' },
  ],
  'a series with a file left out': [
    each((number) => `-t${number}.npy`),
    { ...ALTERNATE, roles: { unused: ['-t11.npy'] } },
  ],
  'a series that starts with its number': [each((number) => `${number}.npy`), ALTERNATE],
  'batches with their labels': [
    {
      'traces_0.npy': array(TRACES.slice(0, 6)),
      'traces_1.npy': array(TRACES.slice(6)),
      'labels_0.npy': npy('|u1', CLASSES.slice(0, 6)),
      'labels_1.npy': npy('|u1', CLASSES.slice(6)),
    },
  ],
  'a ZIP of folders': [{ 'all.zip': zip(byClass) }],
  'members of a ZIP chosen by hand': [
    { 'all.zip': zip(each((number) => `t${number}.npy`)) },
    {
      ...fixedAre('all.zip/t1.npy', 'all.zip/t2.npy', 'all.zip/t7.npy'),
      roles: { unused: ['all.zip/t3.npy'] },
    },
  ],
  'a ChipWhisperer project': [chipWhisperer([{ traces: TRACES, textin: PLAINTEXTS }])],
  'a Zarr store': [
    await zarrStore({ traces: { values: TRACES }, labels: { values: CLASSES } }, { version: 2 }),
  ],
  HDF5: [
    {
      'a.h5': await hdf5File((file) => [
        addMatrix(file, 'power', TRACES, '<h'),
        addMatrix(file, 'em', OTHER, '<h'),
      ]),
    },
    { ...ALTERNATE, dataset: 'em' },
  ],
};

async function repeated(contents, choices, settings) {
  const capture = await load(contents, choices);
  const record = { ...captureRecordOf(capture), detected: detectedIn(choices) };
  const line = tvlaCommandLine({ capture: record, manifest: capture.manifest }, settings);
  const { stdout, stderr } = inShell(contents, `${line} --json`);
  expect(stderr, line).toBe('');
  return { capture, line, json: JSON.parse(stdout) };
}

describe('the repeating command', () => {
  it.each(Object.keys(CASES))('gives the same t for %s', async (name) => {
    const [contents, choices = {}] = CASES[name];
    const { capture, json } = await repeated(contents, choices, { order: 1 });
    const expected = capture.traces[0].map((_, at) => welch(capture.traces, capture.classes, at));
    expect(json.t1).toEqual(expected.map((t) => expect.closeTo(t, 9)));

    const hashes = hashesIn(json.manifest);
    expect(hashes.length).toBeGreaterThan(0);
    for (const { path, sha256 } of hashes)
      expect(sha256).toBe(createHash('sha256').update(contents[path]).digest('hex'));
  });

  it('passes on every setting, and is the same when made from its own JSON', async () => {
    const settings = {
      order: 3,
      samples: { start: 5, end: 60 },
      traces: { start: 1, end: 11 },
      align: { window: { start: 20, end: 40 }, maxShift: 3, referenceTrace: 2 },
      sampleRate: 1.25e9,
      steps: ['dc', 'lowpass:100 MHz', 'average:2'],
      pairs: { maxLag: 5 },
      chi2: true,
    };
    const { json, line } = await repeated(CASES['detected labels'][0], {}, settings);
    expect(json.settings).toMatchObject(settings);
    expect(tvlaCommandLine(json, json.settings)).toBe(line);
  });

  it('names a series by a pattern, and hashes only what is read', async () => {
    const { json, line } = await repeated(...CASES['one series of two'], { order: 1 });
    expect(line).toContain(`'my scope/C2T'*.trc`);
    expect(hashesIn(json.manifest).map(({ path }) => path)).toEqual(
      TRACES.map((_, n) => `my scope/C2T${n}.trc`),
    );
  });

  it('refuses a role for a file that is not there', () => {
    const { stderr } = inShell(halves, 'tvla a.npy b.npy --leave-out c.npy');
    expect(stderr).toMatch(/--leave-out names c\.npy, which is not among the files/);
  });
});

describe('the repeating command of a study', () => {
  const traces = matrix(300, 6, 3);
  const inputs = matrix(300, 2, 4).map((row) => row.map((byte) => byte % 4));
  const sides = traces.map((_, row) => row % 2);
  const [data, bytes] = [array(traces), npy('|u1', inputs)];
  const STUDIES = {
    'a file beside the traces': [{ 'traces.npy': data, '-plain text.npy': bytes }, {}],
    'an added file': [{ 'traces.npy': data }, { 'in $1.npy': bytes }],
    'a member of the same array file': [
      { 'a.npz': zip({ 'traces.npy': data, 'pt.npy': bytes }) },
      {},
    ],
    'an added archive': [
      { 'traces.npy': data },
      { 'in.zip': zip({ 'pt.npy': bytes, 'README.md': join('notes') }) },
    ],
    'a member of the capture’s archive': [
      {
        'all.zip': zip({ 'traces.npy': data, 'plaintext.npy': bytes, 'README.md': join('notes') }),
      },
      {},
    ],
    'a capture with classes': [
      { 'traces.npy': data, 'labels.npy': npy('|u1', sides) },
      { 'pt.npy': bytes },
      true,
    ],
  };

  it.each(Object.keys(STUDIES))('reads the same inputs from %s', async (name) => {
    const [contents, added, hasClasses] = STUDIES[name];
    const capture = await load(contents, hasClasses ? {} : { classes: { kind: 'none' } });
    const found = await openInputs(capture, { files: dropped(added) });
    const study = {
      ...{ capture: captureRecordOf(capture), manifest: capture.manifest, settings: {} },
      inputs: { ...found.choice, files: inputFilesOf(found), added: dropped(added) },
    };
    const line = studyCommandLine(
      'snr',
      study,
      questionWords({ bytes: { start: 1, end: 2 }, by: 'bit', bit: 0 }),
    );
    const all = { ...contents, ...added };
    const { stdout, stderr } = inShell(all, `${line} --json`);
    expect(stderr, line).toBe('');
    const { variables, manifest } = JSON.parse(stdout);

    const groups = inputs.map((row, at) =>
      hasClasses && !sides[at] ? undefined : 1 - (row[1] & 1),
    );
    expect(variables[0].t).toEqual(
      traces[0].map((_, at) => expect.closeTo(welch(traces, groups, at), 9)),
    );
    expect(
      hashesIn(manifest)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(Object.keys(all).sort());
  });
});

it('a shell reads any quoted text back unchanged', () => {
  const unit = fc.constantFrom(...`ab '"\\$\`!*?[]{}~#=%&;|<>()-\n\r\t\x01é\u200f😀`);
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 });
  const script = `printf '%s\\0' ${texts.map(quoted).join(' ')}`;
  for (const shell of ['sh', 'bash'])
    expect(String(spawnSync(shell, ['-c', script]).stdout).split('\0')).toEqual([...texts, '']);
});
