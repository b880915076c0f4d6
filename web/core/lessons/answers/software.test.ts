import { timingSafeEqual } from 'node:crypto';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../test-support/oracle.ts';
import { receiverOf, searchByTime } from '../../software/tagCheck.ts';
import { toHex } from '../../text/hex.ts';
import { answerHere } from './node.ts';

const random = seededRandom('software answers');
const valueOf = async (query) => (await answerHere(query)).value;
const TAGS = [random.bytes(16), new Uint8Array(16), new Uint8Array(16).fill(0xff)];

test.each(TAGS)('timing finds the tag only if the comparison stops early (%#)', (tag) => {
  const early = searchByTime(receiverOf('stop-early', tag), 16);
  expect(early.map(({ best }) => best)).toEqual([...tag]);
  const other = tag.with(15, 1).with(7, 1);
  expect(searchByTime(receiverOf('constant', other), 16)).toMatchObject([{ best: undefined }]);
  for (const offered of [tag, other, tag.with(0, 1)])
    for (const method of ['stop-early', 'constant'])
      expect(receiverOf(method, tag)(offered).accepted).toBe(timingSafeEqual(tag, offered));
});

test.each([
  ['stop-early', 0, 1],
  ['stop-early', 3, 4],
  ['stop-early', 16, 16],
  ['constant', 0, 16],
])('%s, with %i right bytes, compares %i', async (method, right, comparisons) => {
  expect(await valueOf({ of: 'tagComparisons', method, right })).toBe(comparisons);
});

test('a tag takes 256 tries for each byte', async () => {
  expect(await valueOf({ of: 'tagTries' })).toBe(16 * 256);
});

test('the additions for a digit follow from its bits', async () => {
  const scalar = `0f${toHex(random.bytes(31))}`;
  for (const digit of [1, 2, 33, 64]) {
    const ones = parseInt(scalar[digit - 1], 16)
      .toString(2)
      .replaceAll('0', '').length;
    const additions = { 'double-and-add': ones, constant: 1, 'skip-zero': Math.min(1, ones) };
    for (const [method, expected] of Object.entries(additions))
      expect(await valueOf({ of: 'digitAdditions', method, digit, scalar })).toBe(expected);
  }
});
