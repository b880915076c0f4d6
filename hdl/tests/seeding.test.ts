// When a masked design encrypts, and what its status says.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sourcesOf } from '../../scripts/build/elaborate.ts';
import { verilatedModel } from '../../scripts/verilator/model.ts';
import { maskStatus } from '../../web/core/simulation/masks.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { openssl, seededRandom } from '../../web/test-support/oracle.ts';
import { ciphertextOf, finished } from '../../web/test-support/simulate.ts';
import { DESIGNS, requireDesign } from '../../web/core/catalogue.ts';
import { lockstep } from './lockstep.ts';

const STIMULUS = seededRandom('seeding').stimulus(4);
const [, nonce, key, counter, encrypt] = stimulusActions(requireDesign('ti-4qr'), STIMULUS);
const SET_UP = [nonce, key, counter];

const drive = (control, word, cycles = 1) => {
  const bytes = new Uint8Array(Uint32Array.of(word).buffer);
  return { kind: 'drive', control, bytes, cycles };
};
const seed = (...words) => words.map((word) => drive(0xe, word));
const [OFF, ON] = [drive(0xf, 0), drive(0xf, 1)];
const RESET = { kind: 'reset', cycles: 1 };
/** Longer than a seed takes to expand, so a design that may start a block has. */
const ASK = drive(0xd, 0, 80);

/** What the host does after a reset, and the status that follows. */
const HISTORIES = [
  ['nothing', [], 'unseeded'],
  ['only switching masks on', [ON], 'unseeded'],
  ['half a seed', seed(7), 'unseeded'],
  ['half a seed either side of a reset', [...seed(7), RESET, ...seed(9)], 'unseeded'],
  ['a seed of 0', seed(0, 0), 'unseeded'],
  ['a seed, and then one of 0', seed(7, 9, 0, 0), 'unseeded'],
  ['a reset while the seed is expanded', [...seed(7, 9), RESET], 'unseeded'],
  ['a reset in a block', [...seed(7, 9), ASK, RESET], 'unseeded'],
  ['a reset with masks off', [OFF, ASK, RESET], 'unseeded'],
  ['masks off and on again', [OFF, ON], 'unseeded'],
  ['masks off', [OFF], 'masks off'],
  ['masks off and a seed of 0', [...seed(0, 0), OFF], 'masks off'],
  ['masks off and then a seed', [OFF, ...seed(7, 9)], 'masks off'],
  ['a seed with no high bits', seed(0, 1), 'masked'],
  ['a seed with no low bits', seed(1, 0), 'masked'],
  ['a seed that comes late', [ASK, ...seed(7, 9)], 'masked'],
  ['a seed, and masks off and on again', [...seed(7, 9), OFF, ON], 'masked'],
  ['a block abandoned with masks off', [OFF, ASK, ...seed(7, 9), ON], 'masked'],
];

const MASKED = DESIGNS.filter(
  ({ protection, protocol }) => protection && protocol.kind === 'controlPort',
);

describe.each(MASKED)('$id', (design) => {
  const { state } = design.drawing.roles;

  async function lastFrame(actions) {
    const simulation = await finished(design, actions);
    const signals = [design.protection.statusPort, state.words];
    return simulation.frame(simulation.progress.reachedCycle, signals);
  }

  test.each(HISTORIES)('after %s', async (_, history, status) => {
    const before = await lastFrame([...history, ...SET_UP]);
    const after = await lastFrame([...history, ...SET_UP, ASK]);
    expect([maskStatus(design.protection, before), maskStatus(design.protection, after)]).toEqual([
      status,
      status,
    ]);
    // An unseeded design does not so much as load the key.
    expect(after.hex(state.words) === before.hex(state.words)).toBe(status === 'unseeded');
    if (status === 'unseeded')
      await expect(finished(design, [...history, ...SET_UP, encrypt])).rejects.toThrow('unseeded');
  });

  test('gives no word however long it is asked, and the right one once it may', async () => {
    const wait = drive(0xd, 0, Math.ceil(design.figures.cyclesPerByte * 64) + 100);
    for (const permission of [seed(7, 9), [OFF]])
      expect(await ciphertextOf(design, [...SET_UP, wait, ...permission, encrypt])).toBe(
        openssl(STIMULUS),
      );
  });

  test('does not call a block masked that was begun with masks off', async () => {
    const actions = [...seed(7, 9), OFF, ...SET_UP, ASK, ON];
    const rest = { kind: 'encrypt', bytes: new Uint8Array(60) };
    expect(maskStatus(design.protection, await lastFrame([...actions, rest]))).toBe('masks off');
    expect(maskStatus(design.protection, await lastFrame([...actions, rest, encrypt]))).toBe(
      'masked',
    );
  });

  test('has new masks when a seed is written again, until a reset', async () => {
    const once = [...seed(7, 9), ...SET_UP, ASK];
    const shares = async (...actions) => (await lastFrame(actions)).hex(state.words);
    expect(await shares(...once, ...once)).not.toBe(await shares(...once));
    expect(await shares(...once, RESET, ...once)).toBe(await shares(...once));
  });

  test('takes a stimulus whose seed is 0, as links and commands may have', async () => {
    const actions = stimulusActions(design, { ...STIMULUS, masks: { seed: 0, enabled: true } });
    expect(maskStatus(design.protection, await lastFrame([...actions.slice(0, -1), ASK]))).toBe(
      'masked',
    );
  });

  test('does all that alike in Verilator', async () => {
    const circuit = loadWasm().Circuit.fromBytes(
      readFileSync(`build/netlists/${design.id}.netlist`),
    );
    const actions = HISTORIES.flatMap(([, history]) => [...history, ASK, ON, ...seed(7, 9), RESET]);
    const model = await verilatedModel(sourcesOf(design));
    expect(lockstep(circuit, design.protocol, actions, model)).toEqual({
      agreeingCycles: expect.toSatisfy((cycles) => cycles > 80 * HISTORIES.length),
    });
  });
});
