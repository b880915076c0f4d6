// What all the designs behind the CAESAR hardware API share: its words, the seed and the masks.
import { describe, expect, test } from 'vitest';
import { CAESAR_PHASES } from '../catalogue/designs/caesar/phases.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { range } from '../../web/core/range.ts';
import { maskStatus } from '../../web/core/simulation/masks.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { CAESAR, drive, opening, outcome, randomMessage, sealed, without } from './caesar.ts';
import { mapped, TO_LUTS } from './mapped.ts';
import { numberOf, trivium } from './trivium.ts';

const [PLAIN, MASKED] = ['ascon', 'ascon-ti'].map(requireDesign);
const random = seededRandom('ports');
const MESSAGE = randomMessage(MASKED, random, 3, 6);
const SEALED = sealed(MASKED, MESSAGE);

async function allFrames(design, actions, signals) {
  const simulation = await finished(design, actions);
  const { firstCycle, reachedCycle } = simulation.progress;
  return simulation.frames(firstCycle, reachedCycle, signals);
}

async function wordsOn(port, design, actions) {
  const [valid, ready, data] =
    port === 'do'
      ? ['do_valid_o', 'do_ready_i', 'do_data_o']
      : [`${port}_valid_i`, `${port}_ready_o`, `${port}_data_i`];
  const frames = await allFrames(design, actions, [valid, ready, data]);
  for (const [index, frame] of frames.slice(1).entries()) {
    const before = frames[index];
    if (before.isHigh(valid) && !before.isHigh(ready))
      expect([frame.isHigh(valid), frame.hex(data)]).toEqual([true, before.hex(data)]);
  }
  const passing = frames.filter((frame) => frame.isHigh(valid) && frame.isHigh(ready));
  return passing.map((frame) => frame.hex(data)).join('');
}

describe('the words on the ports, which stay until they are taken', () => {
  const stalled = (stimulus) =>
    stimulusActions(MASKED, { ...stimulus, backPressure: { seed: 3, percent: 70 } });
  const [key, nonce, aad, plaintext, text, tag] = [
    ...[MESSAGE.key, MESSAGE.nonce, MESSAGE.authentication.aad, MESSAGE.message],
    ...[SEALED.text, SEALED.tag],
  ].map((bytes) => toHex(bytes));
  const joined = (words) => words.replaceAll(' ', '');

  test('of an encryption', async () => {
    const on = (port) => wordsOn(port, MASKED, stalled(MESSAGE));
    expect(await on('sdi')).toBe(joined(`40000000 c7000010 ${key}`));
    expect(await on('pdi')).toBe(
      joined(`70000000 20000000 d2000010 ${nonce} 12000003 ${aad}00 47000006 ${plaintext}0000`),
    );
    expect(await on('do')).toBe(joined(`52000006 ${text}0000 83000010 ${tag} e0000000`));
  });

  test('of a decryption, whose status alone tells of the tag', async () => {
    const on = (port, given) => wordsOn(port, MASKED, stalled(opening(MESSAGE, given)));
    expect(await on('pdi', SEALED)).toBe(
      joined(
        `70000000 30000000 d2000010 ${nonce} 12000003 ${aad}00 56000006 ${text}0000 83000010 ${tag}`,
      ),
    );
    expect(await on('do', SEALED)).toBe(joined(`43000006 ${plaintext}0000 e0000000`));
    expect(await on('do', { ...SEALED, tag: new Uint8Array(16) })).toBe(
      joined(`43000006 ${plaintext}0000 f0000000`),
    );
  });
});

// The quickest design with each number of shares and each width of lane.
const KINDS = CAESAR.filter(({ id }) =>
  ['ketje-jr', 'ketje-jr-ti', 'jambu-simon-ti', 'ascon-ti'].includes(id),
);

describe.each(KINDS)('$id', (design) => {
  const run = (stimulus) => outcome(design, stimulusActions(design, stimulus));

  test('checks every bit of the tag, in the same number of cycles', async () => {
    const message = randomMessage(design, random, 0, 0);
    const { text, tag } = sealed(design, message);
    const lengths = new Set();
    for (const bit of range(8 * tag.length + 1)) {
      const given = tag.map((byte, place) => (place === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte));
      const actions = stimulusActions(design, opening(message, { text, tag: given }));
      const simulation = await finished(design, actions);
      expect((await simulation.output()).authentic).toBe(bit === 8 * tag.length);
      lengths.add(simulation.progress.reachedCycle);
    }
    expect(lengths.size).toBe(1);
  });

  test('takes fields in several segments of whole blocks', async () => {
    const message = randomMessage(design, random, 55, 101);
    const actions = stimulusActions(design, message).flatMap((action) =>
      ['aad', 'encrypt'].includes(action.kind)
        ? [0, 48].map((start) => ({
            ...action,
            bytes: action.bytes.slice(start, start ? undefined : 48),
          }))
        : action,
    );
    const { text, tag } = sealed(design, message);
    expect(await outcome(design, actions)).toMatchObject({ text: toHex(text), tag: toHex(tag) });
  });

  test('refuses a key, a nonce or a tag of another length', async () => {
    const message = randomMessage(design, random, 1, 1);
    const { text, tag } = sealed(design, message);
    for (const changed of [
      { ...message, key: message.key.slice(1) },
      { ...message, nonce: random.bytes(20) },
      opening(message, { text, tag: tag.slice(0, -2) }),
      opening(message, { text, tag: new Uint8Array() }),
    ])
      await expect(run(changed)).rejects.toThrow('refused its input');
  });

  test('gives out no keystream after the end of the text', async () => {
    const message = randomMessage(design, random, 0, 1);
    const words = await wordsOn('do', design, stimulusActions(design, message));
    expect(words.slice(8, 16)).toBe(`${toHex(sealed(design, message).text)}000000`);
  });
});

test('input that is out of order is refused until a reset', async () => {
  const actions = stimulusActions(PLAIN, MESSAGE);
  const [encrypt, finish] = actions.slice(-2);
  const empty = { kind: 'encrypt', bytes: new Uint8Array() };
  for (const wrong of [
    without(actions, 'key'),
    without(actions, 'aad'),
    [...actions.slice(0, -2), encrypt, empty, finish],
    [drive(1, 0x90000000), ...actions],
  ])
    await expect(outcome(PLAIN, wrong)).rejects.toThrow('refused its input');
  const again = [drive(1, 0x90000000, 3), { kind: 'reset', cycles: 1 }, ...actions];
  expect((await outcome(PLAIN, again)).tag).toBe(toHex(SEALED.tag));
});

test('a message goes through its phases in order', async () => {
  const frames = await allFrames(MASKED, stimulusActions(MASKED, MESSAGE), ['phase_o']);
  const phases = frames.map((frame) => CAESAR_PHASES[frame.number('phase_o')]);
  expect(phases.filter((phase, index) => phase !== phases[index - 1])).toEqual([
    ...['seed', 'idle', 'key', 'nonce', 'initialise', 'aad', 'message', 'finalise', 'tag', 'idle'],
  ]);
});

describe.each(KINDS.filter(({ protection }) => protection))('$id', (design) => {
  const seed = (...words) => words.map((word) => drive(4, word));
  const masksOff = (action) => ({ ...action, control: action.control | 0b10000 });
  const RESET = { kind: 'reset', cycles: 1 };
  const message = randomMessage(design, random, 0, 4);
  const unseeded = without(stimulusActions(design, message), 'masks');

  test.each([
    ['nothing', [], 'unseeded'],
    ['half a seed', seed(7), 'unseeded'],
    ['half a seed either side of a reset', [...seed(7), RESET, ...seed(9)], 'unseeded'],
    ['a seed of 0', seed(0, 0), 'unseeded'],
    ['a seed and a reset', [...seed(7, 9), RESET], 'unseeded'],
    ['masks off, and no seed', [masksOff(drive(0, 0, 5))], 'unseeded'],
    ['a seed of 0, and then another', seed(0, 0, 0, 1), 'masked'],
    ['a seed with no low bits', seed(1, 0), 'masked'],
    ['a seed, and then masks off', [...seed(7, 9), ...seed(7, 9).map(masksOff)], 'masked'],
    ['a seed of 0 with masks off', seed(0, 0).map(masksOff), 'masks off'],
  ])('after %s', async (_, history, status) => {
    const signals = ['mask_status_o', 'pdi_ready_o', 'sdi_ready_o'];
    const frames = await allFrames(design, [...history, drive(0, 0, 200)], signals);
    expect(maskStatus(design.protection, frames.at(-1))).toBe(status);
    expect(frames.at(-1).isHigh('pdi_ready_o')).toBe(status !== 'unseeded');
    const result = outcome(design, [...history, ...unseeded]);
    if (status === 'unseeded') await expect(result).rejects.toThrow('unseeded');
    else expect((await result).tag).toBe(toHex(sealed(design, message).tag));
  });

  test('draws Trivium’s keystream after its warm-up, and no bit twice', async () => {
    const masks = { seed: 2 ** 52 + 12345, enabled: true };
    const [bits, steps, ready] = ['bits_o', 'step_i', 'ready_o'].map(
      (name) => `gen_random.u_random.${name}`,
    );
    const actions = stimulusActions(design, { ...message, masks });
    const frames = await allFrames(design, actions, [bits, steps, ready]);
    const used = frames.filter((frame) => frame.isHigh(ready) && frame.isHigh(steps)).slice(0, 9);
    const width = used[0].width(bits);
    const key = range(64).map((bit) => Math.floor(masks.seed / 2 ** bit) % 2);
    const stream = trivium(key, 12 * width);
    const skipped = Math.ceil(1152 / width) * width - 1152;
    expect(used.map((frame) => BigInt(`0x${frame.hex(bits)}`))).toEqual(
      range(9).map((cycle) => numberOf(stream.slice(skipped + cycle * width).slice(0, width))),
    );
  });

  test('holds a key in new shares each time that it is used', async () => {
    const again = without(unseeded, 'key');
    const actions = [...stimulusActions(design, message), ...again, ...again];
    const frames = await allFrames(design, actions, ['start', 'key']);
    const sharings = frames
      .filter((frame) => frame.isHigh('start'))
      .map((frame) => frame.hex('key'));
    const digits = 2 * message.key.length;
    const shares = sharings.map((hex) => hex.match(new RegExp(`.{${digits}}`, 'g')));
    expect(new Set([...shares.flat(), toHex(message.key)]).size).toBe(
      3 * design.protection.shares + 1,
    );
    for (const sharing of shares)
      expect(sharing.reduce((sum, share) => sum ^ BigInt(`0x${share}`), 0n)).toBe(
        BigInt(`0x${toHex(message.key)}`),
      );
  });
});

test('after synthesis, no flip-flop of the hybrid AND reads every share of an operand', async () => {
  const { bits, coneOfNext, cone, net, flipFlops } = await mapped('ascon-ti', 'caesar_and', {
    before: TO_LUTS,
    parameters: { Width: 2 },
  });
  const sharesOf = (name, shares, bit, sources) =>
    range(shares).filter((share) => sources.includes(net(name, share, bit, shares)));
  expect(flipFlops).toHaveLength(9 * 2);
  for (const bit of range(2)) {
    for (const share of range(3)) {
      const others = range(3).filter((other) => other !== share);
      for (const [port, register] of [
        ['x_i', 'x_q'],
        ['y_i', 'y_q'],
      ]) {
        const loaded = coneOfNext(net(register, share, bit, 3));
        expect(sharesOf(port, 2, bit, loaded)).toEqual(share < 2 ? [share] : []);
        expect(sharesOf(register, 3, bit, coneOfNext(net('product_q', share, bit, 3)))).toEqual(
          others,
        );
      }
    }
  }
  expect(bits('z_o').map((bit) => cone(bit).length)).toEqual([1, 1, 2, 2]);
});
