import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TTest } from '../statistics/tTest.ts';
import { jobCount, shareInOrder } from './schedule.ts';
import { costOf, segmentsOf } from './sources/capture.ts';

test('segments cover any range once, and end at a checkpoint', () => {
  const sizes = [
    fc.nat(1000),
    fc.integer({ min: 1, max: 200_000 }),
    fc.integer({ min: 1, max: 2e6 }),
  ];
  const property = fc.property(...sizes, (start, count, samples) => {
    const segments = segmentsOf({ start, end: start + count }, samples);
    expect([...segments.map((segment) => segment.start), start + count]).toEqual([
      start,
      ...segments.map(({ end }) => end),
    ]);
    expect(segments.every((segment) => segment.start < segment.end)).toBe(true);
    expect(segments.at(-1).checkpoint).toBe(true);
  });
  fc.assert(property, { seed: 4 });
});

test('jobs are limited by the work and by memory', () => {
  function jobsFor(traceCount, sampleCount, { most, ...options } = {}) {
    const segments = segmentsOf({ start: 0, end: traceCount }, sampleCount);
    const cost = { ...costOf(traceCount, sampleCount), most };
    const memory = TTest.memoryUse({ order: 3 }, { tested: { start: 0, end: sampleCount } });
    return jobCount({ segments, cost, window: {} }, memory, { cores: 8, runs: 1, ...options });
  }
  expect(jobsFor(100, 5000)).toBe(1);
  expect(jobsFor(1e6, 5000)).toBe(8);
  expect(jobsFor(1e6, 5000, { runs: 3 })).toBe(3);
  expect(jobsFor(1e6, 5000, { asked: 12 })).toBe(12);
  expect(jobsFor(1e6, 5000, { asked: 12, most: 1 })).toBe(1);
  expect(jobsFor(1e6, 1e6, { asked: 16 })).toBe(1);
});

test('answers are taken in order, a failure is passed on, and a late job is not waited for', async () => {
  const items = [9, 1, 5, 0, 7, 2, 3];
  const jobsThat = (work) => [
    Promise.resolve(work),
    Promise.resolve(work),
    new Promise(() => undefined),
  ];
  const taken = [];
  await shareInOrder(
    items,
    jobsThat((item) => setTimeout(item, item)),
    (_, answer) => taken.push(answer),
  );
  expect(taken).toEqual(items);
  for (const bad of items) {
    const failing = (item) =>
      item === bad ? Promise.reject(new Error('unreadable')) : setTimeout(item);
    await expect(shareInOrder(items, jobsThat(failing), () => undefined)).rejects.toThrow(
      'unreadable',
    );
  }
});
