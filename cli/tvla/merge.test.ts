import { once } from 'node:events';
import { cpSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesFromDisk } from '../../web/core/trace-files/node.ts';
import { inputsFor } from '../../web/core/trace-files/test-support/captures.ts';
import { npy } from '../../web/core/trace-files/test-support/writers.ts';
import { expectAlike, twoPassT } from '../../web/core/statistics/test-support/oracle.ts';
import { scratch } from '../test-support/command.ts';
import { FIRST, SECOND, sitting, twoInputs } from '../test-support/sittings.ts';
import { InputWatch } from './watch.ts';

const { at, run, start, shell, read, write, json, expectRefusal } = scratch(['tvla']);

/** Writes a capture, and gives the arguments that read it. */
function capture(name, { traces, classes }, labels = classes, type = '<i2') {
  const inWords = typeof labels[0] === 'string';
  const labelFile = `${name}-labels.${inWords ? 'txt' : 'npy'}`;
  write(`${name}.npy`, npy(type, traces));
  write(labelFile, inWords ? labels.join('\n') : npy('|u1', labels));
  return `${name}.npy --labels ${labelFile}`;
}

let savedCount = 0;
function saved(args, name = `saved-${savedCount++}.tvla`) {
  json(`${args} --order 2 --save-partial ${name}`);
  return name;
}

function expectTOf(result, ...sittings) {
  const [traces, classes] = ['traces', 'classes'].map((key) => sittings.flatMap((one) => one[key]));
  expectAlike([result.t1, result.t2], twoPassT(traces, classes).slice(0, 2));
  expect(result.doubts).toEqual([]);
}

function expectInconclusive(args, reason) {
  const { status, stdout } = run(`${args} --fail-on-leak`);
  expect(status).toBe(3);
  expect(stdout).toMatch(reason);
  expect(stdout).not.toContain('No first-order leakage');
}

const changed = (one, change) => ({ ...one, traces: one.traces.map((trace) => trace.map(change)) });
const inverted = ({ classes }) => classes.map((label) => 1 - label);
const inWords = ({ classes }, words) => classes.map((label) => words[label]);
const [A, B] = [capture('a', FIRST), capture('b', SECOND)];

describe('classes', () => {
  test('of two inputs that come in opposite order are reconciled, and not disclosed', () => {
    expect([FIRST.classes[0], SECOND.classes[0]]).toEqual([0, 1]);
    const first = saved(capture('c', FIRST, twoInputs(FIRST.classes)));
    const second = saved(capture('d', SECOND, inWords(SECOND, ['A1'.repeat(16), 'B2'.repeat(16)])));
    const merged = json(`${first} ${second}`);
    expectTOf(merged, FIRST, SECOND);
    expect(merged.classes).toContain(`The classes of ${second} were exchanged`);
    const traceFiles = merged.manifest.files.filter(({ role }) => role === 'traces');
    expect(traceFiles.map(({ path }) => path)).toEqual(['c.npy', 'd.npy']);
    expect(read(first).toString('latin1') + JSON.stringify(merged)).not.toMatch(/a1a1a1|b2b2b2/i);
  });

  test('of one capture are reconciled after --swap on a part, and never counted twice', () => {
    const [one, two] = [saved(`${A} --part 1/2 --swap`), saved(`${A} --part 2/2`)];
    const [merged, whole] = [json(`${one} ${two}`), json(`${A} --order 2`)];
    expectTOf(merged, FIRST);
    expectAlike(merged.t1_first_half, whole.t1_first_half);
    expectRefusal(`${one} ${saved(A)}`, /both hold traces 0:200/);
  });

  test('with one repeated input are reconciled after --swap', () => {
    const first = saved(`${capture('c', FIRST, inputsFor(FIRST.classes))} --swap`);
    const second = saved(capture('d', SECOND, inputsFor(SECOND.classes)));
    expectTOf(json(`${first} ${second}`), FIRST, SECOND);
  });

  test('that name themselves agree in any words', () => {
    const first = saved(capture('c', FIRST, inWords(FIRST, ['fix', 'rnd'])));
    const second = saved(capture('d', SECOND, inWords(SECOND, ['fixed', 'random'])));
    expectTOf(json(`${first} ${second}`), FIRST, SECOND);
  });

  test.each([
    [FIRST.classes, inverted(SECOND), ' --swap', /Only one of them was made with --swap/],
    [FIRST.classes, inWords(SECOND, ['a', 'b']), '', /label “0” is fixed.*label “a” is fixed/],
    [twoInputs(FIRST.classes), twoInputs(SECOND.classes, [9, 8]), ' --swap', /Different fixed/],
  ])('that are ambiguous are refused, with a way to go on, case %#', (one, two, swap, reason) => {
    const both = `${saved(capture('c', FIRST, one))} ${saved(capture('d', SECOND, two) + swap)}`;
    expectRefusal(both, reason);
    const merged = json(`${both} --as-saved`);
    expectTOf(merged, FIRST, SECOND);
    expect(merged.warnings).toContainEqual(expect.stringMatching(reason));
  });

  test('that only the sums show to be opposite are inconclusive, even once saved', () => {
    const both = `${saved(A)} ${saved(capture('d', SECOND, inverted(SECOND)))}`;
    expectInconclusive(saved(both), /disagree in sign: at sample 2/);
  });
});

describe('values', () => {
  test('of another type merge, but not those of another unit', () => {
    const first = saved(A);
    expectTOf(json(`${first} ${saved(capture('d', SECOND, undefined, '<f4'))}`), FIRST, SECOND);
    const volts = capture(
      'd',
      changed(SECOND, (value) => value / 256),
      undefined,
      '<f4',
    );
    expectRefusal(`${first} ${saved(volts)}`, /units, sample types or gains differ/);
  });

  test('at another level do not hide a leak', () => {
    const raised = saved(
      capture(
        'd',
        changed(SECOND, (value) => value + 20_000),
      ),
    );
    expectInconclusive(
      `${saved(A)} ${raised}`,
      /alone shows leakage of order 1, which merging hides/,
    );
  });

  test('at another level do not pass for a leak', () => {
    const [first, second] = [25, 75].map((share) =>
      sitting(share, { leak: 0, randomPercent: share }),
    );
    const quiet = saved(capture('c', first));
    expect(run(`${quiet} ${saved(capture('d', second))} --fail-on-leak`).status).toBe(0);
    const raised = saved(
      capture(
        'd',
        changed(second, (value) => value + 100),
      ),
    );
    expectRefusal(`${quiet} ${raised}`, /passes for leakage/);
  });

  test('are not counted twice under other labels, or after their file has grown', () => {
    const whole = saved(A);
    const shorter = { traces: FIRST.traces.slice(0, 300), classes: FIRST.classes.slice(0, 300) };
    const early = saved(capture('c', shorter));
    for (const again of [early, saved(capture('d', FIRST, SECOND.classes))])
      expectRefusal(`${whole} ${again}`, /some of the same traces/);
    expectTOf(json(`${early} ${saved(`${A} --traces 300:400`)}`), FIRST);
  });
});

describe('version 1', () => {
  cpSync(join(import.meta.dirname, '../test-support/version1'), at('old'), { recursive: true });

  test('merges with itself and with today’s version', () => {
    expectTOf(json('old/1.tvla old/2.tvla old/second.tvla'), FIRST, SECOND);
    expectTOf(json(`old/1.tvla ${saved(`${A} --part 2/2`)} ${saved(B)}`), FIRST, SECOND);
    expectTOf(json(`${saved('old/1.tvla old/second.tvla')} old/2.tvla`), FIRST, SECOND);
  });

  test('is not described by what another capture recorded', () => {
    expect(json(`${saved(A)} old/second.tvla`).classes).toBe(
      'As saved in 2 partial results. Version 1 did not record the files or the classes of 1 capture.',
    );
    expect(json(`old/1.tvla ${saved(`${A} --part 2/2`)}`).classes).toMatch(/is fixed.*random\.$/);
  });

  test('is matched to today’s version of the same capture, swapped or not', () => {
    expectTOf(json(`old/2-swapped.tvla ${saved(`${A} --part 1/2`)}`), FIRST);
    const whole = saved(A);
    for (const part of ['2', '2-swapped'])
      expectRefusal(`old/${part}.tvla ${whole}`, /both hold traces 200:400/);
  });

  test('is never passed where parts cancel, until one is exchanged', () => {
    // These two parts are also the two halves, which each show the leak.
    const halves = json('old/1.tvla old/2-swapped.tvla');
    expect(halves.orders[0].outcome).toBe('detected');
    expect(halves.doubts).toContainEqual(expect.stringContaining('disagree in sign'));
    expectInconclusive('old/first-inputs.tvla old/second-inputs.tvla', /disagree in sign/);
    const exchanged = saved('old/second-inputs.tvla --swap');
    expectTOf(json(`old/first-inputs.tvla ${exchanged}`), FIRST, SECOND);
  });
});

describe('folders', () => {
  test('of parts merge despite what killed jobs left, logs and the result itself', () => {
    for (const name of ['2.tvla.4242.tmp', '.unfinished-2.tvla.0a1b2c3d.tmp', 'slurm-7.out'])
      write(`parts/${name}`, name.endsWith('.tmp') ? read('old/2.tvla').subarray(0, 500) : 'log');
    for (const part of [1, 2]) saved(`${A} --part ${part}/2`, `parts/${part}.tvla`);
    for (const paths of ['parts', 'parts/*']) {
      expect(shell(`lab tvla ${paths} --json > parts/result.txt`).stderr).toBe('');
      expectTOf(JSON.parse(read('parts/result.txt')), FIRST);
    }
    rmSync(at('parts/result.txt'));
    expectRefusal('parts --save-partial parts/all.tvla', /would be inside parts/);
    expectRefusal('parts/1.tvla parts/2.tvla --save-partial parts/1.tvla', /it is the input/);
    write('parts/3.tvla', '');
    expectRefusal('parts', /3.tvla is not a partial result/);
  });

  test('of many files are recorded in brief', () => {
    FIRST.traces.forEach((trace, index) => write(`many/trace${index}.npy`, npy('<i2', [trace])));
    const merged = json(saved('many --alternate fixed'));
    const fixed = merged.manifest.files.filter((file) => file.class === 'fixed');
    expect(fixed.map(({ path, count }) => [path, count])).toEqual([
      ['many/trace0.npy', 1],
      ['(198 more files)', 198],
      ['many/trace398.npy', 1],
    ]);
  });

  test('of a capture may hold its partial results', () => {
    write('lab/traces.npy', npy('<i2', FIRST.traces));
    write('lab/labels.npy', npy('|u1', FIRST.classes));
    write('lab/traces.npy.4242.tmp', npy('<i2', SECOND.traces).subarray(0, 900));
    for (const part of [1, 2, 2]) saved(`lab --part ${part}/2`, `lab/${part}.tvla`);
    expectTOf(json('lab/1.tvla lab/2.tvla'), FIRST);
    expectTOf(json('lab --order 2'), FIRST);
  });
});

describe('an input that changes', () => {
  test.each([
    ['a late trace', { ...FIRST, traces: FIRST.traces.with(100, [0, 0, 0, 0]) }],
    ['a label', { ...FIRST, classes: FIRST.classes.with(100, 1 - FIRST.classes[100]) }],
    ['everything', SECOND],
  ])('between parts is refused: %s', (_, later) => {
    const one = saved(`${capture('c', FIRST)} --part 1/2`);
    expectRefusal(
      `${one} ${saved(`${capture('c', later)} --part 2/2`)}`,
      /changed between the runs/,
    );
  });

  test('is neither a copy elsewhere nor the next capture under the same name', () => {
    const parts = [saved(`${capture('c', FIRST)} --part 1/2`), saved(`${A} --part 2/2`)];
    const next = capture('c', SECOND);
    parts.push(saved(`${next} --part 1/2`), saved(`${next} --part 2/2`));
    expectTOf(json(parts.join(' ')), FIRST, SECOND);
  });

  test.each([
    ['changed', () => write('input', 'longer')],
    ['changed', () => utimesSync(at('input'), 5, 5)],
    ['was replaced', () => renameSync(at('copy'), at('input'))],
    ['was removed', () => rmSync(at('input'))],
  ])('is noticed: %s, case %#', async (change, act) => {
    for (const name of ['input', 'copy']) {
      write(name, 'same');
      utimesSync(at(name), 1, 1);
    }
    const watch = new InputWatch(await filesFromDisk([at('input')]));
    await expect(watch.during(async () => act())).rejects.toThrow(`input ${change} during the run`);
  });

  test.each(['long.bin', 'a-labels.npy'])('during a run gives no result: %s', async (name) => {
    write('long.bin', Buffer.alloc(400 * 10_000, 'varied'));
    const layout = 'long.bin --raw int8 --samples 10000 --labels a-labels.npy';
    // The alignment is there to make the run last.
    const child = start(`${layout} --align 0:10000 --max-shift 4000 --save-partial long.tvla`);
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    await once(child.stdout, 'data');
    utimesSync(at(name), 5, 5);
    expect(await once(child, 'close')).toEqual([1, null]);
    expect(stderr).toContain(`${name} changed during the run`);
    expect(() => read('long.tvla')).toThrow('ENOENT');
  });
});
