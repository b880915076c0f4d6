import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MASKED_AND, MULTIPLIER } from '../../test-support/userCores.ts';
import { compileCore, problemsIn } from '../../test-support/workbench.ts';
import { messagesOf, ownPortsStimulus } from '../power/inputs.ts';
import { nodeRecorder } from '../power/node.ts';
import { defaultSetup } from '../power/setup.ts';
import { range } from '../range.ts';
import { assessHere } from '../runner/same-thread/node.ts';
import { loadWasm, nodeEngine } from '../simulation/node.ts';
import { Simulation, stimulusActions } from '../simulation/simulation.ts';
import { toHex } from '../text/hex.ts';
import { checkText } from './captions.ts';
import { referenceOutput } from '../simulation/reference.ts';
import { arbitraryBits } from './runs.ts';

const compile = ({ text, bench }, changes) => compileCore(text, { ...bench, ...changes });
const ones = (value) => value.toString(2).replaceAll('0', '').length;

async function framesOf(design, inputs, seed, signals) {
  const stimulus = { ...ownPortsStimulus(inputs), masks: { seed, enabled: true } };
  const simulation = await Simulation.open(nodeEngine(), design, stimulusActions(design, stimulus));
  const { reachedCycle } = await simulation.runAhead();
  return simulation.frames(-1, reachedCycle, signals);
}

describe('the host', () => {
  test('holds inputs at 0 in reset, starts for one cycle, and waits for a ready to fall and rise', async () => {
    const { design, check } = await compile(MULTIPLIER, { fixed: { x: 'c5', y: '3b' } });
    expect([check.cycles, check.outputs]).toEqual([9, { p: (0xc5 * 0x3b).toString(16) }]);
    const frames = await framesOf(design, undefined, 1, ['rst_n', 'go', 'x']);
    const pins = frames
      .slice(0, 4)
      .map((frame) => ['rst_n', 'go', 'x'].map((name) => frame.hex(name)).join());
    expect(pins).toEqual(['0,0,00', '1,1,c5', '1,0,c5', '1,0,c5']);
    // Ten cycles an operation, with its reset, for two bytes.
    expect(design.figures.cyclesPerByte).toBe(5);
  });

  test.each([
    [
      'falls a cycle late',
      'reg late = 0; reg [1:0] n = 0; always @(posedge clk) begin late <= go; if (late || n) n <= n + 1; end assign ready = !n;',
      5,
    ],
    ['is always high', 'assign ready = 1;', 1],
  ])('takes a ready that %s', async (_, body, cycles) => {
    const text = `module core(input clk, go, output ready, q); ${body} assign q = 1; endmodule`;
    const { check } = await compileCore(text, {
      clock: 'clk',
      start: 'go',
      done: 'ready',
      outputs: { q: 'q' },
    });
    expect(check.cycles).toBe(cycles);
  });

  test('gives shares that join to the value, and new random bits in every cycle', async () => {
    const { design } = await compile(MASKED_AND, { fixed: { a: 'd', b: '7' } });
    const runs = await Promise.all(
      range(200).map((seed) => framesOf(design, undefined, seed, ['a0', 'a1', 'b1', 'fresh'])),
    );
    const seen = (read) => new Set(runs.map(read)).size;
    expect(new Set(runs.map((frames) => frames[2].number('a0') ^ frames[2].number('a1')))).toEqual(
      new Set([0xd]),
    );
    expect(seen((frames) => frames[1].number('a1') ^ frames[1].number('b1'))).toBe(16);
    expect(seen((frames) => frames[2].number('fresh') ^ frames[3].number('fresh'))).toBe(16);
    expect(seen((frames) => frames[1].number('fresh') ^ frames[1].number('a1'))).toBe(16);
  });

  test('finds shares inside one port, in halves or interleaved', async () => {
    const text = `module core(input clk, input [7:0] a, b, output reg [7:0] q);
      always @(posedge clk) q <= a ^ {b[7], b[5], b[3], b[1], b[6], b[4], b[2], b[0]}; endmodule`;
    const { check } = await compileCore(text, {
      ...{ clock: 'clk', cycles: 1, outputs: { q: ['q[3:0]', 'q[7:4]'] } },
      inputs: { a: ['a[3:0]', 'a[7:4]'], b: ['b[0::2]', 'b[1::2]'] },
      vectors: [{ inputs: { a: '9', b: 'c' }, outputs: { q: '5' } }],
    });
    expect(check.verdict).toBe('right');
  });

  test.each([
    ['stands still', '', /ready never rises/],
    ['counts for ever', 'n <= n + 1;', /ready did not rise within 1,000,000 cycles/],
  ])('stops a core that %s', async (_, body, message) => {
    const text = `module core(input clk, output ready, output reg [31:0] n); always @(posedge clk) begin ${body} end assign ready = &n; endmodule`;
    const { check } = await compileCore(text, { clock: 'clk', done: 'ready', outputs: { n: 'n' } });
    expect([check.verdict, checkText(check)]).toEqual([
      'unfinished',
      expect.stringMatching(message),
    ]);
  });

  test.each([
    [{ constants: {} }, /no role to early.*constants: \{ early: 0 \}/],
    [{ constants: { early: 2 } }, /does not fit in 1 bit/],
    [{ inputs: { x: 'x', y: 'z' } }, /z, which is not an input of core. Its inputs are/],
    [{ inputs: { x: 'x', y: ['y', 'x'] } }, /already has another role/],
    [{ inputs: { x: ['x[7:3]', 'x[2:0]'], y: 'y' } }, /shares of 5 and 3 bits/],
    [{ done: undefined }, /needs “done”/],
    [{ clock: 'early', constants: { clk: 0 } }, /clocked by clk/],
    [{ parameters: { Width: 4 } }, /not a parameter of core/],
    [
      { vectors: [{ inputs: { x: '100', y: '1' }, outputs: { p: '0' } }] },
      /needs 9 bits, but its port has 8/,
    ],
    [{ vectors: [{ inputs: { x: '1' }, outputs: { p: '0' } }] }, /no value for the input y/],
    [{ reference: { cipher: 'aes-128', fields: { key: 'x' } } }, /with 128 bits/],
  ])('refuses the bench %j', async (changes, message) => {
    const problems = await problemsIn(compile(MULTIPLIER, changes));
    expect(problems).toMatchObject([
      { file: 'bench.yaml', message: expect.stringMatching(message) },
    ]);
  });
});

describe('traces', () => {
  const REGISTERS = ['inner0', 'inner1', 'cross0', 'cross1', 'out0', 'out1'];

  test('each is the register distance of an ordinary run with its inputs and seed', async () => {
    const { design } = await compile(MASKED_AND, { fixed: { a: 'd', b: '7' } });
    const recorder = await nodeRecorder({ ...defaultSetup(design), noise: 0, campaign: 'only-b' });
    const seen = new Set();
    for (const start of [...range(24), 1500]) {
      const traces = { start, end: start + 1 };
      const [{ a, b, maskSeed }] = messagesOf(recorder.inputs(traces), recorder.description);
      const frames = await framesOf(
        design,
        { a, b },
        Buffer.from(maskSeed).readBigUInt64LE(),
        REGISTERS,
      );
      const expected = [2, 3, 4].map((place) =>
        REGISTERS.reduce(
          (sum, name) => sum + ones(frames[place].number(name) ^ frames[place - 1].number(name)),
          0,
        ),
      );
      expect([...[...recorder.samples(traces)][0]]).toEqual(expected);
      expect([a[0], b[0] < 16, recorder.labels(traces)[0] || b[0]]).toEqual([
        0xd,
        true,
        expect.toBeOneOf([1, 7]),
      ]);
      seen.add(b[0]);
    }
    expect(seen.size).toBeGreaterThan(5);
    recorder.free();
  });

  test.each([
    [1, true, 'distance', 'notDetected'],
    [1, true, 'glitch', 'notDetected'],
    [0, true, 'distance', 'detected'],
    [1, false, 'distance', 'detected'],
  ])(
    'with Refresh %i and masks %s, the %s model gives %s',
    async (Refresh, randomness, model, outcome) => {
      const { design } = await compile(MASKED_AND, { parameters: { Refresh } });
      // Shares that arrive together glitch in the gates before the first registers, so that cycle is left out.
      const setup = {
        ...defaultSetup(design),
        randomness,
        model,
        span: { kind: 'cycles', first: 1, last: 3 },
      };
      const { result } = await assessHere({ setup, count: 50_000, order: 1 });
      expect(result.orders[0].outcome).toBe(outcome);
    },
  );

  test('an input may have the name of one of the ciphers’ fields', async () => {
    const { design } = await compile(MULTIPLIER, {
      inputs: { tag: 'x', counter: 'y' },
      fixed: { tag: '12' },
    });
    const recorder = await nodeRecorder(defaultSetup(design));
    expect(recorder.description.columns.map(({ name }) => name)).toEqual(['tag', 'counter']);
    expect(recorder.description.fixedInputs[0]).toBe(0x12);
    recorder.free();
  });
});

describe('timing that depends on the data', () => {
  test('is named with its input and its line, and refuses only the traces that vary that input', async () => {
    const { design } = await compile(MULTIPLIER, { constants: { early: 1 } });
    const [leak, ...others] = design.findings.timingLeaks;
    expect(others).toEqual([]);
    expect(leak).toMatchObject({ input: 'x', source: { line: MULTIPLIER.decidingLine } });
    expect(leak.text).toMatch(
      /itself a leak: it takes 2 cycles with x = 00.*line 14 of core.v decides by rest/,
    );
    await expect(nodeRecorder(defaultSetup(design))).rejects.toThrow(/itself a leak/);
    (await nodeRecorder({ ...defaultSetup(design), campaign: 'only-y' })).free();
  });

  test('is not found in a core that always takes as long', async () => {
    const { design } = await compile(MULTIPLIER);
    const recorder = await nodeRecorder(defaultSetup(design));
    expect([design.findings.timingLeaks, recorder.description.doneReadsData]).toEqual([
      [],
      undefined,
    ]);
    recorder.free();
  });

  test('is suspected where only a rare value would change it', async () => {
    const text = `module core(input clk, input [31:0] x, output reg [1:0] n = 0, output reg ready = 0);
      always @(posedge clk) begin n <= n + 1; ready <= n == 2 || x == 32'h5eed1e55; end endmodule`;
    const { design } = await compileCore(text, {
      clock: 'clk',
      done: 'ready',
      inputs: { x: 'x' },
      outputs: { n: 'n' },
    });
    const recorder = await nodeRecorder(defaultSetup(design));
    expect([design.findings.timingLeaks, recorder.description.doneReadsData]).toEqual([[], 1]);
    recorder.free();
  });
});

describe('references', () => {
  const bytes = (label, count) => arbitraryBits(label, 8 * count);
  const openSsl = (name, key, iv, text) =>
    createCipheriv(name, key, iv).update(text).toString('hex');

  test.each([128, 256])('AES-%i agrees with OpenSSL', (bits) => {
    loadWasm();
    const [key, text] = [bytes('key', bits / 8), bytes('text', 16)];
    expect(toHex(referenceOutput('aes', 0, { key, text }))).toBe(
      openSsl(`aes-${bits}-ecb`, key, null, text),
    );
  });

  test('ChaCha20 with a 64-bit nonce agrees with OpenSSL', () => {
    loadWasm();
    const [key, counter, nonce, text] = [
      bytes('key', 32),
      bytes('counter', 8),
      bytes('nonce', 8),
      bytes('text', 64),
    ];
    const expected = openSsl('chacha20', key, Buffer.concat([counter, nonce]), text);
    expect(toHex(referenceOutput('chacha-original', 20, { key, counter, nonce, text }))).toBe(
      expected,
    );
  });

  test('a wrong output names its highest wrong word, and a byte order that would fit', async () => {
    const step = (x, y, z, n) =>
      `${x} = ${x} + ${y}; ${z} = ${z} ^ ${x}; ${z} = ${z} << ${n} | ${z} >> ${32 - n};`;
    const text = `module core(input [127:0] w, output [127:0] q); reg [31:0] a, b, c, d; assign q = {a, b, c, d};
      always @* begin {a, b, c, d} = w; ${step(...'abd', 16)} ${step(...'cdb', 12)} ${step(...'abd', 8)} ${step(...'cdb', 7)} end endmodule`;
    const checkIn = async (order) => {
      const reference = { cipher: 'quarter-round', order, fields: { text: 'w', output: 'q' } };
      return (
        await compileCore(text, { cycles: 1, inputs: { w: 'w' }, outputs: { q: 'q' }, reference })
      ).check;
    };
    expect((await checkIn('words')).verdict).toBe('right');
    expect(checkText(await checkIn('high'))).toMatch(
      /in cycle 1, q\[127:96\] .* right with the byte order “words”/,
    );
  });
});
