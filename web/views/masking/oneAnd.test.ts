/** The scenes on one masked gate, against their equations written out afresh. */
import { describe, expect, test } from 'vitest';
import { answerHere } from '../../core/lessons/answers/node.ts';
import { range } from '../../core/range.ts';
import { markupOf, partsAt, textsIn } from '../../test-support/markup.ts';
import { readParams } from '../../ui/params.ts';
import { DECK, SCENES } from './deck.ts';
import { PARAMS, sceneOf } from './params.ts';
import { lab } from './test-support/analyse.ts';
import { patterns } from './test-support/oracle.ts';

async function shown(query) {
  const settings = DECK.settingsOf(readParams(PARAMS, query).values);
  const { heading, picture } = await SCENES[query.scene].prepare(settings, lab, () => {});
  const markup = markupOf(picture.drawing);
  const bits = partsAt(markup, 'data-bit').map(([name, part]) => [name, Number(textsIn(part)[0])]);
  const words = [heading, picture.description, ...textsIn(markup)].join('\n');
  return { markup, words, bits: Object.fromEntries(bits) };
}

const OUTPUTS = {
  xor: ({ x0, x1, y0, y1 }) => [x0 ^ y0, x1 ^ y1],
  sharewise: ({ x0, x1, y0, y1 }) => [x0 & y0, x1 & y1],
  naive: ({ x0, x1, y0, y1 }) => [x0 & (y0 ^ y1), x1 & (y0 ^ y1)],
  refreshed: (shares) => OUTPUTS.naive(shares).map((bit) => bit ^ shares.r),
};
const casesOf = (width) => patterns(width).map(([x0, x1, y0, y1, r]) => ({ x0, x1, y0, y1, r }));

test.each([
  [{}, 'split'],
  [{ present: '1', lesson: 'a.b' }, 'split'],
  [{ at: '3' }, 'shares'],
  [{ bits: '32' }, 'shares'],
  [{ scene: 'shares' }, 'shares'],
  [{ scene: 'probe', at: '2' }, 'probe'],
])('the link %o opens %s', (query, scene) => {
  expect(sceneOf(query)).toBe(scene);
});

test('a bit’s shares are the mask, and the bit XOR the mask', async () => {
  for (const [bit, mask] of patterns(2)) {
    const { bits } = await shown({ scene: 'split', bit: `${bit}`, masks: `${mask}` });
    expect(bits).toEqual({ x: bit, mask, x0: bit ^ mask, x1: mask, recombined: bit });
  }
});

test.each([
  ['sharewise', '0', 'xor', 4],
  ['cross', '1', 'sharewise', 4],
  ['naive', '0', 'naive', 4],
  ['repair', '0', 'refreshed', 5],
  ['repair', '4', 'refreshed', 5],
])('%s, frame %s, draws every case of its equations', async (scene, at, equations, width) => {
  const seen = new Set();
  let wrong = 0;
  let words;
  for (const [x, y] of patterns(2))
    for (const masks of range(2 ** (width - 2))) {
      const frame = await shown({ scene, at, secrets: `${x}${y}`, masks: `${masks}` });
      const { bits } = frame;
      const [z0, z1] = OUTPUTS[equations](bits);
      expect(bits).toMatchObject({ x, y, x0: x ^ bits.x1, y0: y ^ bits.y1, z0, z1, z: z0 ^ z1 });
      seen.add([bits.x0, bits.x1, bits.y0, bits.y1, bits.r].join());
      wrong += Number(bits.z !== (equations === 'xor' ? x ^ y : x & y));
      words = frame.words;
    }
  expect(seen.size).toBe(2 ** width);
  expect(words).toContain(`${wrong ? `wrong in ${wrong} of the` : 'right in all'} ${seen.size}`);
});

test('the case that the share-wise AND opens on is one of its wrong ones', async () => {
  expect((await shown({ scene: 'cross', at: '1' })).bits).toMatchObject({ x: 1, y: 1, z: 0 });
});

test.each([
  ['naive', '2', 'naive', 4, 'naive-and'],
  ['repair', '1', 'refreshed', 5, 'unregistered-and'],
])('%s, frame %s, counts the ones of z0', async (scene, at, equations, width, gadget) => {
  const { markup, words } = await shown({ scene, at });
  const counts = [];
  for (const [y, [, side]] of partsAt(markup, 'data-side').entries()) {
    const cases = casesOf(width).filter(({ y0, y1 }) => (y0 ^ y1) === y);
    const z0 = cases.map((each) => OUTPUTS[equations](each)[0]);
    const row = new Map(partsAt(side, 'data-row')).get('z0');
    expect(textsIn(row).slice(1, 1 + cases.length)).toEqual(z0.map(String));
    counts.push(z0.filter(Boolean).length);
    expect(words).toContain(`When y is ${y}, z0 has ${counts[y]} ones in ${cases.length} cases`);
    const query = { of: 'ones', gadget, wire: 'z0', secret: 'y', when: y };
    expect((await answerHere(query)).value).toBe(counts[y]);
  }
  expect(counts).toHaveLength(2);
  expect(words.includes('z0 leaks y')).toBe(counts[0] !== counts[1]);
});

test('before r arrives, the outputs are those of the AND that leaks', async () => {
  for (const masks of range(8)) {
    const { bits } = await shown({ scene: 'repair', at: '3', masks: `${masks}` });
    expect([bits.z0, bits.z1]).toEqual(OUTPUTS.naive(bits));
  }
});

test.each([
  ['cross', 0, /wrong|outputs’ XOR is/],
  ['naive', 1, /ones in|leaks y/],
  ['repair', 2, /glitch/],
])('%s asks in frame %i, and answers only in the next', async (scene, at, answer) => {
  expect((await shown({ scene, at: `${at}` })).words).not.toMatch(answer);
  expect((await shown({ scene, at: `${at + 1}` })).words).toMatch(answer);
});

test.each([
  ['1', 3],
  ['2', 27],
  ['0', 9],
])(
  'in three shares, frame %s gives %i products to outputs that lack their shares',
  async (at, count) => {
    const { markup } = await shown({ scene: 'three', at });
    const given = partsAt(markup, 'data-product').flatMap(([product, part]) => {
      const share = /^to share (\d)/.exec(textsIn(part)[1] ?? '')?.[1];
      return share ? [product.includes(share)] : [];
    });
    expect(given).toEqual(Array(count).fill(false));
  },
);

describe('a lesson’s questions', () => {
  test.each([
    ['sharewise-and', 'no', 'no', 'no'],
    ['naive-and', 'yes', 'yes', 'yes'],
    ['unregistered-and', 'yes', 'no', 'yes'],
    ['dom-and', 'yes', 'no', 'no'],
  ])('%s: correct %s, leaks %s, with glitches %s', async (gadget, ...expected) => {
    const answers = await Promise.all([
      answerHere({ of: 'gadgetCorrect', gadget }),
      ...['plain', 'glitch'].map((model) => answerHere({ of: 'gadgetLeaks', gadget, model })),
    ]);
    expect(answers.map(({ value }) => value)).toEqual(expected);
  });

  test.each([
    [{ wire: 'q0' }, 'has no wire “q0”'],
    [{ secret: 'z' }, 'has no input “z”'],
    [{ gadget: 'prefix-tree', wire: 'r0', secret: 'g' }, 'has 17 input bits, and the limit is 9'],
  ])('a count with %o is refused', async (change, message) => {
    const query = { of: 'ones', gadget: 'naive-and', wire: 'z0', secret: 'y', when: 0, ...change };
    await expect(answerHere(query)).rejects.toThrow(message);
  });
});
