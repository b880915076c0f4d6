import { describe, expect, test } from 'vitest';
import { RTL_FOLDER } from '../catalogue/design.ts';
import { compileDesign } from '../../web/core/elaboration/compile.ts';
import { elaborate, sourcesOf, installedYosys, readTexts } from '../../scripts/build/elaborate.ts';
import { fromHex, toHex } from '../../web/core/text/hex.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { chacha } from '../../web/test-support/chacha.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { REDUCED_VECTORS } from '../../web/test-support/reducedRounds.ts';
import { VECTORS } from '../../web/test-support/rfc8439.ts';
import { ciphertextOf, finished, open } from '../../web/test-support/simulate.ts';
import { requireDesign, DESIGNS } from '../../web/core/catalogue.ts';

const [CONFIG_VALID, DATA_VALID, CIPHER_READY] = [0x10, 0x20, 0x40];

const setUp = (design, stimulus) =>
  stimulusActions(design, { ...stimulus, message: new Uint8Array() });
const drive = (control, cycles, bytes = new Uint8Array()) => ({
  kind: 'drive',
  control,
  bytes,
  cycles,
});

function vectorsFor(rounds) {
  if (rounds === 20) return VECTORS;
  return REDUCED_VECTORS.filter((vector) => vector.rounds === rounds).map((vector) => ({
    ...vector,
    counter: 0,
    plaintext: '0'.repeat(vector.keystream.length),
    ciphertext: vector.keystream,
  }));
}

describe.each(DESIGNS.filter(({ drawing }) => drawing?.kind === 'pfau'))('$id', (design) => {
  const {
    periodBlocks,
    cipher: { rounds },
    drawing: { architecture },
  } = design;
  const expected = (stimulus) => chacha(rounds, stimulus);
  // Enough for every place in the hardware to be used twice.
  const manyBytes = 64 * (architecture === 'pipeline' ? 4 * rounds + 9 : 2 * periodBlocks + 1) + 13;
  const latency = architecture === 'memory' ? 12 * rounds - 4 : 4 * rounds + 1;

  test('gives the published vectors', async () => {
    expect(vectorsFor(rounds).length).toBeGreaterThan(2);
    for (const { key, nonce, counter, plaintext, ciphertext } of vectorsFor(rounds)) {
      const stimulus = {
        key: fromHex(key),
        nonce: fromHex(nonce),
        counter,
        message: fromHex(plaintext),
      };
      expect(await ciphertextOf(design, stimulusActions(design, stimulus))).toBe(ciphertext);
    }
  });

  test('agrees with the oracle on partial blocks and several batches', async () => {
    const random = seededRandom(design.id);
    for (const length of [0, 1, 63, 64, 65, manyBytes]) {
      const stimulus = random.stimulus(length);
      expect(await ciphertextOf(design, stimulusActions(design, stimulus)), `${length}`).toBe(
        expected(stimulus),
      );
    }
  });

  test('carries into the counter’s second word, and no further', async () => {
    for (const high of [0x1234ffff, 0xffffffff]) {
      const stimulus = {
        ...seededRandom(high).stimulus(64 * (periodBlocks + 3)),
        counter: 2 ** 32 - 2,
      };
      new DataView(stimulus.nonce.buffer).setUint32(0, high, true);
      expect(await ciphertextOf(design, stimulusActions(design, stimulus))).toBe(
        expected(stimulus),
      );
    }
  });

  test.each([30, 85])(
    'keeps the streams’ rules when stalled in %i%% of cycles',
    async (percent) => {
      const stimulus = {
        ...seededRandom(percent).stimulus(manyBytes),
        backPressure: { seed: rounds, percent },
      };
      const simulation = await finished(design, stimulusActions(design, stimulus));
      expect(toHex((await simulation.output()).ciphertext)).toBe(expected(stimulus));

      const { dataValid, dataReady, input, cipherValid, cipherReady, output } =
        design.drawing.roles.port;
      const streams = [
        [dataValid, dataReady, input],
        [cipherValid, cipherReady, output],
      ];
      const frames = await simulation.frames(0, simulation.progress.reachedCycle, streams.flat());
      for (const [valid, ready, payload] of streams) {
        const offered = frames.filter((frame) => frame.isHigh(valid));
        const refused = offered.filter((frame) => !frame.isHigh(ready));
        expect(offered.length - refused.length).toBe(Math.ceil(manyBytes / 64));
        if (percent > 50) expect(refused.length).toBeGreaterThan(0);
        for (const frame of refused) {
          const next = frames[frame.cycle + 1];
          expect([next.isHigh(valid), next.hex(payload)]).toEqual([true, frame.hex(payload)]);
        }
      }
    },
  );

  test('takes the paper’s cycles a block, along a message', async () => {
    // Table I's rates and clocks give 32, 32 and 1 for ChaCha8; more rounds take longer in a core.
    const cycles = architecture === 'pipeline' ? 1 : (32 * rounds) / 8 / design.drawing.cores;
    const stimulus = seededRandom('speed').stimulus(64 * (3 * periodBlocks + 1));
    const { byteCycles } = await (
      await finished(design, stimulusActions(design, stimulus))
    ).output();
    expect([0, 1, 2, 3].map((period) => byteCycles[64 * periodBlocks * period])).toEqual(
      [0, 1, 2, 3].map((period) => latency + cycles * periodBlocks * period),
    );
  });

  test('loses nothing while the host stays away for long', async () => {
    const stimulus = seededRandom('away').stimulus(64 * 3);
    const blocks = [0, 64, 128].flatMap((start) => [
      { kind: 'encrypt', bytes: stimulus.message.slice(start, start + 64) },
      { kind: 'pause', cycles: latency + 30 },
    ]);
    expect(await ciphertextOf(design, [...setUp(design, stimulus), ...blocks])).toBe(
      expected(stimulus),
    );
  });

  test.each(['key', 'nonce', 'counter'])('takes a new %s mid-stream', async (field) => {
    const random = seededRandom(`${field} ${design.id}`);
    for (const cycles of [0, 1 + random.below(latency)]) {
      const before = random.stimulus([5, 64, 72][random.below(3)]);
      const counter = before.counter + Math.ceil(before.message.length / 64);
      const after = {
        ...before,
        counter,
        message: random.bytes(70),
        [field]: random.stimulus(0)[field],
      };
      const actions = [
        ...stimulusActions(design, before),
        { kind: 'pause', cycles },
        { kind: field, value: after.counter, bytes: after[field] },
        { kind: 'encrypt', bytes: after.message },
      ];
      expect(await ciphertextOf(design, actions)).toBe(expected(before) + expected(after));
    }
  });

  test('forgets everything at a reset, even in the middle of a block', async () => {
    const { message, ...abandoned } = seededRandom('reset').stimulus(70);
    const blank = { key: new Uint8Array(32), nonce: new Uint8Array(12), counter: 0, message };
    for (const cycles of [2, latency - 2, latency + 3]) {
      const actions = [
        ...setUp(design, abandoned),
        drive(DATA_VALID, cycles),
        { kind: 'reset', cycles: 1 },
        { kind: 'encrypt', bytes: message },
      ];
      expect(await ciphertextOf(design, actions), `after ${cycles}`).toBe(expected(blank));
    }
  });
});

describe('the streams', () => {
  const design = requireDesign('pfau-mem-8');
  const stimulus = seededRandom('streams').stimulus(640);

  test('hold a write back while data is on offer', async () => {
    const both = drive(CONFIG_VALID | DATA_VALID | CIPHER_READY | 4, 3, new Uint8Array([1, 2, 3]));
    const actions = [
      ...setUp(design, stimulus),
      both,
      { kind: 'encrypt', bytes: stimulus.message },
    ];
    expect(await ciphertextOf(design, actions)).toBe(chacha(8, stimulus));
  });

  test('can replace the constants, as a 128-bit key needs', async () => {
    // The draft's TC1, for ChaCha8 and a key of 16 zero bytes.
    const words = [1, 2].map((word) =>
      drive(
        CONFIG_VALID | word,
        1,
        Buffer.from('expand 16-byte k').subarray(4 * word, 4 * word + 4),
      ),
    );
    const actions = [...words, { kind: 'encrypt', bytes: new Uint8Array(8) }];
    expect(await ciphertextOf(design, actions)).toBe('e28a5fa4a67f8c5d');
  });

  test('stall alike for one seed, and otherwise for another', async () => {
    const cycles = async (seed) => {
      const actions = stimulusActions(design, { ...stimulus, backPressure: { seed, percent: 60 } });
      return (await (await finished(design, actions)).output()).byteCycles;
    };
    expect(await cycles(1)).toEqual(await cycles(1));
    expect(await cycles(1)).not.toEqual(await cycles(2));
  });

  test.each([
    ['pfau-reg', 100, 'the most is 95%'],
    ['comb-4qr', 10, 'back-pressure'],
  ])('of %s refuse back-pressure of %i%%', async (id, percent, message) => {
    const other = requireDesign(id);
    const actions = stimulusActions(other, { ...stimulus, backPressure: { seed: 1, percent } });
    await expect(open(other, actions)).rejects.toThrow(message);
  });
});

test.each([
  ['pfau-reg-8', { Depth: 2, Cores: 2 }, 4, 16],
  ['pfau-mem-8', { Depth: 2, Cores: 8 }, 32, 4],
  ['pfau-pipe-8', { Depth: 2 }, 1, 1],
])('%s works with %o', async (id, changes, periodBlocks, cyclesPerBlock) => {
  const base = requireDesign(id);
  const design = { ...base, periodBlocks, parameters: { ...base.parameters, ...changes } };
  const texts = readTexts(design.files, RTL_FOLDER);
  const { content, figures } = (await compileDesign(design, texts, installedYosys)).design;
  expect(64 * figures.cyclesPerByte).toBe(cyclesPerBlock);

  const stimulus = {
    ...seededRandom(id).stimulus(64 * 70),
    backPressure: { seed: 3, percent: 40 },
  };
  const run = loadWasm()
    .Circuit.fromBytes(content.netlist)
    .start(design.protocol, stimulusActions(design, stimulus));
  run.advance(10_000);
  expect(toHex(run.ciphertext())).toBe(chacha(8, stimulus));
});

test.each([
  ['pfau-reg', { RoundCount: 10 }, 'RoundCount must be 8, 12 or 20'],
  ['pfau-mem-8', { Cores: 9 }, 'Cores must be from 1 to RoundCount'],
  ['pfau-pipe-8', { Cores: 2 }, 'A Pipeline has no Memory and no Cores'],
])('%s does not elaborate with %o', async (id, changes, message) => {
  const sources = sourcesOf(requireDesign(id));
  const parameters = { ...sources.parameters, ...changes };
  await expect(elaborate({ ...sources, parameters })).rejects.toThrow(message);
});
