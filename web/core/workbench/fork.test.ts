import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedYosys } from '../../../scripts/build/elaborate.ts';
import { engine } from '../../test-support/simulate.ts';
import { compileFiles, problemsIn, withEdit } from '../../test-support/workbench.ts';
import { requireBoard } from '../bundle/boards.ts';
import { bundleFiles } from '../bundle/bundle.ts';
import { requireDesign } from '../catalogue.ts';
import { measuredFigures } from '../figures/measured/figures.ts';
import { synthesise } from './area.ts';
import { withBenchChanges } from './bench.ts';
import { checkText } from './captions.ts';
import { forkProject } from './fork.ts';
import { withFile } from './project.ts';

const QUARTER = 'common/chacha_quarter_round.sv';
const fork = (id) =>
  forkProject(requireDesign(id), (file) => readFileSync(`hdl/rtl/${file}`, 'utf8'));

async function withParameters(id, changes) {
  const project = await fork(id);
  const parameters = { ...requireDesign(id).parameters, ...changes };
  return withFile(
    project,
    project.bench,
    withBenchChanges(project.files[project.bench], { parameters }),
  );
}

test.each(['seq32-4qr', 'unroll-2', 'pipe-4', 'lc-4qr', 'pfau-mem-8', 'aead'])(
  'an unedited copy of %s is right, and has its figures, drawing and trigger',
  async (id) => {
    const { figures, drawing, trigger, protocol } = requireDesign(id);
    const { design, check } = await compileFiles(await fork(id));
    expect([check.verdict, design.findings.timingLeaks]).toEqual(['right', []]);
    expect(design).toMatchObject({
      figures,
      drawing,
      trigger,
      protocol,
      origin: { source: 'user' },
    });
  },
);

test.each([
  ['comb-4qr', { Units: 1, Sequential: 1, AdderWidth: 16 }, 'seq16-1qr'],
  ['unroll-2', { Unroll: 5 }, 'unroll-5'],
  ['pipe-2', { Stages: 5 }, 'pipe-5'],
  ['ti-4qr', { Shares: 2, Repaired: 1 }, 'lc-4qr-hardened'],
  ['pfau-reg', { RoundCount: 8, Pipeline: 1 }, 'pfau-pipe-8'],
])('%s with %j is %s', async (id, changes, other) => {
  const { figures, drawing, cipher } = requireDesign(other);
  const { design, check } = await compileFiles(await withParameters(id, changes));
  expect(check.verdict).toBe('right');
  expect(design).toMatchObject({ figures, drawing, cipher });
});

test.each([
  [{ Units: 3 }, /^Units must be 1, 2 or 4/],
  [{ Sequential: 2 }, /Sequential” cannot be 2: its type is too narrow/],
  [{ Unitz: 1 }, /not a parameter of chacha_iterative, which has Units/],
])('comb-4qr explains %j', async (changes, message) => {
  const [problem] = await problemsIn(compileFiles(await withParameters('comb-4qr', changes)));
  expect(problem).toMatchObject({ topic: 'parameters', message: expect.stringMatching(message) });
});

test('a fault that only a later block shows is found, with its word and cycle', async () => {
  const project = withEdit(
    await fork('comb-4qr'),
    QUARTER,
    'a1 = a0 + b0;',
    "a1 = d0 == 32'h80000000 ? a0 : a0 + b0;",
  );
  const { check, design } = await compileFiles(project);
  const { firstPeriod, periodCycles } = design.figures.schedule;
  expect(check.wrong).toMatchObject({
    place: 'word 0 of block 2',
    cycle: firstPeriod[0] + periodCycles,
  });
  expect(check.wrong.found).not.toBe(check.wrong.expected);
});

test('a wrong tag is found', async () => {
  const project = await fork('aead');
  const { check } = await compileFiles(
    withEdit(project, 'aead/chacha_aead_length.sv', "64'(bytes_q);", "64'(bytes_q) ^ 64'd64;"),
  );
  expect(checkText(check)).toMatch(/word \d of the tag/);
});

test('a renamed role loses the drawing and the round counter, and nothing else', async () => {
  const project = withEdit(
    await fork('comb-4qr'),
    'iterative/chacha_scheduler.sv',
    /\bround_q\b/g,
    'pass_q',
  );
  const { design, check, lostRole } = await compileFiles(project);
  expect([check.verdict, design.drawing, lostRole]).toEqual([
    'right',
    undefined,
    'u_block.u_scheduler.round_q',
  ]);
  expect(design.trigger).toMatchObject({ core: ['u_block'], rounds: undefined });
});

test('a copy that stalls on some data leaks in its timing, and one that never answers is stopped', async () => {
  const project = await fork('comb-4qr');
  const stalled = (condition) =>
    compileFiles(
      withEdit(project, 'iterative/chacha_iterative.sv', /endmodule/, `${condition}\nendmodule`),
    );
  const top = project.files['iterative/chacha_iterative.sv'];
  project.files['iterative/chacha_iterative.sv'] = top
    .replace('.done_o\n', '.done_o(done)\n')
    .replace('logic encrypt,', 'logic done, late_q, encrypt,');
  const never = await stalled("assign done_o = 1'b0;");
  expect(checkText(never.check)).toMatch(/does not finish: it gave no word within 100,000 cycles/);

  const slow = await stalled(
    'always_ff @(posedge clk_i) late_q <= !late_q && done && out_o[0];\nassign done_o = done && !late_q;',
  );
  const [leak] = slow.design.findings.timingLeaks;
  expect(leak.text).toMatch(
    /depends on the data, which is itself a leak.*of iterative\/chacha_iterative.sv/,
  );
});

test('synthesis counts what was measured for the design, and a bundle holds the edit and its include', async () => {
  let project = withEdit(
    await fork('comb-1qr'),
    QUARTER,
    'assign a1 = a0 + b0;',
    '`include "sum.svh"',
  );
  project = withFile(project, 'common/sum.svh', 'assign a1 = b0 + a0;');
  const { design, check } = await compileFiles(project);
  const [area, measured] = [
    await synthesise(design, installedYosys),
    measuredFigures(requireDesign('comb-1qr')).ecp5.area,
  ];
  expect(area.flipFlops).toBe(measured.flipFlops);
  expect(Math.abs(area.luts / measured.luts - 1)).toBeLessThan(0.15);
  const bundled = (await bundleFiles(design, requireBoard('ulx3s'), check.stimulus, engine))[
    `rtl/${QUARTER}`
  ];
  expect(bundled).toContain('assign a1 = b0 + a0;');
  expect(bundled).not.toContain('`include');
});
