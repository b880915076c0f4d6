import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { engine } from '../../test-support/simulate.ts';
import { readParams } from '../../ui/params.ts';
import { highlight } from './highlight.ts';
import { flatten } from '../../core/instance.ts';
import { loadSource } from './load.ts';
import { findPlace, ownerOf, SOURCE_PARAMS, splitLines } from './place.ts';
import { indexRegisters } from './registers.ts';

test.each(DESIGNS)('the tree of $id is the one that the engine simulates', async (design) => {
  const { top, texts } = await loadSource(design);
  const { scopes, signals } = await engine.outline(design);
  const instances = flatten(top);
  const named = (list) => list.map(({ path, module }) => `${path} ${module}`).sort();
  expect(named(instances)).toEqual(named(scopes));

  for (const { file, line, module, children } of instances) {
    const lines = splitLines(texts.get(file));
    expect(lines[line - 1]).toContain(`module ${module}`);
    for (const { name, placedAt } of children)
      expect(lines[placedAt - 1]).toContain(`${name.split('.').at(-1)} (`);
  }
  const misplaced = signals.filter(
    ({ name, scope }) => ownerOf(top, name).path !== scopes[scope].path,
  );
  expect(misplaced).toEqual([]);
  expect(indexRegisters(top, signals).bitsIn(top)).toBe(design.figures.registerBits);
  for (const [name, value] of Object.entries(design.parameters))
    expect(top.parameters[name]).toBe(String(value));
});

test.each([
  ['pipe-4', 'u_block.gen_stage[3].u_stage.u_round', { Diagonal: '0' }],
  ['pipe-4', 'u_block.gen_stage[4].u_stage.u_round', { Diagonal: '1' }],
  ['seq8-4qr', 'u_block.gen_unit[3].gen_sequential.u_quarter', { Width: '8' }],
  ['lc-4qr-hardened', 'u_block.gen_final[15].u_adder', { Scheme: 'Hardened' }],
  ['ti-1qr', 'u_block.u_encoder', { Shares: '3', Width: '512' }],
])('in %s, %s has %o', async (id, path, parameters) => {
  const { top } = await loadSource(requireDesign(id));
  expect(flatten(top).find((instance) => instance.path === path).parameters).toMatchObject(
    parameters,
  );
});

describe('a link', () => {
  const ROUND = 'common/chacha_round.sv';
  const TOP = 'pipelined/chacha_pipelined.sv';
  const stage = (number) => `u_block.gen_stage[${number}].u_stage.u_round`;
  test.each([
    [{}, [TOP, '', null], []],
    [{ file: ROUND, line: '9-12' }, [ROUND, stage(1), [9, 12]], []],
    [{ instance: stage(2), line: '3' }, [ROUND, stage(2), [3, 3]], []],
    [{ file: 'common/chacha_pkg.sv' }, ['common/chacha_pkg.sv', undefined, null], []],
    [{ file: ROUND, instance: 'u_config' }, [ROUND, stage(1), null], ['instance']],
    [{ file: ROUND, line: '999' }, [ROUND, stage(1), null], ['line']],
    [{ file: '../../../LICENSE', line: '2' }, [TOP, '', null], ['file', 'line']],
    [{ signal: 'gone' }, [TOP, '', null], ['signal']],
  ])('with %o', async (query, expected, damage) => {
    const source = await loadSource(requireDesign('pipe-2'));
    const { place, damaged } = findPlace(
      source,
      readParams(SOURCE_PARAMS, query).values,
      new Map(),
    );
    expect([place.file, place.instance?.path, place.lines]).toEqual(expected);
    expect(damaged).toEqual(damage);
  });
});

test('highlighting keeps every character of every file', () => {
  for (const file of new Set(DESIGNS.flatMap(({ files }) => files))) {
    const text = readFileSync(`hdl/rtl/${file}`, 'utf8');
    const lines = highlight(text).map((tokens) => tokens.map(({ text }) => text).join(''));
    expect(lines, file).toEqual(splitLines(text));
  }
});

test('highlighting tells the kinds of word apart', () => {
  const [tokens] = highlight("output word_t sum_q = 32'hff; // if");
  expect(tokens.filter(({ look }) => look).map(({ text, look }) => `${look} ${text}`)).toEqual([
    'keyword output',
    'type word_t',
    'register sum_q',
    "literal 32'hff",
    'comment // if',
  ]);
});
