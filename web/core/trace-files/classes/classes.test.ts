import { describe, expect, it } from 'vitest';
import {
  CLASSES,
  dropped,
  inputsFor,
  load,
  matrix,
  PLAINTEXTS,
  randomOf,
  TRACES,
} from '../test-support/captures.ts';
import { columnsOf, join, npy, npyHeader, npyWords } from '../test-support/writers.ts';
import { splitBy } from './split.ts';

const as = (fixed, random) => CLASSES.map((each) => (each ? random : fixed));

async function classesFrom(labels, choices = {}) {
  const [file] = dropped({ y: labels });
  const files = { 'x.npy': npy('<i2', TRACES) };
  return (await load(files, { classes: { kind: 'labels', file }, ...choices })).classes;
}

describe('a label file', () => {
  it.each([
    ['booleans', npy('|b1', CLASSES)],
    ['9 and 10', npy('<i8', as(9, 10))],
    ['0 and 255', npy('>u2', as(0, 255))],
    ['0 and 256, which one byte would confuse', npy('<i2', as(0, 256))],
    ['1 and 1.5', npy('<f4', as(1, 1.5))],
    ['-1 and 1', npy('<f8', as(-1, 1))],
    ['integers that a double would confuse', npy('<u8', as(2n ** 60n, 2n ** 60n + 1n))],
    ['a column', npy('|u1', as([0], [1]))],
    ['one-hot rows', npy('|u1', as([1, 0], [0, 1]))],
    ['words whose meaning is not their order', npyWords(as('Zfixed', 'Arandom'))],
    ['words in mixed case', npyWords(as('fixed', 'rnd').with(1, 'FIXED '))],
    ['byte strings', join(npyHeader('|S3', [12]), ...as('F\0\0', 'R\0\0'))],
    ['plaintexts', npy('|u1', PLAINTEXTS)],
    ['plaintexts in columns', npy('|u1', columnsOf(PLAINTEXTS))],
    [
      'plaintexts in hexadecimal',
      npyWords(PLAINTEXTS.map((row) => Buffer.from(row).toString('hex'))),
    ],
    ['lines of text', as('fixed', 'random').join('\r\n')],
    ['bare bytes', join(CLASSES)],
  ])('may hold %s', async (_, labels) => {
    expect(await classesFrom(labels)).toEqual(CLASSES);
  });

  it('can be swapped', async () => {
    expect(await classesFrom(npy('|u1', CLASSES), { swap: true })).toEqual(as(1, 0));
  });

  it.each([
    [npy('|u1', CLASSES.slice(1)), /y has 11 labels, but x\.npy has 12 traces/],
    [npy('|u1', [...CLASSES, 0]), /13 labels.* 12 traces/],
    [npy('|u1', as(5, 5)), /only one class: it is “5” for all 12/],
    [npy('|u1', as(0, 0).with(1, 1).with(2, 2)), /3 distinct values/],
    [npy('<f4', as(0, NaN)), /no label for 7 traces of 12, the first being trace 0/],
    [npy('|u1', matrix(12, 16)), /12 values and none repeats/],
  ])('is refused with the numbers: %#', async (labels, message) => {
    await expect(classesFrom(labels)).rejects.toThrow(message);
  });
});

describe('the repeated value', () => {
  async function split(values) {
    let passes = 0;
    const field = {
      name: 'input',
      count: values.length,
      async *values() {
        passes++;
        yield values;
      },
    };
    const { classes } = await splitBy(field, values.length, 'input');
    return { classes: classes.join(''), passes };
  }
  const inputs = (classes) => classes.map((each, at) => (each ? `${at},0` : 'fixed,0'));

  it('is found in one pass among more values than are remembered', async () => {
    const random = randomOf(3);
    const classes = Array.from({ length: 300_000 }, () => random(2));
    expect(await split(inputs(classes))).toEqual({ classes: classes.join(''), passes: 1 });
  });

  it('is found even where its first use has been forgotten', async () => {
    const classes = Array.from({ length: 300_000 }, (_, at) => Number(at > 0 && at < 200_000));
    expect((await split(inputs(classes))).classes).toBe(classes.join(''));
  });

  it('is found among short inputs that repeat by chance', async () => {
    const rows = inputsFor(
      matrix(1, 2000)[0].map((value) => value % 2),
      1,
    );
    const expected = rows.map(([byte]) => Number(byte !== 42)).join('');
    expect((await split(rows.map(String))).classes).toBe(expected);
  });
});
