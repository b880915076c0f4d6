import { expect, test } from 'vitest';
import { toHex } from '../../text/hex.ts';
import { editionOf, handoutOf } from './assignment.ts';
import { drawFor } from './draw.ts';
import { linkedAssignment, linkTo } from './open.ts';
import { findOurs, OUR_ASSIGNMENTS } from './ours.ts';
import { isMadeSeed, isUnlocked, readSeed, unlockedWith, withFreshSeed } from './seed.ts';
import { nameProblem, studentKey } from './student.ts';
import { hex, inputsOf } from './test-support/oracle.ts';

const VALUES = [
  { name: 'cycle', from: 3, to: 900 },
  { name: 'design', among: ['pipe-2', 'pipe-4', 'pipe-5'] },
];

test('the derivation is the manual’s, and homework that has been set keeps its inputs', () => {
  const { values, hiddenKey, traceSeed } = drawFor(VALUES, 'spring', 'Student É');
  const expected = inputsOf('spring', 'studenté');
  expect({ ...values, hiddenKey: toHex(hiddenKey), traceSeed }).toEqual({
    ...Object.fromEntries([...'abcd'].map((name) => [name, hex(expected[name])])),
    key: expected.key.toString('hex'),
    nonce: expected.nonce.toString('hex'),
    hiddenKey: expected.hiddenKey.toString('hex'),
    cycle: expected.between('cycle', 3, 900),
    design: expected.among('design', VALUES[1].among),
    traceSeed: expected.between('trace seed', 0, 2 ** 48),
  });
  // From sha256sum.
  expect(values.key).toBe('4a48ca605b89248df3a9a412ac32c2b893915d7bc37ebfc6e070096ee2ef566d');
});

test('our editions stay, since another would make every link that is out there stale', () => {
  expect(OUR_ASSIGNMENTS.map(({ id, week, lesson }) => [id, week, editionOf(lesson)])).toEqual([
    ['cipher-homework', 1, '89415fda'],
    ['hardware-homework', 2, '466280d7'],
    ['hidden-key-homework', 3, 'f820678a'],
  ]);
});

test.each([
  [
    'studenta',
    ['Student A', ' STUDENT\u00a0 a\t', 'Ｓｔｕｄｅｎｔ\u3000Ａ', '\ufeffStudent\u200b A'],
  ],
  ['élève', ['Élève', 'E\u0301le\u0300ve']],
  ['grosse', ['Große', 'GROSSE', 'GROẞE']],
  ['isik', ['ısık', 'İSİK', 'ISIK']],
  ["d'a-b", ['D’A–B', "d'a‑b"]],
  ['οδος', ['ΟΔΟΣ', 'οδοσ']],
  ['οδοςα', ['ΟΔΟΣ Α', 'οδος α']],
  ['0012345', ['001 2345', '００１２３４５']],
  ['学生一', ['学生 一']],
])('%s is one student, however it is typed', (name, typings) => {
  for (const typed of typings) expect(studentKey(typed)).toBe(studentKey(name));
});

test('accents and zeros tell students apart, and a name needs a letter or a digit', () => {
  expect(new Set(['eleve', 'élève', '012', '12'].map(studentKey)).size).toBe(4);
  for (const name of ['', ' ', '-', 'a'.repeat(101)]) expect(nameProblem(name)).toBeTruthy();
});

test('a slip in copying a seed shows, and its case, spaces and hyphens do not matter', () => {
  const seed = 'wawna4pq';
  expect(readSeed(' WAWN-a4 pq')).toBe(seed);
  expect(isMadeSeed(seed)).toBe(true);
  for (let at = 0; at < seed.length; at++) {
    const [before, one, next, after] = [
      seed.slice(0, at),
      seed[at],
      seed[at + 1],
      seed.slice(at + 2),
    ];
    expect(isMadeSeed(`${before}z${seed.slice(at + 1)}`)).toBe(false);
    expect(isMadeSeed(before + seed.slice(at + 1))).toBe(false);
    if (next) expect(isMadeSeed(before + next + one + after)).toBe(false);
  }
});

test('what students are given cannot unlock the answers, and the marking key can', () => {
  const lesson = findOurs('cipher-homework');
  const homework = withFreshSeed(lesson);
  const { seed, markingKey } = homework.assignment;
  const own = { ...homework, title: 'Our own' };
  expect(withFreshSeed(lesson).assignment.seed).not.toBe(seed);
  expect(linkTo(homework)).toEqual({
    assignment: 'cipher-homework',
    seed,
    edition: editionOf(lesson),
  });
  for (const given of [
    handoutOf(homework),
    linkedAssignment(linkTo(homework)),
    linkedAssignment(linkTo(own)),
  ]) {
    expect(JSON.stringify(given)).not.toContain(markingKey);
    expect(isUnlocked(given)).toBe(false);
    expect(() => unlockedWith(given, seed)).toThrow(/That is the seed/);
    expect(() => unlockedWith(given, 'practice')).toThrow(/not the marking key/);
    expect(isUnlocked(unlockedWith(given, markingKey.toUpperCase()))).toBe(true);
  }
  expect(unlockedWith(lesson, markingKey).assignment.seed).toBe(seed);
  expect(() => linkedAssignment({ ...linkTo(homework), edition: '0' })).toThrow(/another edition/);
});
