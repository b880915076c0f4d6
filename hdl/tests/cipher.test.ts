import { describe, expect, test } from 'vitest';
import { fromHex } from '../../web/core/text/hex.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { openssl, seededRandom } from '../../web/test-support/oracle.ts';
import { VECTORS } from '../../web/test-support/rfc8439.ts';
import { ciphertextOf, finished } from '../../web/test-support/simulate.ts';
import { DESIGNS } from '../../web/core/catalogue.ts';

const ENCRYPT = 0xd;

const ON_CONTROL_PORT = DESIGNS.filter(({ protocol }) => protocol.kind === 'controlPort');

describe.each(ON_CONTROL_PORT)('$id', (design) => {
  const wordBytes = design.protocol.wordBits / 8;
  const setUp = (stimulus) => stimulusActions(design, { ...stimulus, message: new Uint8Array() });

  async function firstWordCycle(stimulus) {
    const simulation = await finished(
      design,
      stimulusActions(design, { ...stimulus, message: new Uint8Array(1) }),
    );
    return simulation.progress.reachedCycle;
  }

  test('gives every vector of RFC 8439', async () => {
    for (const { section, key, nonce, counter, plaintext, ciphertext } of VECTORS) {
      const stimulus = {
        key: fromHex(key),
        nonce: fromHex(nonce),
        counter,
        message: fromHex(plaintext),
      };
      expect(await ciphertextOf(design, stimulusActions(design, stimulus)), section).toBe(
        ciphertext,
      );
    }
  });

  test('agrees with OpenSSL on partial words and several batches', async () => {
    const random = seededRandom(design.id);
    const batches =
      64 * Math.max(2 * design.periodBlocks + 1, design.drawing?.kind === 'pipelined' ? 45 : 5);
    for (const length of [0, 1, 3, 4, 5, 7, 8, 9, 63, 64, 65, 127, 128, 129, batches + 13]) {
      const stimulus = random.stimulus(length);
      expect(await ciphertextOf(design, stimulusActions(design, stimulus)), `${length} bytes`).toBe(
        openssl(stimulus),
      );
    }
  });

  test('carries through the counter, up to its last value', async () => {
    for (const counter of [0xfffe, 2 ** 32 - 3]) {
      const stimulus = { ...seededRandom(counter).stimulus(192), counter };
      expect(await ciphertextOf(design, stimulusActions(design, stimulus))).toBe(openssl(stimulus));
    }
  });

  test('waits through short and long pauses between words', async () => {
    const random = seededRandom(`pauses ${design.id}`);
    const stimulus = random.stimulus(64 * (design.periodBlocks + 3));
    const latency = await firstWordCycle(stimulus);
    const actions = setUp(stimulus);
    for (let start = 0; start < stimulus.message.length; start += wordBytes) {
      actions.push({ kind: 'encrypt', bytes: stimulus.message.slice(start, start + wordBytes) });
      actions.push({
        kind: 'pause',
        cycles: random.below(8) === 0 ? latency + 9 : random.below(4),
      });
    }
    expect(await ciphertextOf(design, actions)).toBe(openssl(stimulus));
  });

  test('leaves the ciphertext alone at control values 0, E and F', async () => {
    const random = seededRandom('no operation');
    const stimulus = random.stimulus(2 * wordBytes);
    const idle = [0x0, 0xe, 0xf].map((control) => ({
      kind: 'drive',
      control,
      bytes: random.bytes(4),
      cycles: 2,
    }));
    const halves = [stimulus.message.slice(0, wordBytes), stimulus.message.slice(wordBytes)].map(
      (bytes) => ({
        kind: 'encrypt',
        bytes,
      }),
    );
    expect(await ciphertextOf(design, [...setUp(stimulus), halves[0], ...idle, halves[1]])).toBe(
      openssl(stimulus),
    );
  });

  test.each(['key', 'nonce', 'counter'])('takes a new %s mid-stream', async (field) => {
    const random = seededRandom(`${field} ${design.id}`);
    const latency = await firstWordCycle(random.stimulus(0));
    // Every phase of the slow clock, then any moment up to and past the block computed ahead.
    const phases = Array.from({ length: design.protocol.clockRatio + 1 }, (_, cycles) => cycles);
    for (const cycles of [...phases, random.below(latency), latency + 40]) {
      const before = random.stimulus([wordBytes, 61, 64, 72][random.below(4)]);
      const unusedBlock = before.counter + Math.ceil(before.message.length / 64);
      const after = {
        ...before,
        counter: unusedBlock,
        message: random.bytes(70),
        [field]: random.stimulus(0)[field],
      };
      const write =
        field === 'counter'
          ? { kind: field, value: after.counter }
          : { kind: field, bytes: after[field] };
      const actions = [
        ...stimulusActions(design, before),
        { kind: 'pause', cycles },
        write,
        { kind: 'encrypt', bytes: after.message },
      ];
      expect(await ciphertextOf(design, actions), `after ${cycles} cycles`).toBe(
        openssl(before) + openssl(after),
      );
    }
  });

  test('starts afresh after a reset at any point of a block', async () => {
    const random = seededRandom(`reset ${design.id}`);
    const latency = await firstWordCycle(random.stimulus(0));
    for (const cycles of [
      1,
      2,
      latency - 1,
      latency,
      latency + 3,
      random.below(latency),
      random.below(2 * latency),
    ]) {
      const [abandoned, stimulus] = [random.stimulus(0), random.stimulus(70)];
      const request = { kind: 'drive', control: ENCRYPT, bytes: random.bytes(4), cycles };
      const actions = [
        ...setUp(abandoned),
        request,
        { kind: 'reset', cycles: 1 },
        ...stimulusActions(design, stimulus),
      ];
      expect(await ciphertextOf(design, actions), `after ${cycles} cycles`).toBe(openssl(stimulus));
    }
  });

  test('forgets the key, nonce and counter at a reset', async () => {
    const stimulus = seededRandom('forget').stimulus(8);
    const blank = {
      key: new Uint8Array(32),
      nonce: new Uint8Array(12),
      counter: 0,
      message: stimulus.message,
    };
    const actions = [
      ...stimulusActions(design, stimulus),
      { kind: 'reset', cycles: 1 },
      ...(design.protection ? [{ kind: 'masks', ...stimulus.masks }] : []),
      { kind: 'encrypt', bytes: stimulus.message },
    ];
    expect(await ciphertextOf(design, actions)).toBe(openssl(stimulus) + openssl(blank));
  });
});
