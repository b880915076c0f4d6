import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { plaintextFile } from '../../../web/core/bundle/settings.ts';
import { toHex } from '../../../web/core/text/hex.ts';
import { MAX_MESSAGE_BYTES } from '../../../web/core/simulation/stimulus.ts';
import { stimulusActions, Simulation } from '../../../web/core/simulation/simulation.ts';
import { chacha } from '../../../web/test-support/chacha.ts';
import { openssl, opensslSeal, seededRandom } from '../../../web/test-support/oracle.ts';
import { engine } from '../../../web/test-support/simulate.ts';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { randomMessage, sealed } from '../../tests/caesar.ts';
import { chachaLab, edit, quickVerilator, scratchFolder, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const make = quickVerilator(scratch, 'sim');

// It would run, if it were ever taken for make, shell or Tcl. It also ends in part of a word.
const TEXT =
  `$(shell touch ran) '; touch ran; ' \`touch ran\` [exec touch ran] {{title}} é\n`.repeat(2) + '!';
const stimulus = { ...seededRandom('bundle').stimulus(0), message: Buffer.from(TEXT) };
const INPUTS = [
  '--key',
  toHex(stimulus.key),
  '--nonce',
  toHex(stimulus.nonce),
  '--counter',
  `${stimulus.counter}`,
  '--text',
  TEXT,
];

async function expectEngineResult(design) {
  const folder = unzipped(scratch, design, 'arty-a7', ...INPUTS);
  const { status, output } = await make(folder, 'sim');
  const simulated = JSON.parse(chachaLab(['sim', '--json', '--design', design, ...INPUTS]));
  expect(output).toContain(
    `Ciphertext  ${chacha(requireDesign(design).cipher.rounds, stimulus)}\n`,
  );
  expect(output).toContain(
    `Cycles      ${simulated.cycles}, after ${simulated.setup_cycles} of set-up`,
  );
  expect(output).toContain('PASS');
  expect(output).not.toContain('%Warning');
  expect(status).toBe(0);
  expect(readdirSync(folder)).not.toContain('ran');
  await expectEveryLength(design, folder);
  return folder;
}

/** No word, part of one, either side of a block's end and, where that is quick, the most allowed. */
async function expectEveryLength(id, folder) {
  const design = requireDesign(id);
  const longest = design.protection ? [] : [MAX_MESSAGE_BYTES];
  for (const length of [0, 1, 64, 65, ...longest]) {
    const other = { ...stimulus, message: seededRandom('lengths').bytes(length) };
    writeFileSync(join(folder, 'other.hex'), plaintextFile(other));
    const { status, output } = await make(folder, 'sim', 'PLAINTEXT=other.hex');
    const simulation = await Simulation.open(engine, design, stimulusActions(design, other));
    const { firstCycle, reachedCycle } = await simulation.runAhead();
    simulation.close();
    expect(output).toContain(`Ciphertext  ${chacha(design.cipher.rounds, other) || '(empty)'}\n`);
    expect(output).toContain(`Cycles      ${reachedCycle}, after ${-firstCycle} of set-up`);
    expect(output).toContain('PASS');
    expect(status).toBe(0);
  }
}

// With those below: two clocks, a 64-bit port, and streams with eight rounds.
test.each(['unroll-2', 'pipe-2', 'pfau-mem-8'])(
  'make sim on %s gives the oracle’s ciphertext in the engine’s cycles',
  expectEngineResult,
);

test('make sim on a masked design gives its status, and refuses to wait for an unseeded one', async () => {
  const folder = await expectEngineResult('ti-1qr');
  expect((await make(folder, 'sim')).output).toContain('Status      masked\n');
  const off = await make(folder, 'sim', 'SEED=0', 'RANDOMNESS=0');
  expect(off.output).toMatch(/Status {6}masks off\n.*PASS/s);
  const { status, output } = await make(folder, 'sim', 'SEED=0');
  expect(output).toContain('The design is unseeded');
  expect(status).not.toBe(0);
});

test('make sim on aead also gives OpenSSL’s tag, and fails if Poly1305 is wrong', async () => {
  const folder = await expectEngineResult('aead');
  const aad = seededRandom('aad').bytes(21);
  const { output } = await make(folder, 'sim', 'COUNTER=1', `AAD=${toHex(aad)}`);
  expect(output).toContain(`Tag         ${opensslSeal(stimulus, aad).tag}\n`);
  expect(output).toContain('PASS');
  for (const data of [aad, aad.slice(0, 0)]) {
    const empty = await make(
      folder,
      'sim',
      'COUNTER=1',
      `AAD=${toHex(data)}`,
      'PLAINTEXT=/dev/null',
    );
    const { tag } = opensslSeal({ ...stimulus, message: new Uint8Array() }, data);
    expect(empty.output).toContain(`Tag         ${tag}\n`);
  }
  edit(folder, 'rtl/aead/chacha_poly.sv', /0ffffffc_0fffffff/, '0ffffffc_00ffff00');
  expect((await make(folder, 'sim')).output).toMatch(/FAIL: byte \d+ of the tag is wrong/);
});

/** The folder of a bundle that has passed `make sim` with a message in the engine's cycles. */
async function expectSealed(id) {
  const design = requireDesign(id);
  const inputs = randomMessage(design, seededRandom(id), 7, 29);
  const { key, nonce, message: plaintext, authentication } = inputs;
  const options = Object.entries({ key, nonce, plaintext, ...authentication }).flatMap(
    ([name, bytes]) => [`--${name}`, toHex(bytes)],
  );
  const folder = unzipped(scratch, id, 'ulx3s', ...options);
  const { status, output } = await make(folder, 'sim');
  const { text, tag } = sealed(design, inputs);
  const simulation = await Simulation.open(engine, design, stimulusActions(design, inputs));
  const { firstCycle, reachedCycle } = await simulation.runAhead();
  simulation.close();
  expect(output).toContain(`Ciphertext  ${toHex(text)}\nTag         ${toHex(tag)}\n`);
  expect(output).toContain(`Cycles      ${reachedCycle}, after ${-firstCycle} of set-up`);
  expect(output).toContain('PASS: the ciphertext and the tag match');
  expect(output).not.toContain('%Warning');
  expect(status).toBe(0);
  return folder;
}

async function expectFailure(folder, settings, message) {
  const { status, output } = await make(folder, 'sim', ...settings);
  expect(output).toMatch(message);
  expect(output).not.toContain('PASS');
  expect(status).not.toBe(0);
}

test('make sim on ascon-ti runs with masks on or off, and not unseeded', async () => {
  const folder = await expectSealed('ascon-ti');
  const off = await make(folder, 'sim', 'SEED=0', 'RANDOMNESS=0');
  expect(off.output).toMatch(/Status {6}masks off\n.*PASS/s);
  await expectFailure(folder, ['SEED=0'], 'The design is unseeded');
});

test('make sim on jambu-simon takes its own sizes, and checks known answers whatever the message', async () => {
  const folder = await expectSealed('jambu-simon');
  await expectFailure(folder, [`KEY=${'00'.repeat(16)}`], 'KEY has 16 bytes; it needs 12');
  await expectFailure(folder, [`NONCE=${'00'.repeat(12)}`], 'NONCE has 12 bytes; it needs 6');
  await expectFailure(folder, ['COUNTER=1'], 'This cipher has no counter');
  expect((await make(folder, 'sim', 'AAD=')).output).toContain('checked only by decrypting it');

  // The bundle's own answer is the last. A design that disagreed with it would fail in the same way.
  edit(folder, 'host/known_answers.csv', /\w{12}\n$/, `${'0'.repeat(12)}\n`);
  await expectFailure(folder, [], /FAIL: byte 0 of the tag is \w\w, and should be 00/);
  await expectFailure(folder, ['AAD='], "FAIL: byte 0 of known answer 4's tag");
  edit(folder, 'host/known_answers.csv', /\w{58}(,\w+\n)$/, `${'0'.repeat(58)}$1`);
  await expectFailure(folder, [], 'FAIL: byte 0 of the ciphertext');
});

describe('make sim on comb-1qr', () => {
  let folder;
  beforeAll(async () => {
    folder = await expectEngineResult('comb-1qr');
  });

  test('takes a plaintext as an editor saves it', async () => {
    const lines = toHex(stimulus.message)
      .toUpperCase()
      .replace(/../g, '$& ')
      .replace(/.{48}/g, '$&\r\n');
    writeFileSync(join(folder, 'my text.hex'), `\ufeff${lines}`);
    expect((await make(folder, 'sim', 'PLAINTEXT=my text.hex')).output).toContain(
      openssl(stimulus),
    );
  });

  test.each([
    ['KEY=0011', 'KEY has 2 bytes; it needs 32'],
    ['NONCE=00zz', 'NONCE has a character that is not hex'],
    [`COUNTER=${2 ** 32 - 1}`, 'it needs a whole number from 0 to 4294967293'],
    ['PLAINTEXT=absent.hex', 'Cannot read absent.hex'],
  ])('refuses %s', async (setting, message) => {
    const { status, output } = await make(folder, 'sim', setting);
    expect(output).toContain(message);
    expect(status).not.toBe(0);
  });

  test('fails if the RTL is wrong', async () => {
    edit(folder, 'rtl/common/chacha_pkg.sv', /h61707865/, 'h61707864');
    const { status, output } = await make(folder, 'sim');
    expect(output).toMatch(/FAIL: byte 0 is \w\w, and should be/);
    expect(output).not.toContain('PASS');
    expect(status).not.toBe(0);
    expect((await make(folder, 'sim', 'PLAINTEXT=/dev/null')).output).toContain('FAIL: byte 0');
  });

  test('names a tool that is missing', async () => {
    const { output } = await make(folder, '--always-make', 'sim', 'VERILATOR=absent');
    expect(output).toContain('Cannot find absent. Install Verilator 5');
  });
});
