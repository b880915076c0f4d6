import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { elaborate, sourcesOf } from '../../scripts/build/elaborate.ts';
import { verilatedModel } from '../../scripts/verilator/model.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { DESIGNS, requireDesign } from '../../web/core/catalogue.ts';
import { caesarWorkout } from './caesar.ts';
import { lockstep } from './lockstep.ts';
import { streamWorkout } from './streams.ts';
import { busWorkout } from './tileLink.ts';

const { Circuit } = loadWasm();

/** Ordinary use, interruptions, then a host that does anything at all. */
function workout(design) {
  const random = seededRandom(`lockstep ${design.id}`);
  if (design.protocol.kind === 'stream') return streamWorkout(design, random);
  if (design.protocol.kind === 'tileLink') return busWorkout(random);
  if (design.protocol.kind === 'caesar') return caesarWorkout(design, random);
  const anything = () => ({
    kind: 'drive',
    control: random.below(2) ? 0xd : random.below(16),
    bytes: random.bytes(design.protocol.wordBits / 8),
    cycles: 1 + random.below(30),
  });
  return [
    ...stimulusActions(design, random.stimulus(64 * (design.periodBlocks + 2) + 5)),
    { kind: 'pause', cycles: 37 },
    { kind: 'counter', value: 7 },
    { kind: 'encrypt', bytes: random.bytes(24) },
    { kind: 'pause', cycles: 11 },
    { kind: 'reset', cycles: 2 },
    ...stimulusActions(design, random.stimulus(16)),
    ...Array.from({ length: 60 }, anything),
  ];
}

test.each(DESIGNS)(
  '$id matches Verilator in every register and port, every cycle',
  async (design) => {
    const circuit = Circuit.fromBytes(readFileSync(`build/netlists/${design.id}.netlist`));
    const result = lockstep(
      circuit,
      design.protocol,
      workout(design),
      await verilatedModel(sourcesOf(design)),
    );
    expect(result).toEqual({ agreeingCycles: expect.toSatisfy((cycles) => cycles > 800) });
  },
);

test('lockstep fails at the first round when one XOR becomes an OR', async () => {
  const design = requireDesign('comb-4qr');
  const netlist = await elaborate(sourcesOf(design));
  const [, quarter] = Object.entries(netlist.modules).find(([name]) =>
    name.startsWith('chacha_quarter_round'),
  );
  Object.values(quarter.cells).find(({ type }) => type === '$xor').type = '$or';

  const circuit = Circuit.fromYosysJson(JSON.stringify(netlist));
  const result = lockstep(
    circuit,
    design.protocol,
    workout(design),
    await verilatedModel(sourcesOf(design)),
  );
  expect(result).toEqual({ cycle: 2, differing: ['u_block.state_q'] });
});

test('lockstep fails when the two see different registers', async () => {
  const [ours, theirs] = ['seq8-1qr', 'seq8-4qr'].map(requireDesign);
  const circuit = Circuit.fromBytes(readFileSync(`build/netlists/${ours.id}.netlist`));
  const model = await verilatedModel(sourcesOf(theirs));
  expect(() => lockstep(circuit, ours.protocol, workout(ours), model)).toThrow(
    'ports and registers',
  );
});
