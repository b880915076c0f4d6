import { describe, expect, test } from 'vitest';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { openssl, seededRandom } from '../../web/test-support/oracle.ts';
import { ciphertextOf, engine, finished, open } from '../../web/test-support/simulate.ts';
import { range } from '../../web/core/range.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { numberOf, trivium } from './trivium.ts';

const [SEED, RANDOMNESS] = [0xe, 0xf];
const STIMULUS = seededRandom('masks').stimulus(64);
const lfsrs = ({ protection: { shares } }) =>
  range(17 * (shares - 1)).map((lfsr) => `u_masks.gen_lfsr[${lfsr}].u_lfsr.state_q`);
const bigOf = (frame, signal) => BigInt(`0x${frame.hex(signal)}`);

async function frameAt(design, masks, cycle, signals) {
  const { handle } = await engine.open(design, stimulusActions(design, { ...STIMULUS, masks }));
  const { words } = engine.sample(handle, cycle, 1, signals);
  engine.close(handle);
  return words;
}

/** Over GF(2). */
function rank(rows) {
  const pivots = new Map();
  for (let row of rows) {
    while (row !== 0n) {
      const lowest = row & -row;
      if (!pivots.has(lowest)) pivots.set(lowest, row);
      row ^= pivots.get(lowest);
    }
  }
  return pivots.size;
}

test('the oracle gives eSTREAM’s Trivium keystream for the zero key', () => {
  const bits = trivium([], 64);
  const bytes = range(8).map((byte) => Number(numberOf(bits.slice(8 * byte, 8 * byte + 8))));
  expect(Buffer.from(bytes).toString('hex')).toBe('fbe0bf265859051b');
});

describe.each(['ti-4qr', 'lc-4qr'].map(requireDesign))('$id', (design) => {
  const { state, masks } = design.drawing.roles;

  test.each([1, 2 ** 32, 2 ** 53 - 1])(
    'loads its LFSRs from Trivium, with seed %d',
    async (seed) => {
      const simulation = await open(
        design,
        stimulusActions(design, { ...STIMULUS, masks: { seed, enabled: true } }),
      );
      const frame = await simulation.frame(0, lfsrs(design));
      // The hardware warms up for 1,160 steps, eight more than it must.
      const stream = trivium(
        range(64).map((bit) => Math.floor(seed / 2 ** bit) % 2),
        1400,
      ).slice(8);
      expect(lfsrs(design).map((lfsr) => bigOf(frame, lfsr))).toEqual(
        lfsrs(design).map((_, lfsr) => numberOf(stream.slice(40 * lfsr, 40 * lfsr + 40))),
      );
    },
  );

  test('is ready exactly when the catalogue says', async () => {
    const simulation = await finished(design, [{ kind: 'masks', seed: 5, enabled: true }]);
    const frames = await simulation.frames(-1, 0, [masks.ready]);
    expect(frames.map((frame) => frame.isHigh(masks.ready))).toEqual([false, true]);
  });

  test('has masks of full rank across consecutive seeds', async () => {
    const maskBits = 512 * (design.protection.shares - 1);
    const rows = [];
    for (const seed of range(maskBits + 24)) {
      const words = await frameAt(design, { seed: seed + 1, enabled: true }, 1, [state.words]);
      rows.push(BigInt(`0x${Buffer.from(words.slice(16).buffer).toString('hex')}`));
    }
    // Differences, so that a combination of masks that is always 1 counts against the rank too.
    expect(rank(rows.map((row) => row ^ rows[0]))).toBe(maskBits);
  });

  test('steps an LFSR whenever its bits are used, and at no other time', async () => {
    const { load, ripple, finalRipple, encrypt } = design.drawing.roles;
    const [stateLfsr, wordLfsr] = [lfsrs(design)[0], lfsrs(design).at(-1)];
    const simulation = await finished(
      design,
      stimulusActions(design, { ...STIMULUS, message: new Uint8Array(68) }),
    );
    const frames = await simulation.frames(0, simulation.progress.reachedCycle, [
      stateLfsr,
      wordLfsr,
      load,
      ripple.start,
      finalRipple.start,
      encrypt,
    ]);
    const cyclesWhen = (happens) =>
      frames.slice(1).flatMap((after, row) => (happens(frames[row], after) ? [after.cycle] : []));
    const steps = (lfsr) => cyclesWhen((before, after) => before.hex(lfsr) !== after.hex(lfsr));
    const uses = (...strobes) =>
      cyclesWhen((before) => strobes.some((strobe) => before.isHigh(strobe)));
    expect(steps(stateLfsr)).toEqual(uses(load, finalRipple.start));
    expect(steps(wordLfsr)).toEqual(uses(ripple.start, finalRipple.start, encrypt));
    expect([steps(stateLfsr).length, steps(wordLfsr).length]).toEqual([2 * 2, 2 * 81 + 17]);
  });

  test('leaves share 0 bare with randomness off, and still encrypts', async () => {
    const masks = { seed: 7, enabled: false };
    const words = await frameAt(design, masks, 1, [state.words]);
    expect([...words.slice(0, 16)]).toEqual([...engine.traceBlock(STIMULUS, 20).initial]);
    expect(words.slice(16).every((word) => word === 0)).toBe(true);
    expect(await ciphertextOf(design, stimulusActions(design, { ...STIMULUS, masks }))).toBe(
      openssl(STIMULUS),
    );
  });
});

test.each(['ti-4qr', 'lc-4qr', 'lc-4qr-hardened'].map(requireDesign))(
  '$id encrypts alike while it is reseeded and switched at any moment',
  async (design) => {
    const random = seededRandom(`meddling ${design.id}`);
    const stimulus = random.stimulus(80);
    const meddle = () => [
      {
        kind: 'drive',
        control: random.below(2) ? SEED : RANDOMNESS,
        bytes: random.bytes(4),
        cycles: 1,
      },
      { kind: 'pause', cycles: random.below(70) },
    ];
    const words = range(20).flatMap((word) => [
      { kind: 'encrypt', bytes: stimulus.message.slice(4 * word, 4 * word + 4) },
      // The second block is computed ahead after word 16.
      ...range(word === 15 ? 400 : 1).flatMap(meddle),
    ]);
    const setUp = stimulusActions(design, { ...stimulus, message: new Uint8Array() });
    expect(await ciphertextOf(design, [...setUp, ...words])).toBe(openssl(stimulus));
  },
);

test.each([
  ['ti-4qr', 4],
  ['lc-4qr', 2],
  ['ti-4qr-zero-carry', 1],
])('%s shares its carry-in of 0 in %i ways', async (id, ways) => {
  const design = requireDesign(id);
  const { carry } = design.drawing.roles.data.units[0].adder;
  const seen = new Set();
  for (const seed of range(40)) {
    const words = await frameAt(design, { seed: seed + 1, enabled: true }, 3, [carry]);
    expect(words.reduce((sum, word) => sum ^ word)).toBe(0);
    seen.add(words.join());
  }
  expect(seen.size).toBe(ways);
});

test.each([
  ['ti-4qr', true],
  ['lc-4qr', true],
  ['lc-4qr-hardened', true],
  ['ti-4qr-free-running', false],
])('%s writes each carry once an addition: %s', async (id, once) => {
  const design = requireDesign(id);
  const { carry, augend } = design.drawing.roles.data.units[0].adder;
  const simulation = await open(design, stimulusActions(design, STIMULUS));
  const frames = await simulation.frames(3, 200, [carry, augend]);
  const addition = frames.slice(
    0,
    frames.findIndex((frame) => bigOf(frame, augend) === 0n),
  );
  const writes = range(32).map((bit) => {
    const sharings = addition.map((frame) =>
      frame
        .words(carry)
        .map((word) => (word >>> bit) & 1)
        .join(),
    );
    return sharings.filter((sharing, row) => row > 0 && sharing !== sharings[row - 1]).length;
  });
  expect(Math.max(...writes) === 1).toBe(once);
});

test('a hardened gate’s y1 arrives after its other inputs, and leaves before them', async () => {
  const design = requireDesign('lc-4qr-hardened');
  const scope = 'u_block.gen_unit[0].u_quarter.u_adder.gen_hardened.u_carry';
  const gates = ['ab', 'bc', 'ca'].map((name) => `${scope}.u_${name}.gen_and.u_gate`);
  gates.push(...['first', 'second'].map((name) => `${scope}.u_${name}.gen_or.u_gate.u_and`));
  const signals = gates.flatMap((gate) => ['x_i', 'y_i', 'y1_q'].map((name) => `${gate}.${name}`));
  const frames = await (
    await open(design, stimulusActions(design, STIMULUS))
  ).frames(0, 1600, signals);

  for (const gate of gates) {
    let arrivals = 0;
    frames.slice(1).forEach((after, row) => {
      const before = frames[row];
      const moved = (name) => bigOf(before, `${gate}.${name}`) ^ bigOf(after, `${gate}.${name}`);
      const early = (moved('x_i') | (moved('x_i') >> 31n) | moved('y_i')) & (2n ** 31n - 1n);
      const y1 = bigOf(before, `${gate}.y1_q`) | bigOf(after, `${gate}.y1_q`);
      expect(early & y1, `${gate} in cycle ${after.cycle}`).toBe(0n);
      arrivals += Number(moved('y1_q') !== 0n);
    });
    expect(arrivals).toBeGreaterThan(50);
  }
});
