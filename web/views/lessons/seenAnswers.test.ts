import { expect, test } from 'vitest';
import { LESSONS } from './course.ts';
import { addressOf, findPlace, nextAddress } from './place.ts';
import { othersAnswered, raceAnswers, wasShownElsewhere } from './seenAnswers.ts';
import { visitsIn, withOthersSeen } from './visit.ts';

const UNROLLED = ['unroll-2', 'unroll-4', 'unroll-10', 'unroll-20'];
const race = (changes) => ({
  designs: UNROLLED,
  messageBytes: 256,
  counted: [],
  timed: [],
  ...changes,
});

test.each(LESSONS)('$id: a clicker alone gives no other step’s answer away', ({ id }) => {
  let address = addressOf(findPlace(id), {});
  while (address.query.lesson) {
    const place = findPlace(address.query.lesson);
    expect(othersAnswered(place, address, undefined)).toEqual([]);
    address = nextAddress(place, address, 1);
  }
});

test('a race answers only what its finished lanes show', () => {
  const fastest = { of: 'fastest', designs: UNROLLED, bytes: 256 };
  const cycles = { of: 'cycles', design: 'unroll-4', bytes: 256 };
  const speedUp = { of: 'speedUp', design: 'unroll-4', over: 'unroll-2' };
  const answered = (changes) =>
    [fastest, cycles, speedUp].map((query) => raceAnswers(query, race(changes)));
  expect(answered({})).toEqual([false, false, false]);
  expect(answered({ counted: UNROLLED })).toEqual([false, true, true]);
  expect(answered({ counted: ['unroll-4'], messageBytes: 64 })).toEqual([false, false, false]);
  expect(answered({ timed: ['unroll-2'] })).toEqual([true, false, false]);
  expect(answered({ designs: ['unroll-2', 'pipe-4'], timed: ['unroll-2'] })[0]).toBe(false);
});

test('stepping a view on to a later answer is remembered, through storage', () => {
  const place = findPlace('masking-pitfalls.uniformity');
  const { path, query } = addressOf(place, {});
  const seenAt = (at) => othersAnswered(place, { path, query: { ...query, at } }, undefined);
  expect(['3', '4', '5'].map(seenAt)).toEqual([[], ['no-carry-in'], ['sharing-the-zero']]);

  const visit = withOthersSeen({ lesson: place.lesson.id, step: place.step.id }, seenAt('4'));
  const visits = visitsIn(JSON.parse(JSON.stringify([visit, { ...visit, saw: 7 }])));
  expect(visits).toEqual([visit]);
  const shown = place.lesson.steps.filter((step) => wasShownElsewhere(place.lesson, step, visits));
  expect(shown.map(({ id }) => id)).toEqual(['no-carry-in']);
});
