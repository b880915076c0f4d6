import { describe, expect, it } from 'vitest';
import {
  ALTERNATE,
  CLASSES,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../../test-support/captures.ts';
import { join, npy, npyHeader, packed, zip, zip64 } from '../../test-support/writers.ts';

const tracesOf = async (data) => (await load({ 'a.npy': data }, ALTERNATE)).traces;

describe('.npy', () => {
  const codes = ['i1', 'u1', 'i2', 'u2', 'i4', 'u4', 'i8', 'u8', 'f4', 'f8'];
  it.each(codes)('reads %s in either byte order and either array order', async (code) => {
    const rows = TRACES.map((row) =>
      row.map((value) => (code[0] === 'u' ? value + 128 : value - 50)),
    );
    for (const order of '<>') {
      for (const fortran of [false, true]) {
        expect(await tracesOf(npy(order + code, rows, { fortran }))).toEqual(rows);
      }
    }
  });

  it('reads half floats', async () => {
    const bits = packed('<u2', [0x3c00, 0xc100, 0x0001, 0x7bff, 0x7c00, 0x7e00]);
    expect(await tracesOf(join(npyHeader('<f2', [2, 3]), bits))).toEqual([
      [1, -2.5, 2 ** -24],
      [65504, Infinity, NaN],
    ]);
  });

  it.each([2, 3])('reads version %i', async (version) => {
    expect(await tracesOf(npy('<i2', TRACES, { version }))).toEqual(TRACES);
  });

  it('drops a dimension of 1', async () => {
    const data = join(npyHeader('<i2', [12, 1, 70]), packed('<i2', TRACES.flat()));
    expect(await tracesOf(data)).toEqual(TRACES);
  });

  it('finds traces and classes in a structured array', async () => {
    const descr = "[('plaintext', '|u1', (16,)), ('', '|V1'), ('trace', '>f4', (70,))]";
    const records = TRACES.map((row, at) => join(PLAINTEXTS[at], [9], packed('>f4', row)));
    const file = join(npyHeader(descr, [12]), ...records);
    expect(await load({ 'a.npy': file })).toMatchObject({ traces: TRACES, classes: CLASSES });
  });

  it.each([
    [npy('<i2', TRACES).subarray(0, -150), /a\.npy is cut short.* 12 rows.* 10 whole/],
    [npyHeader('<f8', [1e12, 1e6]), /1,000,000,000,000 rows.* 0 whole/],
    [npyHeader('|O', [3]), /pickled object array/],
    [npyHeader("[('a', '|O')]", [3]), /pickled object array/],
    [npyHeader('<c8', [3, 3]), /complex numbers/],
    [npyHeader('<i2', [2, 3, 4]), /3 dimensions \(2 × 3 × 4\)/],
    [npyHeader('<i2', [0, 4]), /holds no traces/],
  ])('refuses with the cause: %#', async (data, message) => {
    await expect(tracesOf(data)).rejects.toThrow(message);
  });
});

describe('appended records', () => {
  const appended = (rows) => join(...rows.map((row) => npy('<u2', row)));

  it('reads them all, with the labels of a capture that stopped early', async () => {
    const capture = await load({
      'powerTraces.npy': appended(TRACES),
      'fvrchoicefile.txt': `${CLASSES.join('')}0101`,
    });
    expect(capture).toMatchObject({ traces: TRACES, classes: CLASSES });
    expect(capture.warnings).toEqual([expect.stringMatching(/16 labels for 12 traces/)]);
  });

  it('cuts them to the shortest, and says so', async () => {
    const uneven = TRACES.map((row, at) => row.slice(0, 70 - (at % 3)));
    const capture = await load({ 'a.npy': appended(uneven) }, ALTERNATE);
    expect(capture.traces).toEqual(TRACES.map((row) => row.slice(0, 68)));
    expect(capture.warnings).toEqual([expect.stringMatching(/68 to 70 samples/)]);
  });

  it('never misreads lengths that differ and cancel out', async () => {
    const rows = matrix(1000, 10);
    rows[3].push(rows[4].pop());
    await expect(tracesOf(appended(rows))).rejects.toThrow(/record 3 does not start like/);
  });

  it('reads batches', async () => {
    expect(await tracesOf(appended([TRACES.slice(0, 5), TRACES.slice(5)]))).toEqual(TRACES);
  });

  it('refuses a last record that is cut short', async () => {
    await expect(tracesOf(appended(TRACES).subarray(0, -2))).rejects.toThrow(
      /after 11 whole records, the next needs 140 bytes and has 138/,
    );
  });
});

describe('.npz', () => {
  const members = {
    'arr_0.npy': npy('<f4', TRACES),
    'arr_1.npy': npy('|u1', PLAINTEXTS),
    'settings.npy': join(npyHeader('|O', []), 'pickled'),
  };

  it.each([
    ['stored', zip(members, 0)],
    ['deflated', zip(members)],
    ['ZIP64', zip64(members)],
  ])('reads %s members, and passes over a pickle', async (_, data) => {
    const capture = await load({ 'a.npz': data });
    expect(capture).toMatchObject({ traces: TRACES, classes: CLASSES });
    expect(capture.warnings).toEqual([expect.stringMatching(/settings\.npy is a pickled/)]);
  });

  it('does not take plaintexts for traces that it cannot read', async () => {
    const cube = join(npyHeader('<i2', [12, 2, 35]), packed('<i2', TRACES.flat()));
    await expect(tracesOf(zip({ ...members, 'arr_0.npy': cube }))).rejects.toThrow(/3 dimensions/);
  });

  function withDirectoryField(offset, value) {
    const data = zip({ 'traces.npy': npy('<f4', matrix(300, 70)) });
    data.set(packed('<u4', [value]), Buffer.from(data).lastIndexOf('PK\x01\x02') + offset);
    return data;
  }

  it('refuses a wrong checksum, an absurd size and a missing end', async () => {
    await expect(tracesOf(withDirectoryField(16, 1))).rejects.toThrow(/traces\.npy.*checksum/);
    await expect(tracesOf(withDirectoryField(24, 4e9))).rejects.toThrow(
      /claims 4,000,000,000 bytes/,
    );
    await expect(tracesOf(zip(members).subarray(0, 900))).rejects.toThrow(
      /cut short: its 900 bytes/,
    );
  });
});
