import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toHex } from '../../../web/engine/hex.ts';
import { chacha } from '../../../web/test-support/chacha.ts';
import { openssl, opensslSeal, seededRandom } from '../../../web/test-support/oracle.ts';
import { requireDesign } from '../../catalogue.ts';
import { chachaLab, edit, quickVerilator, scratchFolder, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const make = quickVerilator(scratch, 'sim');

// It would run, if it were ever taken for make, shell or Tcl. It also ends in part of a word.
const TEXT =
  `$(shell touch ran) '; touch ran; ' \`touch ran\` [exec touch ran] {{title}} é\n`.repeat(2) + '!';
const job = { ...seededRandom('bundle').job(0), message: Buffer.from(TEXT) };
const INPUTS = [
  '--key',
  toHex(job.key),
  '--nonce',
  toHex(job.nonce),
  '--counter',
  `${job.counter}`,
  '--text',
  TEXT,
];

async function expectEngineResult(design) {
  const folder = unzipped(scratch, design, 'arty-a7', ...INPUTS);
  const { status, output } = await make(folder, 'sim');
  const engine = JSON.parse(chachaLab(['sim', '--json', '--design', design, ...INPUTS]));
  expect(output).toContain(`Ciphertext  ${chacha(requireDesign(design).rounds, job)}\n`);
  expect(output).toContain(`Cycles      ${engine.cycles}, after ${engine.setup_cycles} of set-up`);
  expect(output).toContain('PASS');
  expect(output).not.toContain('%Warning');
  expect(status).toBe(0);
  expect(readdirSync(folder)).not.toContain('ran');
  return folder;
}

// With the one below: two clocks, a 64-bit port, a seed, and streams with eight rounds.
test.each(['unroll-2', 'pipe-2', 'ti-1qr', 'pfau-mem-8'])(
  'make sim on %s gives the oracle’s ciphertext in the engine’s cycles',
  expectEngineResult,
);

test('make sim on aead also gives OpenSSL’s tag, and fails if Poly1305 is wrong', async () => {
  const folder = await expectEngineResult('aead');
  const aad = seededRandom('aad').bytes(21);
  const { output } = await make(folder, 'sim', 'COUNTER=1', `AAD=${toHex(aad)}`);
  expect(output).toContain(`Tag         ${opensslSeal(job, aad).tag}\n`);
  expect(output).toContain('PASS');
  edit(folder, 'rtl/aead/chacha_poly.sv', /0ffffffc_0fffffff/, '0ffffffc_00ffff00');
  expect((await make(folder, 'sim')).output).toMatch(/FAIL: byte \d+ of the tag is wrong/);
});

describe('make sim on comb-1qr', () => {
  let folder;
  beforeAll(async () => {
    folder = await expectEngineResult('comb-1qr');
  });

  test('takes a plaintext as an editor saves it', async () => {
    const lines = toHex(job.message)
      .toUpperCase()
      .replace(/../g, '$& ')
      .replace(/.{48}/g, '$&\r\n');
    writeFileSync(join(folder, 'my text.hex'), `\ufeff${lines}`);
    expect((await make(folder, 'sim', 'PLAINTEXT=my text.hex')).output).toContain(openssl(job));
  });

  test.each([
    ['KEY=0011', 'KEY has 2 bytes; it needs 32'],
    ['NONCE=00zz', 'NONCE has a character that is not hex'],
    [`COUNTER=${2 ** 32 - 1}`, 'it needs a whole number from 0 to 4294967293'],
    ['PLAINTEXT=/dev/null', 'The plaintext is empty'],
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
  });

  test('names a tool that is missing', async () => {
    const { output } = await make(folder, '--always-make', 'sim', 'VERILATOR=absent');
    expect(output).toContain('Cannot find absent. Install Verilator 5');
  });
});
