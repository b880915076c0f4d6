// When the prefix design takes random bits and writes its registers, read from whole runs.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { range } from '../../web/core/range.ts';
import { requireDesign } from '../../web/core/catalogue.ts';

const design = requireDesign('ti-prefix-4qr');
const { roles, units } = design.drawing;
const MASKS = 'adder_masks';
const random = seededRandom('prefix masks');

async function framesOf(actions, signals) {
  const simulation = await finished(design, actions);
  return simulation.frames(0, simulation.progress.reachedCycle, signals);
}

/** Each edge that registers masked bits: what for, how many random bits, and the masks it saw. */
async function usesIn(actions) {
  const { loadRow, phase, finishing, encrypt, refreshes } = roles;
  const signals = [MASKS, 'row_masks', 'u_encrypt.masks_i', loadRow, phase, finishing, encrypt];
  const frames = await framesOf(actions, [...signals, ...refreshes]);
  return frames.slice(0, -1).flatMap((frame) => {
    const use = (kind, bits) => [{ kind, bits, masks: frame.hex(MASKS) }];
    if (frame.isHigh(loadRow) || (frame.isHigh(finishing) && frame.number(phase) === 1))
      return use('encoding', frame.width('row_masks'));
    if (frame.isHigh(encrypt)) return use('encoding', frame.width('u_encrypt.masks_i'));
    const zeros = refreshes[Math.log2(frame.number(phase)) - 1];
    return zeros ? use(zeros, (units * 2 * frame.width(zeros)) / 3) : [];
  });
}

test('the fresh bits that docs/reference/prefix-design.md states are those that the RTL takes', async () => {
  const uses = await usesIn(stimulusActions(design, random.stimulus(64)));
  const total = (some) => some.reduce((sum, { bits }) => sum + bits, 0);
  const byLevel = roles.refreshes.map(
    (level) => uses.find(({ kind }) => kind === level).bits / units,
  );
  const docs = readFileSync('docs/reference/prefix-design.md', 'utf8');
  const stated = (row) =>
    new RegExp(`^\\| ${row} +\\| ([\\d,. ]+?) +\\|`, 'm')
      .exec(docs)[1]
      .split(', ')
      .map((figure) => Number(figure.replace(',', '')));
  expect(stated('Levels 0 to 4 of an adder')).toEqual(byLevel);
  expect(stated('An addition')).toEqual([byLevel.reduce((sum, bits) => sum + bits)]);
  expect(stated('A block')).toEqual([total(uses)]);
  expect(stated('A cycle, on average')[0]).toBeCloseTo(total(uses) / 709, 1);
  expect(stated('A cycle, at most')).toEqual([Math.max(...uses.map(({ bits }) => bits))]);
});

test('no mask is used twice, wherever a block is abandoned', async () => {
  const ask = (cycles) => ({ kind: 'drive', control: 0xd, bytes: random.bytes(4), cycles });
  const lengths = [...range(22), ...range(45).map((cycle) => 640 + cycle)];
  const uses = await usesIn([
    ...stimulusActions(design, random.stimulus(68)),
    ...lengths.flatMap((cycles) => [{ kind: 'counter', value: cycles }, ask(cycles + 1)]),
  ]);
  const kindsOf = new Map();
  for (const { kind, masks } of uses) kindsOf.set(masks, [...(kindsOf.get(masks) ?? []), kind]);
  // One draw serves one encoding, or the levels of one addition, each of which has its own bits.
  const allowed = [
    'encoding',
    ...range(5).map((last) => roles.refreshes.slice(0, last + 1).join()),
  ];
  expect(new Set([...kindsOf.values()].map(String))).toEqual(new Set(allowed));
});

test('every register of an adder goes from zero to one value and back, while its masks hold', async () => {
  const { augend, addend, levels } = roles.data.adders[3];
  const gates = levels.flatMap(Object.values).map(({ register }) => register);
  const registers = [augend, addend, augend.replace('augend', 'propagate'), ...gates];
  const frames = await framesOf(stimulusActions(design, random.stimulus(68)), [
    ...registers,
    MASKS,
  ]);
  const isEmpty = (frame, register) => frame.words(register).every((word) => word === 0);
  const changes = (signal) =>
    frames.slice(1).flatMap((after, row) => {
      const before = frames[row];
      return before.hex(signal) === after.hex(signal) ? [] : [{ before, after }];
    });
  const areEmpty = (frame) => registers.every((register) => isEmpty(frame, register));

  for (const register of registers) {
    const writes = changes(register);
    expect(writes).toHaveLength(2 * 2 * 84);
    expect(
      writes.filter(({ before, after }) => !isEmpty(before, register) && !areEmpty(after)),
    ).toEqual([]);
  }
  expect(
    changes(MASKS).filter(({ before, after }) => !areEmpty(before) && !areEmpty(after)),
  ).toEqual([]);
});
