import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { statfsSync, statSync, symlinkSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { sizeText } from '../web/core/text/units.ts';
import { checkOutputs } from './destinations.ts';
import { scratch } from './test-support/command.ts';

const { folder, at, run, start, shell, read, write, expectRefusal } = scratch();
const listing = () => readdirSync(folder).sort();
beforeEach(() => listing().forEach((name) => rmSync(at(name), { recursive: true })));

const SIM = `sim --design comb-4qr --key ${'00'.repeat(32)} --nonce ${'00'.repeat(12)} --counter 1`;
const BUNDLE = 'bundle --design comb-4qr --board ulx3s';
const TRACES = 'traces --design comb-4qr';

describe.each([
  [SIM, '--vcd'],
  [BUNDLE, '--out'],
])('an input survives, command %#', (command, flag) => {
  beforeEach(() => write('m.bin', 'c0ffee'));

  test.each(['./m.bin', 'soft', 'hard', 'far/../../m.bin'])('being named as %s', (name) => {
    symlinkSync('m.bin', at('soft'));
    linkSync(at('m.bin'), at('hard'));
    mkdirSync(at('a/b'), { recursive: true });
    symlinkSync('a/b', at('far'));
    expectRefusal(`${command} --file m.bin ${flag} ${name}`, /it is the input m.bin/);
    expect(String(read('m.bin'))).toBe('c0ffee');
  });

  test('being redirected to standard input', () => {
    const { stderr } = shell(`lab ${command} --plaintext - ${flag} m.bin < m.bin`);
    expect(stderr).toContain('standard input is read from it');
    expect(String(read('m.bin'))).toBe('c0ffee');
  });
});

test('two outputs are never one file', () => {
  symlinkSync('t.npy', at('dangling'));
  symlinkSync('.', at('here'));
  for (const other of ['--labels dangling', '--inputs here/t.npy'])
    expectRefusal(`${TRACES} --count 5 --out t.npy ${other}`, /same file as t.npy/);
  expectRefusal(`${TRACES} --count 5 --out new/f/powerTraces.npy --fobos new/f`, /same file/);
  expect(listing()).toEqual(['dangling', 'here']);
  expect(shell(`lab ${SIM} --text a --vcd out > out`).stderr).toContain('redirected to it');
});

test('a replaced file keeps its mode, and a link to it stays a link', () => {
  const name = 'long'.repeat(62);
  write(name, 'older');
  chmodSync(at(name), 0o660);
  symlinkSync(name, at('link'));
  expect(run(`${SIM} --text a --vcd link`).status).toBe(0);
  expect(String(read(name))).toContain('$enddefinitions');
  expect(statSync(at(name)).mode & 0o777).toBe(0o660);
  expect(lstatSync(at('link')).isSymbolicLink()).toBe(true);
});

test('a pipe is written directly, with nothing before the content', () => {
  shell(`lab ${TRACES} --count 5 --out /dev/stdout | cat > piped`);
  expect(read('piped').toString('latin1', 0, 6)).toBe('\x93NUMPY');
});

test.each([
  `${SIM} --text a --vcd old`,
  `${BUNDLE} --out old`,
  `${TRACES} --count 500 --out old --fobos new/folder`,
])('a write that fails half way leaves the older file, command %#', (command) => {
  write('old', 'older');
  const { status, stderr } = shell(`ulimit -f 1; lab ${command}`);
  expect([status, stderr]).toEqual([1, 'error: Cannot write old: file too large.\n']);
  expect([listing(), String(read('old'))]).toEqual([['old'], 'older']);
});

test.each([
  ['SIGINT', `${SIM} --design seq8-1qr --file m.bin --vcd old`],
  ['SIGTERM', `${TRACES} --count 10000000 --rounds 1 --out old`],
  ['SIGHUP', `${TRACES} --count 1000000 --out old --fobos new/folder`],
])('%s during a write leaves the older file', async (signal, command) => {
  write('old', 'older');
  write('m.bin', Buffer.alloc(16384));
  const child = start(command);
  const exit = once(child, 'exit');
  const isWriting = () => listing().some((name) => name.endsWith('.tmp'));
  await expect.poll(isWriting, { timeout: 60_000, interval: 5 }).toBe(true);
  child.kill(signal);
  expect(await exit).toEqual([null, signal]);
  expect([listing(), String(read('old'))]).toEqual([['m.bin', 'old'], 'older']);
});

describe('traces', () => {
  test.each(['comb-4qr', 'aead'])('states the size of its files first: %s', (design) => {
    const command = `traces --design ${design} --count 3 --out t --labels l --inputs i --fobos .`;
    const [first] = run(command).stdout.split('\n');
    const size = listing().reduce((sum, name) => sum + statSync(at(name)).size, 0);
    expect(first).toBe(`Writing ${sizeText(size)} in ${listing().length} files.`);
    const { stdout, stderr } = run(`${command} --json`);
    expect([JSON.parse(stdout).traces, stderr]).toEqual([3, `${first}\n`]);
  });

  test('refuses files that fit on the disk alone, but not together', () => {
    const { bavail, bsize } = statfsSync(folder);
    const [a, b] = ['a', 'b'].map((name) => ({ path: at(name), size: 0.7 * bavail * bsize }));
    expect(checkOutputs([a], [])).toHaveLength(1);
    expect(() => checkOutputs([a, b], [])).toThrow(/would take .*B, but the disk has only/);
  });

  test('finishes its files after a reader has closed the pipe', () => {
    shell(`lab ${TRACES} --count 3000 --out t.npy | true`);
    expect(listing()).toEqual(['t.npy']);
  });
});

test.each(['designs --json', 'report', 'tvla --help'])(
  '%s fails if standard output takes only a part',
  (command) => {
    const { status, stderr } = shell(`ulimit -f 1; lab ${command} > out`);
    expect([status, stderr]).toEqual([
      1,
      'error: Cannot write to standard output: file too large.\n',
    ]);
  },
);

test('control characters in a name do not reach the terminal', () => {
  const name = 'a\x1b[2J\x9b\r\nb';
  const command = `${BUNDLE} --out ${name}`;
  const json = run(`${command} --json`).stdout;
  expect(JSON.parse(json).file).toBe(name);
  const texts = [run(command).stdout, run(`${command}/c`).stderr, run(`tvla --${name}`).stderr];
  for (const text of texts) expect(text).toContain('a\ufffd[2J\ufffd\ufffd');
  expect([json, ...texts].join('').replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
