import { expect, test } from 'vitest';
import { ReadAhead } from './readAhead.ts';
import type { Cycles } from './readAhead.ts';

/** A source whose reads end only when the test says so. */
function source() {
  const calls: { cycles: Cycles; end: (error?: Error) => void }[] = [];
  const read = (cycles: Cycles) =>
    new Promise<string>((resolve, reject) => {
      calls.push({ cycles, end: (error) => (error ? reject(error) : resolve(cycles.join('–'))) });
    });
  async function endLast(error?: Error) {
    calls.at(-1)?.end(error);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { read, endLast, asked: () => calls.map(({ cycles }) => cycles.join('–')) };
}

test('cycles that were read ahead are answered at once, with no further read', async () => {
  const { read, endLast, asked } = source();
  const reader = new ReadAhead<string>();
  reader.request(read, [
    [4, 5],
    [0, 63],
  ]);
  await endLast();
  await endLast();
  reader.request(read, [
    [5, 6],
    [0, 63],
  ]);
  expect(reader.answer(read, [5, 6])).toMatchObject({ cycles: [5, 6], value: '0–63' });
  expect(asked()).toEqual(['4–5', '0–63']);
  // Until a far seek has been read, the picture stays at the cycle that it showed.
  expect(reader.answer(read, [900, 901])?.cycles).toEqual([5, 6]);
});

test('a drag shows what has arrived, and reads only its newest cycle next', async () => {
  const { read, endLast, asked } = source();
  const reader = new ReadAhead<string>();
  for (const cycle of [10, 20, 30]) reader.request(read, [[cycle, cycle]]);
  await endLast();
  expect(reader.answer(read, [30, 30])?.value).toBe('10–10');
  await endLast();
  expect(reader.answer(read, [30, 30])?.value).toBe('30–30');
  expect(asked()).toEqual(['10–10', '30–30']);
});

test('another run is read afresh, and only a failure of the wanted one is thrown', async () => {
  const [old, next] = [source(), source()];
  const reader = new ReadAhead<string>();
  reader.request(old.read, [
    [0, 9],
    [10, 19],
  ]);
  await old.endLast();
  reader.request(next.read, [[3, 3]]);
  await old.endLast(new Error('closed'));
  expect(reader.answer(next.read, [3, 3])?.cycles).toEqual([0, 9]);
  expect(next.asked()).toEqual(['3–3']);
  await next.endLast(new Error('crashed'));
  expect(() => reader.answer(next.read, [3, 3])).toThrow('crashed');
});
