import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { requireDesign } from '../../../core/catalogue.ts';
import { range } from '../../../core/range.ts';
import { stimulusActions } from '../../../core/simulation/simulation.ts';
import { fromHex, toHex } from '../../../core/text/hex.ts';
import { seededRandom } from '../../../test-support/oracle.ts';
import { finished } from '../../../test-support/simulate.ts';
import { snapshotAt, snapshotsBetween } from '../../snapshots/read.ts';
import { sentence } from '../../snapshots/sentence.ts';
import { AsconSchematic } from './AsconSchematic.tsx';
import { bytesAtRate, piecesOf, realValue, stateWord, tagOf } from './values.ts';

// Ascon-128 by its specification's table, a column of five bits at a time.
const S_BOX = fromHex('040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17');
// prettier-ignore
const SHIFTS = [[19n, 28n], [61n, 39n], [1n, 6n], [10n, 17n], [7n, 41n]];
const rotated = (x, by) => BigInt.asUintN(64, (x >> by) | (x << (64n - by)));
const big = (hex) => BigInt(`0x${hex}`);
const hexOf = (word) => word.toString(16).padStart(16, '0');
const wordsOf = (hex) => (hex.match(/.{16}/g) ?? []).map(big);
const padded = (bytes) => wordsOf(`${toHex(bytes)}80${'0'.repeat(14)}`);

function roundOf(state, index) {
  const x = state.with(2, state[2] ^ BigInt(0xf0 - 15 * index));
  const out = [0n, 0n, 0n, 0n, 0n];
  for (let bit = 0n; bit < 64n; bit++) {
    const column = S_BOX[x.reduce((sum, word) => 2 * sum + Number((word >> bit) & 1n), 0)];
    for (const word of range(5)) out[word] |= BigInt((column >> (4 - word)) & 1) << bit;
  }
  return out.map((word, at) => word ^ rotated(word, SHIFTS[at][0]) ^ rotated(word, SHIFTS[at][1]));
}

function ascon(key, nonce, aad, text) {
  const [k0, k1] = wordsOf(toHex(key));
  let x = [0x80400c0600000000n, k0, k1, ...wordsOf(toHex(nonce))];
  const [rounds, blocks] = [[], []];
  const mix = (...words) => (x = x.map((word, at) => word ^ (words[at] ?? 0n)));
  const permute = (count) =>
    range(count).forEach((at) => {
      x = roundOf(x, 12 - count + at);
      rounds.push([at + 1, count, ...x.map(hexOf)]);
    });
  permute(12);
  mix(0n, 0n, 0n, k0, k1);
  for (const block of aad.length > 0 ? padded(aad) : []) {
    mix(block);
    permute(6);
  }
  mix(0n, 0n, 0n, 0n, 1n);
  for (const block of padded(text)) {
    if (blocks.length > 0) permute(6);
    blocks.push(hexOf(mix(block)[0]));
  }
  mix(0n, k0, k1);
  permute(12);
  const tag = mix(0n, 0n, 0n, k0, k1).slice(3).map(hexOf).join('');
  return { rounds, tag, ciphertext: blocks.join('').slice(0, 2 * text.length) };
}

async function run(id, stimulus) {
  const design = requireDesign(id);
  const simulation = await finished(design, stimulusActions(design, stimulus));
  const { firstCycle, reachedCycle } = simulation.progress;
  const cycles = range(reachedCycle - firstCycle + 1).map((at) => firstCycle + at);
  const snapshots = await Promise.all(cycles.map((cycle) => snapshotAt(simulation, 1, cycle)));
  const brief = await snapshotsBetween(simulation, 1, firstCycle, reachedCycle);
  expect(brief.map(sentence)).toEqual(snapshots.map(sentence));
  return snapshots;
}

const random = seededRandom('ascon drawing');
const [key, nonce] = [random.bytes(16), random.bytes(16)];
const messageOf = (message, aad, changes = {}) => ({
  ...random.stimulus(0),
  ...{ key, nonce, message, authentication: { aad }, masks: { seed: 7, enabled: true } },
  ...changes,
});
const drawnText = (snapshot) =>
  renderToStaticMarkup(
    <svg>
      <AsconSchematic snapshot={snapshot} />
    </svg>,
  ).replace(/(<[^>]*>)+/g, ' ');

test.each([
  ['ascon', 3, 11, 'sealed'],
  ['ascon', 0, 0, 'rejected'],
  ['ascon-ti', 8, 9, 'authentic'],
  ['ascon-ti', 0, 8, 'sealed'],
])('%s draws each round, byte and tag of %i + %i bytes, %s', async (id, ...shape) => {
  const [aad, text, verdict] = [random.bytes(shape[0]), random.bytes(shape[1]), shape[2]];
  const expected = ascon(key, nonce, aad, text);
  const tag = { authentic: fromHex(expected.tag), rejected: new Uint8Array(16) }[verdict];
  const [given, result] = [toHex(text), expected.ciphertext][tag ? 'reverse' : 'slice']();
  const snapshots = await run(
    id,
    messageOf(fromHex(given), aad, {
      authentication: { aad, tag },
      backPressure: { seed: 3, percent: tag ? 0 : 85 },
    }),
  );

  const ends = snapshots.filter(({ step, round }) => step === 'round' && round.cycle === 7);
  const stateOf = (snapshot) => range(5).map((word) => realValue(stateWord(snapshot, word)));
  expect(ends.map((end) => [end.round.number, end.round.count, ...stateOf(end)])).toEqual(
    expected.rounds,
  );
  const bytes = (role) =>
    snapshots
      .filter(({ step }) => step === 'absorb')
      .map((snapshot) => bytesAtRate(snapshot)[role])
      .flatMap((shares) => (shares ? realValue(shares) : []))
      .join('');
  expect([bytes('given'), bytes('result')]).toEqual([toHex(aad) + given, result]);
  const last = snapshots.at(-1);
  expect([last.verdict, tagOf(last)]).toEqual([verdict, expected.tag]);
  expect(drawnText(last)).toContain(expected.tag.match(/../g).join(' '));

  const captions = new Map(snapshots.map((snapshot) => [sentence(snapshot), snapshot]));
  for (const [caption, snapshot] of captions) {
    expect(caption.length, caption).toBeLessThan(80);
    expect(caption).toMatch(/^(?!.*(undefined|NaN|false|byte (0|17|-)))[A-Z].*\.$/);
    if (snapshot.step === 'round' && snapshot.round.number > 1) continue;
    const drawn = drawnText(snapshot);
    expect(drawn).not.toMatch(/undefined|NaN/);
    for (const word of range(5))
      expect(drawn).toContain(`x${word} ${stateWord(snapshot, word).join(' ')}`);
  }
});

test.each(['ascon', 'ascon-ti'])('the AND of %s holds what its labels say', async (id) => {
  const snapshots = await run(id, messageOf(new Uint8Array(), new Uint8Array()));
  const round = snapshots.filter(({ step }) => step === 'round').slice(7, 14);
  const [x0, x1, x2, x3, x4] = wordsOf(
    ascon(key, nonce, [], new Uint8Array()).rounds[0].slice(2).join(''),
  );
  const x = [x0 ^ x4, x1, x2 ^ x1 ^ 0xe1n, x3, x4 ^ x3];
  const not = (word) => BigInt.asUintN(64, ~word);
  const held = ({ after, design }, role) =>
    big(realValue(piecesOf(after, design.drawing.roles.and[role])));
  for (const product of range(5)) {
    const [taking, computing] = round.slice(product);
    const [left, right] = /NOT y(\d) .*? y(\d) /.exec(drawnText(taking)).slice(1);
    expect([held(taking, 'left'), held(taking, 'right')]).toEqual([not(x[left]), x[right]]);
    expect(drawnText(taking)).toContain(`${product + 1}: ¬y${left} · y${right}`);
    expect(held(computing, 'product')).toBe(not(x[left]) & x[right]);
    expect(sentence(computing)).toMatch(
      RegExp(`computes product ${product + 1}|product ${product + 1} computed`),
    );
  }
});

test('a new seed changes the shares, unless the masks are off', async () => {
  const loaded = async (masks) => {
    const snapshots = await run(
      'ascon-ti',
      messageOf(new Uint8Array(), new Uint8Array(), { masks }),
    );
    return snapshots.find(({ cycle }) => cycle === 10);
  };
  const [first, second, off, offAgain] = await Promise.all(
    [1, 2, 3, 4].map((seed) => loaded({ seed, enabled: seed < 3 })),
  );
  expect(stateWord(first, 0)).not.toEqual(stateWord(second, 0));
  expect(stateWord(off, 0)).toEqual(stateWord(offAgain, 0));
  expect(drawnText(first)).toMatch(/128 fresh bits.*64 fresh bits/);
  expect(drawnText(off)).not.toContain('fresh bits');
});
