// Cores as users write them, through the workbench's front end, in lockstep with Verilator.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { verilatedModel } from '../../scripts/verilator/model.ts';
import { ownPortsStimulus } from '../../web/core/power/inputs.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { withBenchChanges } from '../../web/core/workbench/bench.ts';
import { compileCore, compileFiles, problemsIn } from '../../web/test-support/workbench.ts';
import { replay, sampleRun } from './lockstep.ts';

const FOLDER = 'hdl/tests/fixtures/cores/';
const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [FOLDER + name, readFileSync(FOLDER + name, 'utf8')]),
);
const CYCLES = 400;

describe.each([
  ['verilog_2001.v', { port: 'rst_ni', active: 'low' }, 'sum_o', ['sum_q', 'words_q']],
  ['initial_values.v', undefined, 'lfsr_o', ['history_q', 'late_o', 'lfsr_o']],
  ['system_verilog.sv', { port: 'rst_i', active: 'high' }, 'pair_o', ['pairs_q', 'state_q']],
])('%s', (name, reset, output, registers) => {
  const [file, top] = [FOLDER + name, name.replace(/\..*/, '')];
  const bench = withBenchChanges('', {
    ...{ sources: [file], top, clock: 'clk_i', reset, cycles: CYCLES },
    ...{ random: ['data_i', 'select_i'], outputs: { output } },
  });

  test('agrees with Verilator at every port in every cycle, and keeps only true registers', async () => {
    const { design } = await compileFiles({ files: { ...FILES, 'bench.yaml': bench } });
    const circuit = loadWasm().Circuit.fromBytes(design.content.netlist);
    const stored = circuit.outline().signals.filter(({ stored, scope }) => stored && scope === 0);
    expect(stored.map(({ name }) => name).sort()).toEqual(registers);

    const isPort = ({ kind }) => kind === 'input' || kind === 'output';
    const run = sampleRun(
      circuit,
      design.protocol,
      stimulusActions(design, ownPortsStimulus()),
      CYCLES,
      isPort,
    );
    const model = await verilatedModel({ top, parameters: {}, files: [file] });
    const theirs = replay(run, { ...model, declarations: model.declarations.filter(isPort) });
    expect(run.rows).toHaveLength(CYCLES + 2);
    expect(
      new Set(run.rows.map((row) => run.offsets.read(row, output).join())).size,
    ).toBeGreaterThan(20);
    expect(run.rows.slice(1)).toEqual(theirs.slice(1));
  });
});

const BENCH = { clock: 'clk', cycles: 2, inputs: { a: 'a' }, outputs: { q: 'q' } };
const core = (body, kind = 'reg') =>
  `module core(input clk, input [3:0] a, output ${kind} [3:0] q);\n\n${body}\nendmodule\n`;

test.each([
  ['a latch', core('always @* if (a[0]) q = a;'), 3, /makes a latch.*every path/],
  [
    'a loop',
    core('wire [3:0] b = a ^ q;\nassign q = b & a;', 'wire'),
    [3, 4],
    /loop through.*put a register/,
  ],
  ['a tri-state', core("assign q = a[0] ? a : 4'bz;", 'wire'), 3, /tri-state.*multiplexer/],
  ['a vendor’s cell', core('BUFG u (.I(clk), .O(q[0]));', 'wire'), 3, /BUFG.*vendor’s cell/],
  ['a gated clock', core('wire g = clk & a[0];\nalways @(posedge g) q <= a;'), 4, /use an enable/],
  [
    'two drivers',
    core('always @(posedge clk) q <= a;\nalways @(posedge clk) q <= ~a;'),
    [3, 4],
    /one place only/,
  ],
  ['a missing semicolon', core('always @(posedge clk) q <= a'), 3, /Expected ';'/],
  ['a missing include', core('`include "nowhere.vh"'), 3, /nowhere\.vh.*Add the file/],
  [
    'a loop that never ends',
    core('integer i;\nalways @* for (i = 0; i >= 0; i = i) q = a;'),
    4,
    /loop or the recursion ends/,
  ],
  [
    'an inout',
    'module core(input clk, input [3:0] a,\n inout [3:0] q);\nendmodule',
    2,
    /bidirectional.*split it/,
  ],
])('%s is refused on its line, with a remedy', async (_, text, lines, message) => {
  const [problem] = await problemsIn(compileCore(text, BENCH));
  expect(problem).toMatchObject({ file: 'core.v', message: expect.stringMatching(message) });
  expect([lines].flat()).toContain(problem.line);
});

test('a .v file may use SystemVerilog, or its keywords as names', async () => {
  for (const body of [
    'logic [3:0] b; assign b = ~a; always_ff @(posedge clk) q <= b;',
    'wire [3:0] bit = ~a; always @(posedge clk) q <= bit;',
  ]) {
    const { check } = await compileCore(core(body), {
      ...BENCH,
      vectors: [{ inputs: { a: '3' }, outputs: { q: 'c' } }],
    });
    expect(check.verdict).toBe('right');
  }
});

test('a register that nothing reads is kept, beside a table and a print', async () => {
  const table = Array.from(
    { length: 16 },
    (_, index) => `${index}: q <= ${(7 * index + 3) % 16};`,
  ).join(' ');
  const body = `reg [3:0] copy;\nalways @(posedge clk) begin copy <= a; $display("%h", a); case (a) ${table} endcase end`;
  const { design, check } = await compileCore(core(body), { ...BENCH, fixed: { a: '2' } });
  expect([design.figures.registerBits, check.outputs]).toEqual([8, { q: '1' }]);
});

test('odd file names stay names, in sources, includes and messages', async () => {
  const [source, header] = ['-o dir/my core; shell touch x.v', 'héaders & more/a b.vh'];
  const bench = withBenchChanges('', {
    ...BENCH,
    top: 'core',
    sources: [source],
    includes: ['héaders & more'],
    defines: { STEP: "4'd1 + 4'd1" },
  });
  const files = {
    'bench.yaml': bench,
    [header]: '`define NEXT(x) (x + `STEP)\n',
    [source]: '`include "a b.vh"\n' + core('always @(posedge clk) q <= `NEXT(a);'),
  };
  expect((await compileFiles({ files })).check.outputs).toEqual({ q: '2' });
  const problems = await problemsIn(
    compileFiles({ files: { ...files, [header]: '\nwire = ;\n' } }),
  );
  expect(problems.map(({ file, line }) => [file, line])).toContainEqual([header, 2]);
});
