import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inspect } from '../index.ts';
import { dropped, inputsFor, load, matrix, randomOf } from '../test-support/captures.ts';
import { columnsOf, npy } from '../test-support/writers.ts';

const TRACES = matrix(40, 30).map((row) => row.map((value) => value + 0.5));
const CLASSES = matrix(1, 40, 5)[0].map((value) => value % 2);
const WHOLE = { traces: TRACES, classes: CLASSES };
const TIMES = TRACES[0].map((_, at) => at * 2e-9);
const ALTERNATE = { classes: { kind: 'alternate', first: 'fixed' } };
const labels = npy('|u1', CLASSES);
const before = (column, rows = TRACES) => rows.map((row, at) => [column[at], ...row]);
const after = (column, rows = TRACES) => rows.map((row, at) => [...row, column[at]]);
const counting = (number) => TRACES.map((_, at) => number(at));
const questionOf = async (files, choices) =>
  (await inspect({ files: dropped(files), ...choices })).question;

describe.each([
  ['NumPy', (rows) => npy('<f8', rows)],
  ['CSV', (rows) => rows.join('\n')],
])('in %s', (_, saved) => {
  it.each([
    ['an index', before(counting((at) => at))],
    ['an index at the end', after(counting((at) => 100 - at))],
    ['a row of times', [TIMES, ...TRACES]],
    ['an index and a heading', [[0, ...TIMES.keys()], ...before(counting((at) => at + 1))]],
  ])('%s is left out, and can be kept', async (_, rows) => {
    const files = { t: saved(rows), y: labels };
    expect(await load(files)).toMatchObject(WHOLE);
    expect((await load({ t: saved(rows) }, { ...ALTERNATE, index: 'keep' })).traces).toEqual(rows);
  });

  it.each([
    ['an index with gaps', before(counting((at) => at + Math.floor(at / 7)))],
    ['an index that starts again', before(counting((at) => at % 8))],
    ['a shuffled index', before(counting((at) => (at * 17) % 40))],
    ['uneven timestamps', after(counting((at) => 1.7e9 + at + (at % 3) / 4))],
    ['a plaintext', TRACES.map((row, at) => [...inputsFor(CLASSES)[at], ...row])],
    ['a rounded time', before(counting((at) => Math.floor(at / 9) / 1000))],
  ])('%s is asked about', async (_, rows) => {
    const files = { t: saved(rows), y: labels };
    const { about, answers } = await questionOf(files);
    expect(about).toBe('index');
    expect(await load(files, answers[0].choices)).toMatchObject(WHOLE);
    expect((await load(files, answers[1].choices)).traces).toEqual(rows);
  });

  it.each([
    ['column 1', before(CLASSES)],
    ['column 31', after(CLASSES)],
    [
      'column 2',
      before(
        counting((at) => at),
        before(CLASSES),
      ),
    ],
    ['first row', columnsOf(before(CLASSES))],
    ['last row', columnsOf(after(CLASSES))],
  ])('unnamed classes in %s are used if there are no others', async (name, rows) => {
    const capture = await load({ t: saved(rows) });
    expect(capture).toMatchObject(WHOLE);
    expect(capture.warnings).toContainEqual(expect.stringMatching(`${name} holds only two values`));
    expect(await load({ t: saved(rows) }, { classes: { kind: 'field', name } })).toMatchObject(
      WHOLE,
    );
  });

  it('unnamed classes are found although they are sorted', async () => {
    const rows = matrix(400, 12);
    const classes = rows.map((_, at) => Number(at >= 300));
    expect(await load({ t: saved(before(classes, rows)) })).toMatchObject({
      traces: rows,
      classes,
    });
  });

  it('a sample of two values is kept when the classes come from elsewhere', async () => {
    const rows = before(CLASSES.map((each, at) => (at % 5 === 0 ? 1 - each : each)));
    expect(await load({ t: saved(rows), y: labels })).toMatchObject({
      ...WHOLE,
      traces: rows,
      warnings: [],
    });
  });

  it('a copy of the classes is not tested as a sample unasked', async () => {
    const files = { t: saved(after(CLASSES)), y: labels };
    expect((await questionOf(files)).text).toMatch(/column 31 has one value for the fixed/);
    expect(await load(files, { index: 'skip' })).toMatchObject(WHOLE);
    const sets = Object.fromEntries(
      ['fixed', 'random'].map((name, code) => [name, saved(before(counting(() => code)))]),
    );
    expect((await questionOf(sets)).about).toBe('index');
  });

  it('a square array is a question', async () => {
    const rows = TRACES.slice(0, 30);
    const files = { t: saved(rows), y: npy('|u1', CLASSES.slice(0, 30)) };
    await expect(load(files)).rejects.toThrow(/is square.*--no-transpose.*--transpose/);
    expect((await load(files, { transpose: false })).traces).toEqual(rows);
    expect((await load(files, { transpose: true })).traces).toEqual(columnsOf(rows));
  });
});

it('a square table with a column of labels is no question', async () => {
  const rows = TRACES.slice(0, 30);
  const heading = ['label', ...TIMES.map((_, at) => `s${at}`)];
  expect((await load({ t: [heading, ...before(CLASSES, rows)].join('\n') })).traces).toEqual(rows);
});

describe('a file for each trace', () => {
  const each = (lines) =>
    Object.fromEntries(TRACES.map((row, at) => [`t${at}.npy`, npy('<f8', lines(row, at))]));
  const trigger = (at) => matrix(1, 30, at + 50)[0];

  it.each([
    ['rows', (row) => [TIMES, row]],
    ['columns', (row) => columnsOf([TIMES, row])],
    ['rows, the time last', (row) => [row, TIMES]],
  ])('may have its times beside it, in %s', async (_, lines) => {
    const { traces, warnings } = await load(each(lines), ALTERNATE);
    expect(traces).toEqual(TRACES);
    expect(warnings).toEqual([
      expect.stringMatching(/t0\.npy and 39 other files.*an index or a time/),
    ]);
  });

  it.each([
    ['rows', (row, at) => [trigger(at), row], 2],
    ['columns', (row, at) => columnsOf([trigger(at), row]), 2],
    ['columns after a time', (row, at) => columnsOf([TIMES, trigger(at), row]), 3],
    ['columns, of which one never changes', (row) => columnsOf([row.map(() => 0), row]), 2],
  ])('is asked which of its %s is the trace', async (_, lines, channel) => {
    for (const [files, choices] of [
      [each(lines), ALTERNATE],
      [{ ...each(lines), y: labels }, {}],
    ]) {
      const { answers } = await questionOf(files, choices);
      expect(answers.map((answer) => answer.choices)).toContainEqual({ channel });
      expect((await load(files, { ...choices, channel })).traces).toEqual(TRACES);
    }
  });
});

it('a column of times makes the orientation a question, unless the labels settle it', async () => {
  const files = { t: npy('<f8', before(TIMES, columnsOf(TRACES))) };
  expect((await questionOf(files, ALTERNATE)).text).toMatch(/column 1 looks like a time/);
  expect(await load({ ...files, y: labels })).toMatchObject(WHOLE);
});

it('times between the traces are not tested as traces', async () => {
  const files = {
    t: npy(
      '<f8',
      TRACES.flatMap((row) => [TIMES, row]),
    ),
  };
  expect((await questionOf(files, ALTERNATE)).text).toMatch(/row 3 .* an index or a time/);
});

it('a heading that comes again far down is not tested as a trace', async () => {
  const files = { t: npy('<f8', [TIMES, ...TRACES.slice(0, 25), TIMES, ...TRACES.slice(25)]) };
  expect((await questionOf(files, ALTERNATE)).text).toMatch(/row 27 .* an index or a time/);
});

it('the first value of each trace’s file may be its label or its number', async () => {
  const each = (rows) => Object.fromEntries(rows.map((row, at) => [`t${at}.npy`, npy('<f8', row)]));
  const files = { ...each(before(CLASSES.map((label) => 255 * label))), y: labels };
  expect((await questionOf(files)).text).toMatch(/the first value has one value for the fixed/);
  expect(await load(files, { index: 'skip' })).toMatchObject(WHOLE);
  expect(await load(each(after(CLASSES)))).toMatchObject(WHOLE);
  expect(await load({ ...each(before(counting((at) => at))), y: labels })).toMatchObject(WHOLE);
});

it('a short last batch loses its index as the first does', async () => {
  const rows = before(counting((at) => at));
  const files = { t0: npy('<f8', rows.slice(0, 37)), t1: npy('<f8', rows.slice(37)), y: labels };
  expect(await load(files)).toMatchObject(WHOLE);
});

it('noise, drift and smooth signals are all read as samples', async () => {
  const shape = fc.record({
    seed: fc.nat(),
    rows: fc.integer({ min: 9, max: 150 }),
    levels: fc.constantFrom(3, 6, 40, 60_000),
    drift: fc.constantFrom(0, 1, 1000),
    wave: fc.constantFrom(0, 1000),
  });
  const property = fc.asyncProperty(shape, async ({ seed, rows, levels, drift, wave }) => {
    const random = randomOf(seed);
    const traces = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: 160 }, (_, at) =>
        Math.round(random(levels) + drift * row + wave * Math.sin(at / 90)),
      ),
    );
    expect(await load({ t: npy('<i4', traces) }, ALTERNATE)).toMatchObject({
      traces,
      warnings: [],
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
