import { expect, test } from 'vitest';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { findPublished } from '../../web/core/figures/published/thesis.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { DESIGNS, requireDesign } from '../../web/core/catalogue.ts';

// Cycles inferred from Table 8 of the thesis: for 1,280 bytes in a pipeline, else for 64.
// prettier-ignore
const INFERRED_CYCLES = {
  'seq8-1qr': 2963, 'seq16-1qr': 1683, 'seq32-1qr': 1043, 'seq8-4qr': 743, 'seq16-4qr': 423, 'seq32-4qr': 263,
  'comb-1qr': 83, 'comb-4qr': 23,
  'unroll-2': 44, 'unroll-4': 24, 'unroll-5': 40, 'unroll-10': 48, 'unroll-20': 64,
  'pipe-2': 360, 'pipe-4': 260, 'pipe-5': 240, 'pipe-10': 200, 'pipe-20': 180, 'pipe-21': 160,
};

const OWN_CYCLES = {
  'comb-2qr': 40 + 3,
  'seq32-2qr': 40 * (8 + 5) + 3,
  aead: 80,
  'pipe-21-wide': 20,
  'ti-prefix-4qr': 1 + 4 + 84 * 8 + 16 * 2,
};

const INFERRED_MASKED_CYCLES = { 'ti-1qr': 11428, 'ti-4qr': 2908, 'lc-1qr': 34264, 'lc-4qr': 8704 };

/** The schedule of docs/reference/masked-designs.md, from the cycles of a carry, a sum and an XOR. */
function maskedCycles({ protection: { scheme }, drawing: { units } }) {
  const [carry, sum, xor] = { threshold: [1, 1, 1], lowCost: [3, 4, 3], hardened: [6, 7, 1] }[
    scheme
  ];
  const addition = 1 + 31 * carry + sum;
  return 1 + (80 / units) * (4 * (addition + xor + 1) + 2) + addition + 16 * (xor + 1);
}

test('the catalogue has the thesis’s designs', () => {
  expect(DESIGNS.filter(({ id }) => findPublished(id)).map(({ id }) => id)).toEqual(
    Object.keys({ ...INFERRED_CYCLES, ...INFERRED_MASKED_CYCLES }),
  );
});

test.each(Object.entries(INFERRED_MASKED_CYCLES))('%s is near %i cycles', (id, inferred) => {
  const cycles = 64 * requireDesign(id).figures.cyclesPerByte;
  expect(Math.abs(cycles / inferred - 1)).toBeLessThan(id.startsWith('ti') ? 0.03 : 0.1);
});

// The other protocols' designs have tests of their own.
const WITH_CONTROL_PORT = DESIGNS.filter(({ protocol }) => protocol.kind === 'controlPort');

test.each(WITH_CONTROL_PORT)('$id keeps its schedule along a message', async (design) => {
  const cycles =
    design.drawing?.kind === 'masked'
      ? maskedCycles(design)
      : { ...INFERRED_CYCLES, ...OWN_CYCLES }[design.id];
  const bytes = design.drawing?.kind === 'pipelined' ? 1280 : 64;
  const simulation = await finished(
    design,
    stimulusActions(design, seededRandom(design.id).stimulus(5 * bytes)),
  );
  const { byteCycles } = await simulation.output();
  const spans = [2, 3, 4, 5].map(
    (end) => byteCycles[end * bytes - 1] - byteCycles[(end - 1) * bytes - 1],
  );
  expect(spans).toEqual(Array(4).fill(cycles));
  expect(design.figures.cyclesPerByte).toBeCloseTo(cycles / bytes, 10);
});

test('a closed pipeline fills, wraps, and stops while a block drains', async () => {
  const design = requireDesign('pipe-4');
  const { stages } = design.drawing.roles;
  const simulation = await finished(
    design,
    stimulusActions(design, seededRandom('loop').stimulus(512)),
  );
  const roundsAt = async (cycle) => {
    const frame = await simulation.frame(
      cycle,
      stages.flatMap(({ valid, round }) => [valid, round]),
    );
    return stages.map(({ valid, round }) => (frame.isHigh(valid) ? frame.number(round) : null));
  };
  expect(await roundsAt(3)).toEqual([1, 2, 3, null]);
  expect(await roundsAt(5)).toEqual([5, 2, 3, 4]);
  expect(await roundsAt(20)).toEqual([17, 18, 19, 20]);
  expect(await roundsAt(28)).toEqual([17, 18, 19, 20]);
  expect(await roundsAt(29)).toEqual([1, 18, 19, 20]);
});

test('an unrolled state changes only when the slow clock rises', async () => {
  const design = requireDesign('unroll-5');
  const { register } = design.drawing.roles.state;
  const simulation = await finished(
    design,
    stimulusActions(design, seededRandom('slow').stimulus(64)),
  );
  const frames = await simulation.frames(0, 40, ['clk_slow_i', register]);
  const changes = (signal) =>
    frames.filter((frame, row) => row > 0 && frame.hex(signal) !== frames[row - 1].hex(signal));
  const rises = changes('clk_slow_i').filter((frame) => frame.isHigh('clk_slow_i'));
  expect(rises.map(({ cycle }) => cycle)).toEqual([1, 9, 17, 25, 33]);
  expect(changes(register).map(({ cycle }) => cycle)).toEqual([1, 9, 17, 25, 33]);
});
