import { createCipheriv } from 'node:crypto';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withBenchChanges } from '../web/core/workbench/bench.ts';
import { MASKED_AND, MULTIPLIER } from '../web/test-support/userCores.ts';
import { scratch } from './test-support/command.ts';

const lab = scratch();
const [KEY, NONCE] = ['5a'.repeat(32), '0c'.repeat(12)];
const INPUTS = `--key ${KEY} --nonce ${NONCE} --counter 0 --plaintext ${'00'.repeat(70)}`;

function bench(name, { text, bench: keys }, changes) {
  lab.write(`${name}/rtl/core.v`, text);
  lab.write(
    `${name}/sim/bench.yaml`,
    withBenchChanges('', { sources: ['../rtl/core.v'], top: 'core', ...keys, ...changes }),
  );
  return `--bench ${name}/sim/bench.yaml`;
}

describe('a fork', () => {
  test('gives its design’s results and traces, and keeps the edits in its folder', () => {
    const { bench: path } = lab.json('fork --design comb-4qr --out copy');
    const ours = lab.json(`sim --design comb-4qr ${INPUTS}`);
    expect(lab.json(`sim --bench ${path} ${INPUTS}`)).toEqual({
      ...ours,
      design: 'my-comb-4qr',
      check: 'right',
    });
    for (const [name, design] of [
      ['ours', '--design comb-4qr'],
      ['theirs', `--bench ${path}`],
    ])
      lab.run(`traces ${design} --count 300 --rounds 2 --out ${name}.npy`);
    expect(lab.read('theirs.npy')).toEqual(lab.read('ours.npy'));

    const file = 'copy/common/chacha_quarter_round.sv';
    lab.write(file, String(lab.read(file)).replace('c1 = c0 + d1', 'c1 = c0 - d1'));
    const { status, stdout, stderr } = lab.run(`sim --bench ${path} ${INPUTS} --json`);
    const right = createCipheriv(
      'chacha20',
      Buffer.from(KEY, 'hex'),
      Buffer.from(`00000000${NONCE}`, 'hex'),
    ).update(Buffer.alloc(70));
    expect([ours.ciphertext, status, JSON.parse(stdout).check]).toEqual([
      right.toString('hex'),
      0,
      'wrong',
    ]);
    expect(JSON.parse(stdout).ciphertext).not.toBe(ours.ciphertext);
    expect(stderr).toMatch(/output is wrong: in cycle 23, word 0 of block 1/);

    lab.expectRefusal('fork --design comb-4qr --out copy', /not an empty folder/);
    lab.expectRefusal(`sim --bench ${path} ${INPUTS} --vcd ${file}`, /chacha_quarter_round/);
    lab.expectRefusal(`sim --bench ${path} ${INPUTS} --input a=1`, /core with its own ports/);
    expect(String(lab.read(file))).toContain('c0 - d1');
  });
});

describe('a core with its own ports', () => {
  const multiplier = bench('multiplier', MULTIPLIER);

  test('gives its outputs and cycles', () => {
    expect(lab.json(`sim ${multiplier} --input x=0x0F --input y=8'h3`)).toMatchObject({
      outputs: { p: '002d' },
      cycles: 9,
    });
    expect(
      lab.json(`sim ${bench('and', MASKED_AND)} --input a=d --input b=7 --seed 9`),
    ).toMatchObject({ outputs: { q: '5' }, cycles: 3 });
  });

  test('with no input given, runs its vectors, and fails if one is wrong', () => {
    const vectors = (p) => ({ vectors: [{ inputs: { x: '3', y: '5' }, outputs: { p } }] });
    expect(lab.json(`sim ${bench('right', MULTIPLIER, vectors('f'))}`).check).toBe('right');
    expect(lab.run(`sim ${bench('wrong', MULTIPLIER, vectors('e'))}`).status).toBe(1);
  });

  test.each([
    [1, 'not_detected'],
    [0, 'detected'],
  ])('with Refresh %i has traces in which leakage is %s', (Refresh, outcome) => {
    const and = bench(`and${Refresh}`, MASKED_AND, { parameters: { Refresh } });
    const { stdout } = lab.run(
      `traces ${and} --vary b --input a=3 --count 20000 --out t.npy --labels l.npy --json`,
    );
    expect(JSON.parse(stdout)).toMatchObject({ samples: 3, first_cycle: 1, flip_flops: 24 });
    expect(lab.json('tvla t.npy --labels l.npy --order 1').orders[0].outcome).toBe(outcome);
  });

  test('says that timing which depends on an input is a leak, and where', () => {
    const early = bench('early', MULTIPLIER, { constants: { early: 1 } });
    const { stdout, stderr } = lab.run(`sim ${early} --input x=1 --input y=1 --json`);
    expect(JSON.parse(stdout).cycles).toBe(3);
    expect(stderr).toMatch(/itself a leak.*line 14 of early\/rtl\/core.v/);
    lab.expectRefusal(
      `traces ${early} --vary x --count 10 --out early.npy`,
      /itself a leak.*line 14/,
    );
    expect(existsSync(lab.at('early.npy'))).toBe(false);
  });

  test.each([
    [`sim ${multiplier} --input x=1`, /Give a value for y/],
    [`sim ${multiplier} --input x=1 --input z=1`, /inputs: x and y/],
    [`sim ${multiplier} --input x=1ff --input y=1`, /input x needs 9 bits/],
    [`sim ${multiplier} --input x=1 --input y=1 --key 00`, /--key does not apply/],
    [`traces ${multiplier} --count 9 --out t.npy --vary z`, /--vary needs one of/],
    [`traces ${multiplier} --count 9 --out t.npy --rounds 2`, /--rounds does not apply/],
    [`bundle ${multiplier} --board ulx3s`, /only one of our protocols/],
    ['sim --bench nowhere.yaml', /no file nowhere.yaml/],
    [
      `sim ${bench('broken', { ...MULTIPLIER, text: '\nmodule core(' })}`,
      /broken\/rtl\/core.v:2: /,
    ],
  ])('%s is refused', (args, message) => lab.expectRefusal(args, message));
});
