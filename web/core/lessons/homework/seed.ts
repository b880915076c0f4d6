/**
 * The seed that a class is given, and the lecturer's marking key, from which it is made. The last
 * character of each checks the others, so that a typing mistake is detected.
 */
import { withSeed } from './assignment.ts';
import type { Assignment, Homework } from './assignment.ts';
import { digestOf } from './draw.ts';
import { SEED } from './schema.ts';

/** Without those that are easily confused. Their number is prime, so any one wrong or exchanged pair shows. */
const CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 8;
const KEY_LENGTH = 12;

/** For a student who has been given no seed. */
export const PRACTICE_SEED = 'practice';

function codeOf(numbers: ArrayLike<number>, length: number): string {
  const places = Array.from(numbers, (each) => each % CHARACTERS.length).slice(0, length - 1);
  const check = places.reduce((sum, place, at) => sum + place * (at + 1), 0) % CHARACTERS.length;
  return [...places, check].map((place) => CHARACTERS.charAt(place)).join('');
}

function isCode(code: string, length: number): boolean {
  const places = Array.from(code, (each) => CHARACTERS.indexOf(each));
  return code.length === length && codeOf(places, length) === code;
}

/** Whether setting homework could have made it. A lecturer may also write any other seed in the file. */
export function isMadeSeed(seed: string): boolean {
  return isCode(seed, SEED_LENGTH);
}

function seedOf(markingKey: string): string {
  return codeOf(digestOf('chacha-lab seed', markingKey), SEED_LENGTH);
}

function withMarkingKey(lesson: Assignment, markingKey: string): Homework {
  const homework = withSeed(lesson, seedOf(markingKey));
  return { ...homework, assignment: { ...homework.assignment, markingKey } };
}

export function withFreshSeed(lesson: Assignment): Homework {
  return withMarkingKey(
    lesson,
    codeOf(crypto.getRandomValues(new Uint32Array(KEY_LENGTH)), KEY_LENGTH),
  );
}

/** Whether the page may show its right answers. Students know the seed, so that alone is not enough. */
export function isUnlocked({ assignment: { seed, markingKey } }: Homework): boolean {
  return !isMadeSeed(seed) || (markingKey !== undefined && seedOf(markingKey) === seed);
}

export function readSeed(typed: string): string {
  const { data, error } = SEED.safeParse(typed);
  if (error) throw new Error(`${error.issues[0]?.message}.`);
  return data;
}

/** `typed` is a marking key, or a seed that has none, such as “practice”. */
export function unlockedWith(lesson: Assignment, typed: string): Homework {
  const code = readSeed(typed);
  if (code.length === KEY_LENGTH && !isCode(code, KEY_LENGTH) && code !== lesson.assignment.seed)
    throw new Error('That marking key has a slip in it. Check each character.');
  const homework = isCode(code, KEY_LENGTH) ? withMarkingKey(lesson, code) : withSeed(lesson, code);
  if (!isUnlocked(homework))
    throw new Error(
      'That is the seed, which students have too. Give its marking key, or open your own copy. If you have lost both, “chacha-lab mark” needs only the seed.',
    );
  const { seed = homework.assignment.seed } = lesson.assignment;
  if (seed !== homework.assignment.seed)
    throw new Error(`That is not the marking key of the seed ${seed}.`);
  return homework;
}
