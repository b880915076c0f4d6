// What the sharings of ACORN and Ketje Jr rely on. caesar.test.ts checks what they compute.
import { expect, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { range } from '../../web/core/range.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { randomMessage } from './caesar.ts';
import { mapped, TO_LUTS } from './mapped.ts';

async function framesOfMessage(id, signals) {
  const design = requireDesign(id);
  const message = {
    ...randomMessage(design, seededRandom(id), 9, 127),
    masks: { seed: 23, enabled: true },
    backPressure: { seed: 4, percent: 30 },
  };
  const simulation = await finished(design, stimulusActions(design, message));
  const { firstCycle, reachedCycle } = simulation.progress;
  return simulation.frames(firstCycle, reachedCycle, signals);
}

/** Keccak's χ on a row of five bits. */
function chi(row) {
  const along = (places) => ((row * 0b100001) >> places) & 31;
  return row ^ (~along(1) & along(2));
}

/** The 40 rows of one share of a Keccak state. */
function rowsOf(frame, signal, share) {
  const state = BigInt(`0x${frame.hex(signal)}`) >> BigInt(200 * share);
  const bit = (x, y, z) => Number((state >> BigInt(8 * (x + 5 * y) + z)) & 1n);
  return range(40).map((row) =>
    range(5).reduce((sum, x) => sum | (bit(x, row >> 3, row % 8) << x), 0),
  );
}

test.each([
  ['ketje-jr-ti', 1],
  ['ketje-jr-ti-hardened', 2],
])('in %s, each round leaves share 1 a permutation of the fresh bits', async (id, cycles) => {
  const [round, moved, random, state] = ['round_i', 'moved', 'random_i', 'state_o'].map(
    (name) => `u_core.u_permutation.${name}`,
  );
  const mask = (share, fresh) => chi(share) ^ chi(share ^ fresh);
  for (const share of range(32))
    expect(new Set(range(32).map((fresh) => mask(share, fresh))).size).toBe(32);

  const frames = await framesOfMessage(id, [round, moved, random, state]);
  const seen = new Set();
  for (const [cycle, frame] of frames.entries()) {
    if (!frame.isHigh(round)) continue;
    const [shares, fresh] = [moved, random].map((signal) => rowsOf(frame, signal, 0));
    const expected = shares.map((share, row) => mask(share, fresh[row]));
    expect(rowsOf(frames[cycle + cycles], state, 1)).toEqual(expected);
    shares.forEach((share, row) => seen.add(32 * share + fresh[row]));
  }
  expect(seen.size).toBeGreaterThan(0.9 * 32 * 32);
});

test('after synthesis, share s of χ reads no share s', async () => {
  const { cone, net } = await mapped('ketje-jr-ti', 'ketje_chi', {
    before: TO_LUTS,
    parameters: { Planes: 1, LaneBits: 1 },
  });
  for (const share of range(3)) {
    const sources = range(5).flatMap((x) => cone(net('y_o', share, x, 3)));
    const isRead = (other) => range(5).some((x) => sources.includes(net('x_i', other, x, 3)));
    expect(range(3).filter(isRead)).toEqual(range(3).filter((other) => other !== share));
  }
});

test('ACORN masks its products with other bits than their operands', async () => {
  const [load, multiply, random] = ['load_i', 'multiply_i', 'random_i'].map(
    (name) => `u_core.u_state.u_and.${name}`,
  );
  const masks = (await framesOfMessage('acorn-ti', [load, multiply, random])).flatMap((frame) => {
    const [product, ...operands] = frame.hex(random).match(/.{16}/g);
    return [...(frame.isHigh(load) ? operands : []), ...(frame.isHigh(multiply) ? [product] : [])];
  });
  // One load after the state is cleared, and one for each byte that it takes in.
  expect(new Set(masks).size).toBe(3 * (1 + 224 + 9 + 32 + 127 + 32 + 96));
});
