import { expect, test } from 'vitest';
import { requireDesign } from '../../../core/catalogue.ts';
import { aeadActions } from '../../../core/simulation/aead.ts';
import { fromHex } from '../../../core/text/hex.ts';
import { opensslSeal, seededRandom } from '../../../test-support/oracle.ts';
import { finished } from '../../../test-support/simulate.ts';
import { tagOf } from './snapshot.ts';
import { snapshotsBetween } from '../../snapshots/read.ts';
import { sentence } from '../../snapshots/sentence.ts';

const AEAD = requireDesign('aead');
const random = seededRandom('aead moments');
const [stimulus, aad] = [{ ...random.stimulus(70), counter: 1 }, random.bytes(5)];
const sealed = opensslSeal(stimulus, aad);
const message = fromHex(sealed.ciphertext);

test.each([
  ['sealed', { authentication: { aad } }],
  ['authentic', { message, authentication: { aad, tag: fromHex(sealed.tag), busLatency: 3 } }],
  ['rejected', { message, authentication: { aad, tag: new Uint8Array(16), busLatency: 30 } }],
])('a message that ends %s is told in full', async (verdict, changes) => {
  const simulation = await finished(AEAD, aeadActions({ ...stimulus, ...changes }));
  const { firstCycle, reachedCycle } = simulation.progress;
  const snapshots = await snapshotsBetween(simulation, 1, firstCycle, reachedCycle);
  for (const snapshot of snapshots)
    expect(sentence(snapshot)).toMatch(/^(?!.*(undefined|NaN|\d{6}))[A-Z].*\.$/);

  const all = (read) => snapshots.flatMap((snapshot) => read(snapshot) ?? []);
  expect(all(({ keyWord }) => keyWord)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(all(({ stored }) => stored?.bytes)).toEqual([4, 1, ...Array(17).fill(4), 2]);
  expect(snapshots.filter(({ padded }) => padded)).toHaveLength(2);
  // One block of AAD, five of text, and the lengths.
  expect(snapshots.filter(({ poly }) => poly === 'multiply')).toHaveLength(7 * AEAD.drawing.digits);
  expect([snapshots.at(-1).verdict, tagOf(snapshots.at(-1))]).toEqual([verdict, sealed.tag]);
});
