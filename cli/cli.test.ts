import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { toHex } from '../web/core/text/hex.ts';
import { openssl, seededRandom } from '../web/test-support/oracle.ts';
import { VECTORS } from '../web/test-support/rfc8439.ts';

const BIN = join(import.meta.dirname, 'chacha-lab.js');
const folder = mkdtempSync(join(tmpdir(), 'chacha-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (args, input) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: 'utf8', input });
const sunscreen = VECTORS.find(({ section }) => section === '2.4.2');

function sim(changes, input) {
  const { key, nonce, counter, plaintext } = sunscreen;
  const options = Object.entries({
    design: 'comb-4qr',
    key,
    nonce,
    counter,
    plaintext,
    ...changes,
  });
  return cli(
    [
      'sim',
      '--json',
      ...options.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, `${value}`])),
    ],
    input,
  );
}

test('designs lists the catalogue', () => {
  const designs = JSON.parse(cli(['designs', '--json']).stdout);
  expect(designs).toContainEqual(
    expect.objectContaining({
      id: 'pipe-21',
      family: 'pipelined',
      rounds: 20,
      cycles_per_byte: 0.125,
    }),
  );
  const ids = cli(['designs']).stdout.match(/^[a-z]\S+/gm);
  expect(ids).toEqual(designs.map(({ id }) => id));
});

describe('sim', () => {
  test('encrypts the RFC’s example and counts its cycles', () => {
    // 23 cycles for each of two blocks, then 12 more words.
    expect(JSON.parse(sim({ vcd: 'run.vcd', seed: 3 }).stdout)).toEqual({
      design: 'comb-4qr',
      ciphertext: sunscreen.ciphertext,
      cycles: 58,
      setup_cycles: 12,
      cycles_per_byte: 23 / 64,
    });
    expect(readFileSync(join(folder, 'run.vcd'), 'utf8')).toContain(
      '$scope module chacha_iterative $end',
    );
  });

  test('takes an empty message', () => {
    expect(JSON.parse(sim({ plaintext: '' }).stdout)).toMatchObject({ ciphertext: '', cycles: 0 });
  });

  test('seeds a masked design, even with a seed of 0, and gives its status', () => {
    expect(JSON.parse(sim({ design: 'ti-prefix-4qr', seed: 0 }).stdout)).toMatchObject({
      ciphertext: sunscreen.ciphertext,
      mask_status: 'masked',
    });
  });

  test('takes text', () => {
    const text = Buffer.from(sunscreen.plaintext, 'hex').toString();
    expect(JSON.parse(sim({ plaintext: undefined, text }).stdout).ciphertext).toBe(
      sunscreen.ciphertext,
    );
  });

  test('takes 64 KiB from a file, or as hex in any encoding on standard input', () => {
    const stimulus = seededRandom('cli').stimulus(65536);
    const options = {
      key: toHex(stimulus.key),
      nonce: toHex(stimulus.nonce),
      counter: stimulus.counter,
    };
    writeFileSync(join(folder, 'message.bin'), stimulus.message);
    const results = [
      sim({ ...options, plaintext: undefined, file: 'message.bin' }),
      ...['utf8', 'utf16le'].map((encoding) =>
        sim(
          { ...options, plaintext: '-' },
          Buffer.from(`\ufeff${toHex(stimulus.message)}\r\n`, encoding),
        ),
      ),
    ];
    for (const { stdout } of results) expect(JSON.parse(stdout).ciphertext).toBe(openssl(stimulus));
  });

  test.each([
    [{ design: 'pipe-3' }, /no design “pipe-3”.*pipe-4/],
    [{ key: sunscreen.key.slice(1) }, /key has 63 hex digits; it needs 64/],
    [{ counter: 2 ** 32 - 1 }, /counter would wrap/],
    [{ plaintext: 'xyz' }, /plaintext has “x”/],
    [{ plaintext: undefined }, /Give the plaintext/],
    [{ plaintext: undefined, file: 'absent.bin' }, /Cannot read absent.bin: no such file/],
    [{ plaintext: undefined, file: process.execPath }, /over the limit of 65,536 bytes/],
    [{ aad: '00' }, /does not authenticate/],
    [{ vcd: 'absent/run.vcd' }, /Cannot write absent\/run.vcd/],
    [{ nonce: undefined }, /--nonce/],
  ])('refuses %o', (changes, message) => {
    const { status, stdout, stderr } = sim(changes);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('serve lists a folder of lessons, and gives nothing else from it', async () => {
  const lessons = mkdtempSync(join(folder, 'lessons-'));
  for (const name of ['10-last.yaml', '2-größe.yaml', 'marks.csv'])
    writeFileSync(join(lessons, name), name);
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--lessons', lessons]);
  onTestFinished(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const served = async (name) => (await fetch(`${address}lessons/${name}`)).text();
  expect(await served('index.yaml')).toBe(
    'version: 1\nlessons:\n  - 2-größe.yaml\n  - 10-last.yaml\n',
  );
  expect(await served('2-größe.yaml')).toBe('2-größe.yaml');
  expect((await fetch(`${address}lessons/marks.csv`)).status).toBe(404);
  expect(cli(['serve', '--lessons', 'absent']).stderr).toContain('the folder absent');
});

test('serve gives the site on loopback, and names a busy port', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(address)).text()).toContain('<title>ChaCha Lab</title>');
  const index = await fetch(`${address}lessons/index.yaml`);
  expect([index.status, await index.text()]).toEqual([200, 'version: 1\nlessons: []\n']);
  expect((await fetch(`${address}lessons/absent.yaml`)).status).toBe(404);
  expect((await fetch(`${address}absent`)).status).toBe(404);
  expect(cli(['serve', '--port', port]).stderr).toContain('address already in use');
});
