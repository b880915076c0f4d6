import { expect, test } from 'vitest';
import { elaborate, sourcesOf } from '../../scripts/build/elaborate.ts';
import { verilatedModel } from '../../scripts/verilator/model.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { lockstep } from './lockstep.ts';

const { Circuit } = loadWasm();
const fixture = (file, top) => ({ top, parameters: {}, files: [`hdl/tests/fixtures/${file}.sv`] });
const load = async (sources, passes) =>
  Circuit.fromYosysJson(JSON.stringify(await elaborate(sources, passes)));

test.each([
  ['as elaborated', []],
  ['with enables and resets inferred', ['opt_dff']],
  ['as single gates', ['simplemap t:$*dff* %n']],
])('every operator matches Verilator, %s', async (_, passes) => {
  const sources = fixture('operators', 'operators');
  const random = seededRandom('operators');
  const actions = Array.from({ length: 4000 }, () =>
    random.below(50) === 0
      ? { kind: 'reset', cycles: 1 }
      : { kind: 'drive', control: random.below(16), bytes: random.bytes(8), cycles: 1 },
  );
  const protocol = { kind: 'controlPort', wordBits: 64, clockRatio: 1 };
  const result = lockstep(
    await load(sources, passes),
    protocol,
    actions,
    await verilatedModel(sources),
  );
  expect(result).toEqual({ agreeingCycles: 4001 });
});

test.each([
  ['with_loop', /combinational loop through ping, pong.*faults\.sv:[78]/],
  ['with_divider', /unsupported cell \$div \(in with_divider, at .*faults\.sv:17\)/],
  ['with_latch', /latches cannot be simulated/],
  ['with_gated_clock', /clock does not come straight from an input port.*faults\.sv:35/],
])('%s is refused with its cause and line', async (top, message) => {
  await expect(load(fixture('faults', top))).rejects.toThrow(message);
});

test.each([
  ['comb-4qr', { Units: 3 }, 'Units must be 1, 2 or 4'],
  ['comb-4qr', { AdderWidth: 8 }, 'AdderWidth must be 32 unless'],
  ['seq8-1qr', { AdderWidth: 4 }, 'AdderWidth must be 8, 16 or 32'],
  ['unroll-2', { Unroll: 3 }, 'Unroll must be'],
  ['pipe-2', { Stages: 7 }, 'Stages must be'],
  ['lc-1qr', { Shares: 4 }, 'Shares must be 2 or 3'],
  ['ti-1qr', { Units: 2 }, 'Units must be 1 or 4'],
  ['ti-1qr', { Repaired: 1 }, 'Repaired needs two shares'],
])('%s does not elaborate with %o', async (id, changes, message) => {
  const sources = sourcesOf(requireDesign(id));
  await expect(
    elaborate({ ...sources, parameters: { ...sources.parameters, ...changes } }),
  ).rejects.toThrow(message);
});
