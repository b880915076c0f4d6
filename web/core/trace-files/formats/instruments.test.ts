import { describe, expect, it } from 'vitest';
import { inspect } from '../index.ts';
import {
  ALTERNATE,
  CLASSES,
  dropped,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../test-support/captures.ts';
import { chipWhisperer, join, npy, packed, trc, trs, zip } from '../test-support/writers.ts';

const WHOLE = { traces: TRACES, classes: CLASSES };
const field = (name) => ({ classes: { kind: 'field', name } });

describe('.trs', () => {
  const data = PLAINTEXTS.map((row, at) => [...row.slice(0, 3), CLASSES[at], ...row.slice(3)]);

  it.each(['<i1', '<i2', '<i4', '<f4'])(
    'reads %s, with a data byte as the class',
    async (descr) => {
      expect(await load({ set: trs(TRACES, { descr, data }) }, field('data:3'))).toMatchObject(
        WHOLE,
      );
    },
  );

  it('reads parameters, titles and the scale, after a long record that it does not know', async () => {
    const file = trs(TRACES, {
      data,
      titles: CLASSES.map((each) => (each ? 'Random' : 'Fixed')),
      parameters: [
        ['SET', 1, 1, 3],
        ['INPUT', 2, 6, 4],
      ],
      yScale: 0.5,
      note: 'x'.repeat(5000),
    });
    const traces = TRACES.map((row) => row.map((value) => value / 2));
    for (const choice of [field('SET'), field('INPUT'), field('title'), {}]) {
      expect(await load({ 'a.trs': file }, choice)).toMatchObject({ traces, classes: CLASSES });
    }
  });

  it('names what is missing', async () => {
    const file = trs(TRACES, { data });
    await expect(load({ a: file.subarray(0, -1) })).rejects.toThrow(/12 traces.* 11 whole/);
    await expect(load({ a: file }, field('data:17'))).rejects.toThrow(/data has 17 elements/);
    await expect(load({ a: file }, field('KEY'))).rejects.toThrow(/no field “KEY”. It has data/);
  });
});

describe('.trc', () => {
  it.each(['<i1', '>i1', '<i2', '>i2'])('reads a sequence of %s in volts', async (descr) => {
    const file = trc(TRACES, {
      descr,
      gain: 0.25,
      offset: 3,
      prefix: descr[0] === '<' ? '' : undefined,
    });
    const { traces } = await load({ 'a.trc': file }, ALTERNATE);
    expect(traces).toEqual(TRACES.map((row) => row.map((code) => code / 4 - 3)));
  });

  it('keeps the files of each channel apart, and gives each file its own gain', async () => {
    const files = Object.fromEntries(
      TRACES.flatMap((row, at) => [
        [`C1Trace${at}.trc`, trc([row.map(() => 0)])],
        [`C2Trace${at}.trc`, trc([row], { gain: at + 1 })],
      ]),
    );
    await expect(load(files, ALTERNATE)).rejects.toThrow(/2 series .*: C1Trace\*\.trc .*, C2Trace/);
    const { traces } = await load(files, { ...ALTERNATE, dataset: 'C2' });
    expect(traces).toEqual(TRACES.map((row, at) => row.map((code) => code * (at + 1))));
  });
});

describe('ChipWhisperer', () => {
  const part = (start, end) => ({
    traces: TRACES.slice(start, end),
    textin: PLAINTEXTS.slice(start, end),
  });
  const stale = { traces: matrix(3, 9), textin: matrix(3, 16) };
  const project = chipWhisperer([
    part(0, 5),
    { ...stale, enabled: false },
    part(5, 12),
    { ...stale, listed: false },
  ]);
  const only = (pattern) =>
    Object.fromEntries(Object.entries(project).filter(([path]) => pattern.test(path)));

  it.each([
    ['a folder', project],
    ['a zip', { 'lab.zip': zip(project) }],
    [
      'loose files',
      Object.fromEntries(
        Object.entries(project).map(([path, data]) => [path.split('/').pop(), data]),
      ),
    ],
  ])('follows the project in %s, without padding or stale captures', async (_, files) => {
    expect(await load(files)).toMatchObject({ ...WHOLE, warnings: [] });
  });

  it('reads a lone segment', async () => {
    expect((await load(only(/01\.09/))).traces).toEqual(TRACES.slice(0, 5));
  });

  it('names a missing part', async () => {
    await expect(load(only(/cwp/))).rejects.toThrow(/lab\.cwp lists “config_2024.01.09_0.cfg”/);
    await expect(load(only(/cfg|cwp/))).rejects.toThrow(/09_0traces\.npy, which is not among/);
  });
});

describe('raw binary', () => {
  const files = {
    'scope.bin': join('head', packed('>i2', TRACES.flat())),
    'data.bin': join(...PLAINTEXTS),
  };
  const raw = (dtype, samples = 70) => ({ raw: { dtype, samples, offset: 4 } });

  it.each(['>i2', 'int16be', '>i16'])('reads %s, with raw plaintexts beside it', async (dtype) => {
    expect(await load(files, raw(dtype))).toMatchObject(WHOLE);
  });

  it.each([
    [{}, /scope\.bin is in no format/],
    [raw('int16', 71), /11 whole traces of 71 samples.* 118 bytes over/],
    [raw('i8'), /8 bits or 8 bytes/],
    [raw('short'), /not a sample type/],
  ])('asks for a layout that fits: %j', async (choices, text) => {
    const { question } = await inspect({ files: dropped(files), ...choices });
    expect(question).toMatchObject({ about: 'raw', text: expect.stringMatching(text) });
  });
});

describe('other kinds of file', () => {
  it.each([
    [join([0x80, 4, 0x95, 1, 2]), /a Python pickle/],
    [join([0x89], 'PNG\r\n'), /a PNG image/],
    [join('version https://git-lfs.github.com/spec/v1\n'), /a Git LFS pointer/],
    [zip({ '[Content_Types].xml': join('<a/>') }), /a spreadsheet/],
    [join(), /empty/],
  ])('are named for what they are: %#', async (data, kind) => {
    const files = dropped({ 'traces.npy': data, 'labels.npy': npy('|u1', CLASSES) });
    await expect(load(files)).rejects.toThrow(new RegExp(`traces.npy is ${kind.source}`));
  });
});
