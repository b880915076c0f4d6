/** The host script, against the Verilated measurement top behind a pseudo-terminal. */
import { constants, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tool } from '../../../scripts/toolchain/tools.ts';
import { fromHex, toHex } from '../../../web/core/text/hex.ts';
import { chacha } from '../../../web/test-support/chacha.ts';
import { seededRandom } from '../../../web/test-support/oracle.ts';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { sealed } from '../../tests/caesar.ts';
import { chachaLab, edit, quickVerilator, scratchFolder, start, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const make = quickVerilator(scratch, 'virtual');
const stimulus = seededRandom('host').stimulus(64);
const INPUTS = [
  '--key',
  toHex(stimulus.key),
  '--nonce',
  toHex(stimulus.nonce),
  '--counter',
  `${stimulus.counter}`,
  '--plaintext',
  toHex(stimulus.message),
];
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

async function built(folder) {
  const { status, output } = await make(folder, 'build/virtual/board');
  expect(output).not.toMatch(/%Warning|rror/);
  expect(status).toBe(0);
  return folder;
}

/** A virtual board that lasts for one test. */
async function plugIn(folder, inputs = INPUTS) {
  const { child, printed } = start(join(folder, 'build/virtual/board'), []);
  onTestFinished(() => child.kill('SIGKILL'));
  await eventually(() => expect(printed.output).toContain('\n'));
  const [, port] = /is at (\S+)/.exec(printed.output);
  const python = await tool('python');
  const rows = (file) => readFileSync(join(folder, file), 'utf8').trim().split('\n').slice(1);
  const launch = (...args) =>
    start(
      python.command,
      [
        'host/capture.py',
        '--port',
        port,
        '--timeout',
        '60',
        '--force',
        '--log',
        'log.csv',
        ...inputs,
        ...args,
      ],
      { cwd: folder },
    );
  return {
    process: child,
    port,
    launch,
    capture: (...args) => launch(...args).ended,
    /** How many cycles each trigger lasted. */
    triggers: () => Array.from(printed.output.matchAll(/for (\d+) cycles/g), ([, n]) => Number(n)),
    labels: () => rows('labels.csv'),
    rows,
    log: () =>
      rows('log.csv').map((row) => {
        const [label, counter, plaintext, ciphertext] = row.split(',');
        return { label, counter: Number(counter), plaintext, ciphertext };
      }),
  };
}

/** Checks a batch against the thesis's rule: a random input is the ciphertext of the one before. */
async function expectBatch(board, mode, count, rounds = 20) {
  const { status, output } = await board.capture(
    '--mode',
    mode,
    '--count',
    `${count}`,
    '--seed',
    '2',
  );
  expect(output).toContain('Their ciphertexts are right');
  expect(status).toBe(0);

  const log = board.log();
  let chained;
  for (const { label, counter, plaintext, ciphertext } of log) {
    if (label === 'fixed')
      expect([counter, plaintext]).toEqual([stimulus.counter, toHex(stimulus.message)]);
    else if (chained)
      expect([counter, plaintext]).toEqual([Buffer.from(chained, 'hex').readUInt32LE(), chained]);
    if (label === 'random') chained = ciphertext;
    expect(ciphertext).toBe(
      chacha(rounds, { ...stimulus, counter, message: Buffer.from(plaintext, 'hex') }),
    );
  }
  expect(board.labels()).toEqual(log.map(({ label }) => label));
  expect(log).toHaveLength(count);
  expect(new Set(board.labels())).toEqual(
    new Set(mode === 'interleaved' ? ['fixed', 'random'] : [mode]),
  );

  // One trigger a trace, and the same length whatever the class, so that traces line up.
  await eventually(() => expect(board.triggers()).toHaveLength(count));
  expect(new Set(board.triggers()).size).toBe(1);
}

describe('comb-1qr', () => {
  let folder;
  beforeAll(async () => {
    folder = await built(unzipped(scratch, 'comb-1qr', 'ulx3s'));
  });

  test.each(['fixed', 'random', 'interleaved'])('runs a batch in %s mode', async (mode) => {
    await expectBatch(await plugIn(folder), mode, 12);
  });

  test('writes labels that tvla reads, over several batches', async () => {
    const board = await plugIn(folder);
    await board.capture('--count', '60', '--batch', '25', '--seed', '1');
    const labels = board.labels();
    // Sample 1 is 100 higher in the fixed class.
    const traces = labels.map((label, n) => [
      n % 7,
      (n % 5) + (label === 'fixed' ? 100 : 0),
      n % 3,
    ]);
    writeFileSync(join(folder, 'traces.csv'), traces.map((trace) => `${trace}\n`).join(''));
    const result = JSON.parse(
      chachaLab(['tvla', 'traces.csv', '--labels', 'labels.csv', '--json'], folder),
    );
    const fixed = labels.filter((label) => label === 'fixed').length;
    expect([result.n0, result.n1]).toEqual([fixed, 60 - fixed]);
    expect(result.t1.map((t) => t > 100)).toEqual([false, true, false]);
    // Neither strict turns nor separate batches.
    expect(labels.join()).toMatch(/fixed,fixed,random.*random,random,fixed/);
  });

  test('stops at Ctrl-C with a label for every trigger, and can start again', async () => {
    const board = await plugIn(folder);
    const { child, ended } = board.launch('--count', '1000000');
    await eventually(() => expect(board.triggers().length).toBeGreaterThan(3));
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    await eventually(() => expect(board.triggers()).toHaveLength(board.labels().length));
    expect((await board.capture('--count', '2')).status).toBe(0);
  });

  test('stops a batch that an earlier run left going', async () => {
    const board = await plugIn(folder);
    const { child, ended } = board.launch('--count', '1000000', '--batch', '1000000');
    await eventually(() => expect(board.triggers().length).toBeGreaterThan(0));
    child.kill('SIGKILL');
    await ended;
    expect((await board.capture('--count', '2')).output).toContain(
      'still running an earlier batch',
    );
    expect((await board.capture('--count', '2')).status).toBe(0);
  });

  test('says what it was waiting for when the board is silent', async () => {
    const board = await plugIn(folder);
    board.process.kill('SIGSTOP');
    const { status, output } = await board.capture('--count', '1', '--timeout', '0.2');
    expect(output).toMatch(
      /^error: No answer from \S+ in 0.2 s, while waiting for the board's greeting/,
    );
    expect(status).toBe(1);
  });

  /** A capture through a port that has this fault for some seconds after it is opened. */
  async function captureThrough(fault, seconds, ...args) {
    const board = await plugIn(folder);
    const script = join(import.meta.dirname, 'resetting_port.py');
    const mock = start((await tool('python')).command, [script, board.port, fault, `${seconds}`]);
    onTestFinished(() => mock.child.kill('SIGKILL'));
    await eventually(() => expect(mock.printed.output).toContain('\n'));
    const port = mock.printed.output.trim();
    return { board, ...(await board.capture('--port', port, '--count', '3', ...args)) };
  }

  test.each(['drops', 'garbles', 'delays'])(
    'repeats its greeting through a port that %s the first bytes',
    async (fault) => {
      const { board, status, output } = await captureThrough(fault, 1);
      expect(output).toContain('3 traces');
      expect(status).toBe(0);
      await eventually(() => expect(board.triggers()).toHaveLength(3));
    },
  );

  test('gives up on a port that garbles for ever', async () => {
    const { status, output } = await captureThrough('garbles', 1000, '--timeout', '2');
    expect(output).toContain("not the measurement top's greeting. Check the port and --baud");
    expect(status).toBe(1);
  });

  test('keeps its labels when the board falls silent half-way', async () => {
    const board = await plugIn(folder);
    const { ended } = board.launch('--count', '1000000', '--batch', '1000000', '--timeout', '3');
    await eventually(() => expect(board.triggers().length).toBeGreaterThan(3));
    board.process.kill('SIGSTOP');
    const { status, output } = await ended;
    expect(output).toContain('while waiting for a repetition to end');
    expect(output).toContain(`has ${board.labels().length.toLocaleString('en')} labels`);
    expect(status).toBe(1);
  });

  test.each([
    [['--key', '0'.repeat(63)], 'it has 63 hex digits, and needs 64'],
    [['--count', '0'], 'it needs a whole number from 1'],
    [['--labels', 'log.csv'], 'name the same file'],
    [['--port', 'absent'], 'could not open port absent'],
  ])('refuses %j', async (args, message) => {
    const { status, output } = await (await plugIn(folder)).capture('--count', '1', ...args);
    expect(output).toContain(message);
    expect(output).not.toContain('Traceback');
    expect(status).not.toBe(0);
  });

  test('replaces no labels unless told to', async () => {
    writeFileSync(join(folder, 'earlier.csv'), 'kept');
    const args = ['host/capture.py', '--port', 'absent', '--count', '1', '--labels', 'earlier.csv'];
    const { output } = await start((await tool('python')).command, args, { cwd: folder }).ended;
    expect(output).toContain('earlier.csv exists');
    expect(readFileSync(join(folder, 'earlier.csv'), 'utf8')).toBe('kept');
  });

  test('fails on a wrong ciphertext', async () => {
    edit(folder, 'rtl/common/chacha_pkg.sv', /h61707865/, 'h61707864');
    const board = await plugIn(await built(folder));
    const { status, output } = await board.capture('--mode', 'fixed', '--count', '2');
    expect(output).toContain('The last ciphertext is wrong');
    expect(output).toContain(`expected ${chacha(20, stimulus)}`);
    expect(status).toBe(1);
    expect(board.labels()).toEqual(['fixed', 'fixed']);
  });
});

async function answerTo(board, digits) {
  const line = await open(board.port, constants.O_RDWR | constants.O_NOCTTY);
  onTestFinished(() => line.close());
  await line.write(`:${digits}\n`);
  let answer = '';
  while (!/[?\n]$/.test(answer)) {
    const { buffer, bytesRead } = await line.read();
    answer += buffer.subarray(0, bytesRead);
  }
  return answer;
}

const folders = new Map();

function virtualBoard(design) {
  if (!folders.has(design)) folders.set(design, built(unzipped(scratch, design, 'ulx3s')));
  return folders.get(design);
}

test.each([
  ['two clocks', 'unroll-2'],
  ['a 64-bit port', 'pipe-2'],
  ['masks', 'ti-1qr'],
  ['streams and twelve rounds', 'pfau-reg-12'],
])('drives a design with %s', async (_, design) => {
  const board = await plugIn(await virtualBoard(design));
  await expectBatch(board, 'interleaved', 4, requireDesign(design).cipher.rounds);

  // The trigger covers the engine's cycles for the first word, and the one in which it comes out.
  const word = ['--plaintext', '00000000'];
  const { cycles } = JSON.parse(
    chachaLab(['sim', '--json', '--design', design, ...INPUTS, ...word]),
  );
  expect(board.triggers()[0]).toBe(cycles + 1);
});

test.each([
  ['ti-1qr', 0n, 1, '?'],
  ['ti-1qr', 0n, 2, '?'],
  ['ti-1qr', 0n, 0, 'F'],
  ['ti-1qr', 1n, 1, 'F'],
  ['ti-1qr', 1n << 32n, 2, 'F'],
  ['pipe-2', 0n, 1, 'F'],
])('%s answers a request with seed %s and randomness %i by %s', async (design, seed, on, first) => {
  const board = await plugIn(await virtualBoard(design));
  // Version 1, as docs/reference/bundles.md has it: one fixed trace, of zeros under a key of zeros.
  const words = new Uint32Array(52);
  words.set([1, 0, 1, 1, Number(seed >> 32n), Number(seed % 2n ** 32n), on]);
  const answer = await answerTo(board, toHex(new Uint8Array(words.buffer)));
  const zeros = (length) => new Uint8Array(length);
  const block = chacha(20, { key: zeros(32), nonce: zeros(12), counter: 0, message: zeros(64) });
  expect(answer.slice(0, 130)).toBe(first === '?' ? '?' : `F=${block}`);
});

test('aead runs a batch through its bus', async () => {
  const folder = await built(unzipped(scratch, 'aead', 'ulx3s'));
  await expectBatch(await plugIn(folder), 'interleaved', 6);
});

describe('a cipher with the CAESAR ports', () => {
  const MESSAGE = ['--aad', '8001', '--plaintext', '0102030405'];

  test.each([
    ['acorn-ti', [], ['nonce', 'aad', 'plaintext']],
    ['jambu-simon', ['--decrypt', '--vary', 'key', 'aad'], ['key', 'aad']],
  ])('%s with %j is traced over a whole message', async (id, args, varied) => {
    const folder = await virtualBoard(id);
    const board = await plugIn(folder, MESSAGE);
    const { status, output } = await board.capture('--count', '4', '--seed', '2', ...args);
    expect(output).toContain('every fixed trace gave the same ciphertext and tag');
    expect(status).toBe(0);

    const [key, nonce] = board.rows('host/known_answers.csv')[1].split(',');
    const fixed = { key, nonce, aad: MESSAGE[1], plaintext: MESSAGE[3] };
    const columns = readFileSync(join(folder, 'log.csv'), 'utf8').split('\n')[0].split(',');
    for (const row of board.rows('log.csv')) {
      const trace = { key, ...Object.fromEntries(row.split(',').map((x, n) => [columns[n], x])) };
      const names = Object.keys(fixed);
      const changed = names.filter((name) => trace[name] !== fixed[name]);
      expect(changed).toEqual(trace.label === 'random' ? varied : []);
      const [used, number, aad, message] = names.map((name) => fromHex(trace[name]));
      const inputs = { key: used, nonce: number, message, authentication: { aad } };
      const { text, tag } = sealed(requireDesign(id), inputs);
      expect([trace.ciphertext, trace.tag]).toEqual([toHex(text), toHex(tag)]);
    }
    expect(new Set(board.labels())).toEqual(new Set(['fixed', 'random']));

    // The engine counts from the end of the nonce, and the trigger rises before its instruction.
    const options = ['--design', id, '--key', key, '--nonce', nonce, ...MESSAGE];
    const { cycles, setup_cycles: setup } = JSON.parse(chachaLab(['sim', '--json', ...options]));
    await eventually(() => expect(board.triggers()).toHaveLength(4));
    const [length, ...others] = new Set(board.triggers());
    expect(others).toEqual([]);
    expect(length).toBeGreaterThan(cycles);
    expect(length).toBeLessThan(cycles + setup);
  });

  // Version 2, as docs/reference/bundles.md has it, with pads of 0: an empty message under zeros.
  const zeros = (bytes) => '00'.repeat(bytes);
  const request = (seed, randomness, keyBytes, end = '47000000') =>
    `00000002 00000001 00000000 0000000${seed} 0000000${randomness} ${zeros(8)} 0000000${2 + keyBytes / 4}
     40000000 c70000${toHex([keyBytes])} ${zeros(keyBytes)}
     20000000 ${keyBytes === 16 ? `d6000010 ${zeros(16)}` : `d6000006 ${zeros(8)}`} 12000000 ${end}`;

  test.each([
    ['with a seed', 'acorn-ti', request(1, 1, 16), /^=00090007.*e0000000\w{8}\n/],
    ['with masks off', 'acorn-ti', request(0, 0, 16), /^=000a0007.*e0000000\w{8}\n/],
    ['with masks on and no seed', 'acorn-ti', request(0, 1, 16), /^\?$/],
    ['with half a word', 'jambu-simon', request(0, 0, 12, '4700'), /^\?$/],
    ['of version 1', 'jambu-simon', `01000000${zeros(204)}`, /^\?$/],
    ['that the cipher refuses', 'jambu-simon', request(0, 0, 16), /^=000a0001f0000000\w{8}\n/],
    ['that the cipher never ends', 'jambu-simon', request(0, 0, 12, ''), /^=00060000\w{8}\n/],
  ])('answers a request %s', async (_, id, digits, answer) => {
    const board = await plugIn(await virtualBoard(id));
    expect(await answerTo(board, digits.replace(/\s/g, ''))).toMatch(answer);
  });

  test('takes no trace from a board that has another cipher, or a wrong one', async () => {
    const board = await plugIn(await virtualBoard('jambu-simon'), []);
    const elsewhere = async (folder, ...args) => {
      const script = ['host/capture.py', '--port', board.port, '--count', '1', '--timeout', '60'];
      const command = (await tool('python')).command;
      return (await start(command, [...script, '--force', ...args], { cwd: folder }).ended).output;
    };
    expect(await elsewhere(unzipped(scratch, 'ascon', 'ulx3s'))).toContain('it refused its input');
    const twin = unzipped(scratch, 'jambu-simon-ti', 'ulx3s');
    expect(await elsewhere(twin)).toContain('The cipher is not masked, and should be masked');
    expect(await elsewhere(twin, '--nonce', zeros(12))).toContain('needs 12 (6 bytes)');
    edit(twin, 'host/known_answers.csv', /,\w{12}\n/, `,${zeros(6)}\n`);
    expect(await elsewhere(twin, '--no-randomness')).toContain('The known answer is wrong');
    expect(board.triggers()).toEqual([]);
  });
});
