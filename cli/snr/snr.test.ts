import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { inputWords, questionWords } from '../../web/core/repeat/studyWords.ts';
import { randomOf } from '../../web/core/trace-files/test-support/captures.ts';
import { npy, zip } from '../../web/core/trace-files/test-support/writers.ts';
import { scratch } from '../test-support/command.ts';

const { run, json, write, read, shell, expectRefusal } = scratch(['snr']);
const weight = (value) => value.toString(2).replaceAll('0', '').length;
const rowsOf = (count, width, make) =>
  Array.from({ length: count }, (_, row) =>
    Array.from({ length: width }, (_, column) => make(row, column)),
  );

// Sample 17 leaks the Hamming weight of byte 2.
const random = randomOf(11);
const INPUTS = rowsOf(3000, 4, () => random(256));
const TRACES = rowsOf(
  3000,
  40,
  (row, sample) => random(40) + random(40) + (sample === 17 ? 6 * weight(INPUTS[row][2]) : 0),
);
write('traces.npy', npy('<i2', TRACES));
write('pt.npy', npy('|u1', INPUTS));
const FILES = 'traces.npy --inputs pt.npy';

const expectClose = (found, expected, digits = 9) =>
  expect(found / expected).toBeCloseTo(1, digits);
const expectSameCurves = (found, expected) =>
  expected.variables.forEach(({ snr }, index) =>
    snr.forEach((value, sample) => expectClose(found.variables[index].snr[sample], value)),
  );

describe('against other programs', () => {
  test('the SNR is that of SCALib 0.6.4, and its threshold that of SciPy’s F distribution', () => {
    const { variables, outcome, verdict } = json(FILES);
    expectClose(variables[2].snr[17], 0.3973304674010051, 6);
    expectClose(variables[0].snr[3], 0.08264740961373279, 6);
    expectClose(variables[3].snr[39], 0.08949732834374502, 6);
    expectClose(variables[2].threshold, 0.13587870387104256, 6);
    expect(variables.map((each) => each.outcome)).toEqual([
      'not_detected',
      'not_detected',
      'detected',
      'not_detected',
    ]);
    expect([outcome, verdict]).toEqual(['detected', expect.stringMatching(/byte 2 .* sample 17/)]);
  });

  test.each([
    ['--by weight', 'snr', 0.27336751919231556, 6.139845462373339e-151],
    ['--bit 3', 't', 11.265887902704296, 7.390689274774631e-29],
    ['--by high-weight', 't', 25.061532142424003, 1.0716007772741246e-121],
    ['--equals 01', 't', -5.160147022542415, 0.00017729645432506142],
  ])('%s is SciPy’s f_oneway or ttest_ind', (options, statistic, value, p) => {
    const [{ peak, ...variable }] = json(`${FILES} --bytes 2 --window 17:18 ${options}`).variables;
    expectClose(variable[statistic][0], value);
    expectClose(peak.p, p, 6);
  });
});

describe('a word inside ChaCha20', () => {
  const key = Buffer.from(rowsOf(1, 32, () => random(256))[0]);
  const inputs = rowsOf(600, 16, () => random(256));
  // OpenSSL's keystream, less the initial state, is each word after the last round.
  const lastWord = (iv) => {
    const stream = createCipheriv('chacha20', key, Buffer.from(iv)).update(Buffer.alloc(64));
    return (stream.readUInt32LE(4 * 6) - key.readUInt32LE(4 * 2)) >>> 0;
  };
  const before = (word) => ((word >>> 7) | (word << 25)) >>> 0;
  const leaks = (word) => [weight(word), weight((word ^ before(word)) >>> 0), random(9)];
  write(
    'chacha.npy',
    npy(
      '<i2',
      inputs.map((iv) => leaks(lastWord(iv))),
    ),
  );
  write('iv.npy', npy('|u1', inputs));
  // Word 6 is b of the second diagonal, which the last step rotates by 7.
  const WORD = `chacha.npy --inputs iv.npy --intermediate 20:2:12 --key ${key.toString('hex')}`;

  test('and its Hamming distance are those that OpenSSL implies', () => {
    expect(json(WORD).variables[0].peak).toMatchObject({ sample: 0, snr: 'Infinity' });
    expect(json(`${WORD} --distance`).variables[0].peak).toMatchObject({
      sample: 1,
      snr: 'Infinity',
    });
    expect(json(WORD.replace('20:2', '20:3')).outcome).toBe('not_detected');
  });

  test('is found from fields by their names, and by the command that the page gives', () => {
    const members = {
      'traces.npy': read('chacha.npy'),
      'nonce.npy': npy(
        '|u1',
        inputs.map((row) => row.slice(4)),
      ),
      'counter.npy': npy(
        '<u4',
        inputs.map((row) => Buffer.from(row).readUInt32LE()),
      ),
    };
    write('set.npz', zip(members));
    const found = json(
      WORD.replace(
        'chacha.npy --inputs iv.npy',
        'set.npz --input-field nonce --input-field counter',
      ),
    );
    expect(found.variables[0].peak.snr).toBe('Infinity');

    write('counter.npy', members['counter.npy']);
    const parts = [{ field: 'nonce' }, { file: 'counter.npy', field: 'array' }];
    const words = [
      ...inputWords({ parts, files: [{ path: 'counter.npy' }] }),
      ...questionWords(found.question, key.toString('hex')),
    ];
    expect(JSON.parse(shell(`lab snr set.npz ${words.join(' ')} --json`).stdout).variables).toEqual(
      found.variables,
    );
  });

  test('leaves a typed key out of all that is printed or saved', () => {
    run(`${WORD} --part 1/2 --save-partial key1.part`);
    for (const text of [
      run(WORD).stdout,
      run(`${WORD} --json`).stdout,
      read('key1.part').toString('latin1'),
    ]) {
      expect(text).toContain('20');
      for (const form of [key.toString('hex'), [...key].join()]) expect(text).not.toContain(form);
    }
    run(`${WORD.replace(/\w{64}/, '00'.repeat(32))} --part 2/2 --save-partial key2.part`);
    expectRefusal('key1.part key2.part', /differ in their key/);
  });
});

describe('partial results', () => {
  const part = (number, name, options = '') =>
    expect(run(`${FILES} --part ${number}/3 --save-partial ${name}${options}`).stderr).toBe('');

  test('and jobs give the result of one run', () => {
    const steps = ' --pre dc --pre average:3';
    for (const number of [1, 2, 3]) part(number, `steps${number}.part`, steps);
    const whole = json(FILES + steps);
    expectSameCurves(json('steps3.part steps1.part steps2.part'), whole);
    expectSameCurves(json(`${FILES} --by byte-weight --jobs 2`), json(`${FILES} --by byte-weight`));
    expect(whole.variables[2].snr).toHaveLength(38);
  });

  test('are refused if they overlap or differ', () => {
    part(1, 'a.part');
    part(2, 'steps.part', ' --pre abs');
    part(2, 'values.part', ' --bytes 1:3');
    run(`${FILES} --traces 900:1200 --save-partial overlap.part`);
    expectRefusal('a.part steps.part', /preprocessing steps \(none, against abs\)/);
    expectRefusal('a.part values.part', /differ in their values/);
    expectRefusal('a.part overlap.part', /both hold traces 900:1000/);
    expectRefusal('a.part --bytes 1', /--bytes applies to traces/);
    expect(shell('lab tvla a.part').stderr).toMatch(/partial result of the snr command/);
    write('cut.part', read('a.part').subarray(0, -9));
    expectRefusal('cut.part', /damaged or cut short/);
  });

  test('that lack a part cannot clear a value', () => {
    part(1, 'quiet.part', ' --bytes 0');
    expect(json('quiet.part')).toMatchObject({ outcome: 'inconclusive', traces: 1000 });
  });
});

test('a fixed class is left out, and without its labels is not taken for a leak of every byte', () => {
  const labels = INPUTS.map(() => random(2));
  write('mixed/labels.npy', npy('|u1', labels));
  write(
    'mixed/pt.npy',
    npy(
      '|u1',
      INPUTS.map((row, at) => (labels[at] ? row : [5, 6, 255, 8])),
    ),
  );
  write(
    'mixed/traces.npy',
    npy(
      '<i2',
      TRACES.map((row, at) => (labels[at] ? row : row.with(17, random(40) + random(40) + 48))),
    ),
  );
  const files = 'mixed/traces.npy --inputs mixed/pt.npy';
  expect(json(files)).toMatchObject({
    outcome: 'inconclusive',
    verdict: expect.stringContaining('have one input'),
  });
  const { variables, traces } = json(`${files} --labels mixed/labels.npy`);
  expect(variables.map(({ outcome }) => outcome === 'detected')).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(traces).toBe(labels.filter(Boolean).length);
});

test('--fail-on-leak gives each outcome its status', () => {
  const status = (options) => run(`${FILES} ${options} --fail-on-leak`).status;
  expect(['--bytes 0:2', '--bytes 2', '--bytes 0 --traces 0:40'].map(status)).toEqual([0, 2, 3]);
});

test('--hash covers the inputs too', () => {
  const { manifest } = json('traces.npy pt.npy --hash --no-curves');
  const hashed = [...manifest.files, ...manifest.others].filter(({ sha256 }) => sha256);
  expect(hashed.map(({ path }) => path)).toEqual(['traces.npy', 'pt.npy']);
});

test.each([
  ['traces.npy', /Nothing in the files gives the inputs of the 3,000 traces.* Use --inputs/],
  ['traces.npy --inputs iv.npy', /600 inputs, but there are 3,000 traces/],
  [`${FILES} --bytes 2:5`, /bytes 0 to 3, so there is no byte 4/],
  [`${FILES} --bytes 1 --bit 8`, /no bit 8/],
  [`${FILES} --key ${'00'.repeat(32)}`, /need --intermediate/],
  [`${FILES} --intermediate 1:1:1`, /where the key is/],
  [`${FILES} --intermediate 1:1:1 --key 00`, /key has 2 hex digits; it needs 64/],
  [`${FILES} --intermediate 21:1:1`, /round from 1 to 20/],
])('%s is refused', (args, message) => expectRefusal(args, message));

test.each(['<f4', '<f8', '<i2', '>i2'])('a glitch in %s that hides a leak is named', (type) => {
  const spoilt = TRACES.map((row, trace) => (trace === 2007 ? row.with(17, -32000) : row));
  write('glitch.npy', npy(type, spoilt));
  const { outcome, verdict } = json('glitch.npy --inputs pt.npy --jobs 2');
  expect(outcome).toBe('inconclusive');
  expect(verdict).toMatch(/Trace 2007 is far larger than the rest at sample 17/);
});
