import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { readParams } from '../../ui/params.ts';
import { findWire, isRegister, ownerOf, wireReference } from './circuit.ts';
import { CIRCUIT_WIDTH, layOut } from './drawing/layout.ts';
import { equationsOf } from './drawing/listing.ts';
import { findingsOf } from './editor/findings.ts';
import { LABEL_EMS, shortener } from './shortNames.ts';
import { PARAMS } from './params.ts';
import { PRESET_IDS, presetText } from '../../core/gadgets/presets.ts';
import { linesOf, ORIGINS, rtlOf } from './rtl.ts';
import { analyse } from './test-support/analyse.ts';

const gadgetOf = (source) => analyse(source).gadget();
const HEAD = 'shares 2\ninput a, b\noutput r = a b\n';
const ODD_GADGETS = [
  `${HEAD}gate first(x, y) = x\nr = first(a, reg(b))`,
  `${HEAD}gate twice(x) = x0 x1 ^ x0, x0 x1 | x1\nr = ${'twice('.repeat(30)}a${')'.repeat(30)}`,
  `${HEAD}random fresh_bit\nt = reg(reg(a0), 1)\nr0 = ~reg(~t) (fresh_bit | 0)\nr1 = reg(b1)`,
];

test('every preset’s file is listed', () => {
  expect(PRESET_IDS.map((id) => `${id}.gadget`).sort()).toEqual(
    readdirSync('web/core/gadgets/presets'),
  );
});

test.each([...PRESET_IDS.map((id) => [id, presetText(id)]), ...ODD_GADGETS.entries()])(
  'gadget %s: every wire is drawn inside the figure, and has a link of its own',
  (_, source) => {
    const gadget = gadgetOf(source);
    const wires = [...gadget.logic.wires.keys()];
    const { tokens, height, zoom } = layOut(gadget);
    const drawn = new Set(tokens.map(({ wire }) => wire));
    expect(wires.filter((wire) => !drawn.has(wire))).toEqual([]);
    expect(
      tokens.filter(
        ({ x, y, width }) => (x + width / 2) * zoom > CIRCUIT_WIDTH || y * zoom > height,
      ),
    ).toEqual([]);
    expect(tokens.length).toBeLessThan(12 * wires.length);
    const linked = (wire) => readParams(PARAMS, { wire: wireReference(gadget, wire) }).values.wire;
    expect(wires.map((wire) => findWire(gadget, linked(wire)))).toEqual(wires);
  },
);

test('names that are cut short stay distinct, and keep their share numbers', () => {
  const names = [
    'a_long_name_b_with_one_end',
    'a_long_name_c_with_one_end',
    'a_long_name_too',
    'plaintext',
  ];
  const gadget = gadgetOf(`shares 2; input ${names}; output r = plaintext; r = plaintext`);
  const short = names.map((name) => shortener(gadget, LABEL_EMS)(`${name}1`));
  expect(short).toEqual(['a_lon…_end(a)1', 'a_lon…_end(b)1', 'a_long…e_too1', 'plaintext1']);
});

test('an equation is drawn with the brackets that its meaning needs', () => {
  const drawn = (logic) => {
    const [{ tokens }] = equationsOf(gadgetOf(`${HEAD}r0 = ${logic}\nr1 = 0`));
    return tokens.map((token) => token.names?.join('') ?? token.sign ?? '!').join(' ');
  };
  expect(drawn('a0 b0 ^ (a0 | ~reg(b1))')).toBe('a0b0 ^ ( a0 | ~ ( b1 ! ) )');
  expect(drawn('(a0 ^ a1) ~b0 ^ b1')).toBe('( a0 ^ a1 ) & ~ b0 ^ b1');
  expect(drawn('~(a0 b0) ^ (a1 ^ b1)')).toBe('~ ( a0b0 ) ^ ( a1 ^ b1 )');
});

describe('links into the SystemVerilog', () => {
  function quoted({ file, words }) {
    const text = readFileSync(`hdl/rtl/${file}`, 'utf8');
    const [first, last] = linesOf(text, words);
    return text
      .split('\n')
      .slice(first - 1, last)
      .join('\n');
  }

  test.each(Object.keys(ORIGINS))('every wire of %s leads to a statement of its design', (id) => {
    const gadget = gadgetOf(presetText(id));
    const places = [...gadget.logic.wires.keys()].map((wire) =>
      rtlOf(id, ownerOf(gadget, wire), isRegister(gadget, wire)),
    );
    for (const place of [rtlOf(id), ...places]) {
      expect(requireDesign(place.design).files).toContain(place.file);
      expect(quoted(place)).toMatch(/^\s*[^/\s][^/]*;$/);
    }
  });

  test('a share, a gate and a register each have their own lines', () => {
    expect(quoted(rtlOf('ti-adder', 's1'))).toContain('r_o[1] = a_i[2] ^ b_i[0] ^ c_i[2]');
    expect(quoted(rtlOf('ti-adder', 'r1')).match(/&/g)).toHaveLength(9);
    expect(quoted(rtlOf('lc-carry', 'u0'))).toContain('.x_i(c_i), .y_i(a_i)');
    expect(quoted(rtlOf('lc-and', 'z0', true))).toContain('always_ff');
  });
});

test('each failed property comes with its counterexample', () => {
  const analysis = analyse(`${HEAD}r0 = a0 b0 ^ a0 b1\nr1 = 0`);
  const findings = findingsOf(analysis.gadget(), analysis.verdicts());
  expect(findings.slice(0, 4).map(({ counterexample }) => counterexample)).toEqual([
    'With a = 0 as 11 and b = 1 as 10, the shares of r are 10. That is 1, and should be 0.',
    'Every share of b reaches r0: it follows b0 when only a0 is 1; b1 when only a0 is 1.',
    'With a = 0, b = 0, r is shared as 00 in 4 of the cases, but as 11 in 0.',
    'On r0 it sees r0 = 1 with chance 0 when b = 0, but 1/2 when b = 1.',
  ]);
});
