// Bench files, dropped files, ZIPs and links. None of this needs Yosys.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { projectFrom, projectZip } from './archive.ts';
import { BenchFile, withBenchChanges } from './bench.ts';
import { applyEdit, encodeEdit, NO_FILES } from './editLink.ts';
import { sourceText, withFile } from './project.ts';
import { proposePorts } from './proposePorts.ts';
import { arbitraryBits } from './runs.ts';

const BENCH = `version: 1
sources: [core.v] # relative to this file
top: core
parameters: { Width: 8 }
clock: clk
reset: { port: rst_n, active: low }
constants: { mode: 0x1 }
cycles: 3
inputs: { key: key, a: [a0, a1] }
outputs: { q: [q0, q1] }
vectors:
  - { inputs: { key: 0012, a: 1e10 }, outputs: { q: 7 } }
`;
const read = (text) => new BenchFile('bench.yaml', text).bench;

describe('a bench file', () => {
  test('keeps hex as it is written, and takes one port without brackets', () => {
    expect(read(BENCH)).toMatchObject({
      ...{ parameters: { Width: 8 }, constants: { mode: 1n }, cycles: 3 },
      ...{ inputs: { key: ['key'] }, vectors: [{ inputs: { key: '0012', a: '1e10' } }] },
    });
  });

  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${BENCH.replaceAll('\n', '\r\n')}`)],
    ['no-break spaces', Buffer.from(BENCH.replaceAll(' ', '\u00a0'))],
    ['UTF-16', Buffer.from(`\ufeff${BENCH}`, 'utf16le')],
    ['keys with nothing after them', Buffer.from(`${BENCH}random:\nstart:\nreference:\n`)],
  ])('is the same with %s', (_, bytes) => {
    expect(read(sourceText(bytes))).toEqual(read(BENCH));
  });

  test.each([
    ['version: 1', 'version: 2', 1, /reads version 1/],
    ['clock:', 'clk:', 5, /“clk” is not a key.*The keys are/],
    ['active: low', 'active: negative', 6, /needs low or high/],
    ['{ port: rst_n, active: low }', 'rst_n', 6, /needs the form \{ port/],
    ['top: core', 'top: "core; shell rm x"', 3, /letters, digits and underscores/],
    ['Width: 8', 'Width: wide', 4, /needs a whole number/],
    ['Width: 8', '"W; x": 8', 4, /letters, digits and underscores/],
    ['cycles: 3', 'cycles: 0', 8, /from 1 to 1,000,000/],
    ['cycles: 3', 'cycles: 3\ncycles: 4', 9, /not valid YAML/],
    ['top: core\n', '', 1, /“top” is missing/],
  ])('with %j as %j is refused on line %i', (from, to, line, message) => {
    expect(() => read(BENCH.replace(from, to))).toThrow(
      new RegExp(`bench.yaml:${line}: .*${message.source}`),
    );
  });

  test('keeps its comments when the form changes it', () => {
    const changed = withBenchChanges(BENCH, {
      cycles: undefined,
      done: 'ready',
      inputs: { a: ['a[3:0]'] },
    });
    expect(changed).toContain('# relative to this file');
    expect(read(changed)).toEqual({
      ...read(BENCH),
      cycles: undefined,
      done: 'ready',
      inputs: { a: ['a[3:0]'] },
    });
  });
});

test('roles are proposed from the ports’ names', () => {
  const ports = (isInput, text) =>
    text
      .split(' ')
      .map((one) => ({ name: one.split(':')[0], isInput, width: Number(one.split(':')[1] ?? 1) }));
  const proposed = proposePorts([
    ...ports(true, 'i_clk resetn next start_i rounds:5 key:128 pt_s0:64 pt_s1:64 rnd:12'),
    ...ports(false, 'ready out_valid ct0_o:64 ct1_o:64'),
  ]);
  expect(proposed).toEqual({
    ...{
      clock: 'i_clk',
      reset: { port: 'resetn', active: 'low' },
      start: 'start_i',
      done: 'out_valid',
    },
    ...{ constants: { next: 0, rounds: 20 }, random: ['rnd'] },
    ...{ inputs: { key: ['key'], pt: ['pt_s0', 'pt_s1'] }, outputs: { ct: ['ct0_o', 'ct1_o'] } },
  });
  const ours = [
    ...ports(true, 'clk_i rst_ni control_i:4 in_i:32'),
    ...ports(false, 'out_o:32 done_o'),
  ];
  expect(proposePorts(ours)).toEqual({ design: 'comb-4qr' });
});

describe('dropped files', () => {
  const REPOSITORY = {
    'x/rtl/bus.v': 'module bus(input clk, input [7:0] address, output y); core u(); endmodule',
    'x/rtl/core.v':
      '`include "sizes.vh"\nmodule core(input clk, output done); step u(); // unused v();\ninitial $readmemh("rom.hex", m); endmodule',
    'x/rtl/step.v': 'module step(output y); endmodule',
    'x/rtl/unused.v': 'module unused(output y); endmodule',
    'x/rtl/defines.v': '`define A 1',
    'x/include/sizes.vh': '',
    'x/data/rom.hex': '00',
    'x/data/other.hex': '00',
    'x/tb/tb.v': 'module tb; bus u(); endmodule',
    '__MACOSX/x/rtl/._core.v': '\0',
  };
  const imported = (path, bytes) => ({ path, size: bytes.length, bytes: () => bytes });
  const zipOf = (files) =>
    imported(
      'x.zip',
      zipSync(
        Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])),
      ),
    );

  test('give the core, its modules and what it reads, as a folder or as a ZIP', async () => {
    const loose = Object.entries(REPOSITORY).map(([path, text]) => imported(path, strToU8(text)));
    const { current } = await projectFrom(loose);
    expect(read(current.files['bench.yaml'])).toMatchObject({
      top: 'core',
      sources: ['rtl/defines.v', 'rtl/step.v', 'rtl/core.v'],
      includes: ['include/', 'data/'],
    });
    expect(Object.keys(current.files).filter((path) => path.startsWith('data/'))).toEqual([
      'data/rom.hex',
    ]);
    expect((await projectFrom([zipOf(REPOSITORY)])).current).toEqual(current);
  });

  test('come back whole from an export, with the original', async () => {
    const original = {
      bench: 'bench.yaml',
      files: { 'bench.yaml': BENCH, 'rtl/é core.v': 'module core;\n', 'notes.txt': 'n' },
    };
    const fresh = {
      title: 'Mine',
      start: { kind: 'template', name: 't' },
      original,
      current: withFile(original, 'rtl/é core.v', '// edited\n'),
    };
    expect(await projectFrom([imported('p.zip', projectZip({ id: 'my-p', ...fresh }))])).toEqual(
      fresh,
    );
  });

  test.each([
    [[zipOf({ 'a.vhd': 'entity a is' })], /VHDL/],
    [[zipOf({ 'README.md': '' })], /None of these/],
    [[imported('x.zip', strToU8('not a zip'))], /damaged/],
    [[zipOf({ 'a/bench.yaml': BENCH, 'b/bench.yaml': BENCH })], /several bench files/],
    [[zipOf({ 'chacha-lab-project.json': '{"version":2}' })], /newer release/],
    [[{ path: 'big.v', size: 2 ** 26, bytes: () => expect.unreachable() }], /32 MiB/],
  ])('are refused with the cause, %#', async (files, message) => {
    await expect(projectFrom(files)).rejects.toThrow(message);
  });
});

describe('an edit in a link', () => {
  const lines = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join('');
  const start = {
    bench: 'bench.yaml',
    files: { 'bench.yaml': BENCH, 'a.sv': lines, 'b.sv': 'gone' },
  };
  const edited = {
    bench: 'bench.yaml',
    files: {
      'bench.yaml': BENCH,
      'a.sv': lines.replace('line 20', 'µ & more'),
      'new.sv': '',
      'c.sv': 'no end',
    },
  };

  test('changes, adds and removes files', () => {
    expect(applyEdit(start, encodeEdit(start, edited))).toEqual(edited);
    expect(applyEdit(NO_FILES, encodeEdit(NO_FILES, edited))).toEqual(edited);
    expect(encodeEdit(start, start)).toBe('');
  });

  test('of version 1 still applies after other lines have changed, and otherwise says what it was', () => {
    const link =
      '1.q1ZKSs1LzlCygtB6lYm5OUo6SmmZOanFSlbR0UqJesVlSjrR1Ur5OSnBJYlFJUpWhpY6IJ5PZh5IjamOUl5qOZIUkIeQyoGwopUUQCwFQwug4VCmJZCpC2YaGQCZ2oe2Kqgp5OYXpcKVGBkimEZKsbWxsbG1AA';
    const moved = withFile(start, 'a.sv', `new\nlines\n${lines}`);
    expect(applyEdit(moved, link).files['a.sv']).toBe(`new\nlines\n${edited.files['a.sv']}`);
    const changed = withFile(start, 'a.sv', lines.replace('line 20', 'other'));
    expect(() => applyEdit(changed, link)).toThrow(/no longer fits a.sv.*\+µ & more/);
  });

  test('is refused if it is large, cut short or newer', () => {
    const noise = Buffer.from(arbitraryBits('noise', 80_000)).toString('hex');
    expect(encodeEdit(start, withFile(start, 'a.sv', noise))).toBeUndefined();
    expect(() => applyEdit(start, encodeEdit(start, edited).slice(0, -9))).toThrow(/damaged/);
    expect(() => applyEdit(start, '2.abc')).toThrow(/newer release/);
  });
});
