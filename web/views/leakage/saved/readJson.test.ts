import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { nodePlatform } from '../../../core/runner/node.ts';
import { jsonParts } from '../exports/json.ts';
import { findingsOf } from '../results/findings.ts';
import { settingsRows } from '../results/settingsRows.ts';
import { withRevisedVerdicts } from './olderVerdicts.ts';
import { readResultJson } from './readJson.ts';
import { fromStored, NewerFormatError, toStored } from './storedRun.ts';

vi.mock('../../../core/statistics/module.ts', () => ({
  statisticsModule: () => nodePlatform().module,
}));

/** As the first release wrote them: the page for an aligned run, and the command for two sittings with an offset. */
const released = (name) =>
  JSON.parse(readFileSync(new URL(`test-support/${name}-v1.json`, import.meta.url), 'utf8'));
const [PAGE, COMMAND] = [released('page'), released('command')];

const read = (json) => readResultJson(JSON.stringify(json));
const runOf = (json) => ({ ...read(json), id: '1', name: 'A result' });
const findingOf = (json) => findingsOf([runOf(json)])[0];
const exported = (json) => JSON.parse([...jsonParts(findingOf(json))].join(''));
const withOrder = (json, changes) => ({ ...json, orders: [{ ...json.orders[0], ...changes }] });
const withoutCurves = (json) =>
  Object.fromEntries(
    Object.entries(json).filter(([name]) => !/^(t|df|p|mean|variance)\d|^snr/.test(name)),
  );

test('the released page’s export opens whole, and says which samples alignment left', () => {
  const { warnings, ...rest } = PAGE;
  expect(exported(PAGE)).toMatchObject({ ...rest, name: 'A result' });
  expect(exported(PAGE).warnings).toEqual([
    ...warnings,
    expect.stringContaining('earlier version'),
  ]);
  expect(Object.fromEntries(settingsRows(findingOf(PAGE)))).toMatchObject({
    Files: 'traces.npy, labels.npy',
    'Samples tested': '2 to 9',
  });
});

test('the command’s output is not called measured', () => {
  expect(read(COMMAND).record.provenance).toBe('source unknown');
  expect(exported(COMMAND).source).toBeNull();
});

test.each([
  [{}, 'detected', /^Leakage detected at sample 2 /],
  [{ confirmed: [], crossings: 3 }, 'inconclusive', /inconclusive.* 3 samples/],
  [{ confirmed: [] }, 'notDetected', /^No first-order leakage/],
])('an older “no leakage” with %j is %s', async (changes, outcome, verdict) => {
  expect(COMMAND.orders[0]).toMatchObject({ outcome: 'not_detected', confirmed: [2] });
  const [test] = (await withRevisedVerdicts(read(withOrder(COMMAND, changes)).result)).orders;
  expect(test).toMatchObject({ outcome, verdict: expect.stringMatching(verdict) });
});

test('an older cancelled run loses the verdict that it was exported with', () => {
  expect(exported({ ...PAGE, complete: false })).toMatchObject({
    complete: false,
    orders: Array(2).fill({ outcome: null, verdict: null }),
  });
});

test.each([
  ['with curves', PAGE],
  ['without curves', withoutCurves(COMMAND)],
  ['cancelled', { ...PAGE, complete: false }],
  ['undefined and infinite', { ...COMMAND, t1: [null, 'Infinity', '-Infinity', 0] }],
])('a result %s is the same after a second export, and after being stored', (_, json) => {
  const once = exported(json);
  expect(once.t1).toEqual(json.t1);
  expect(exported(once)).toEqual(once);
  expect(fromStored(structuredClone(toStored(runOf(json))))).toEqual(runOf(json));
});

test.each([
  [{ version: 2 }, 'format version 2'],
  [{ n0: -1 }, '“n0”'],
  [{ name: {} }, '“name”'],
  [{ orders: [] }, 'orders'],
  [{ t1: [1, 2] }, 'has 2 values, not 4'],
  [{ snr: undefined }, '“snr”'],
  [{ t1: ['1', 2, 3, 4] }, '“t1”'],
  [withOrder(COMMAND, { confirmed: [4] }), 'not tested'],
  [withOrder(COMMAND, { outcome: null }), 'no verdict'],
])('damage %# is named', (changes, cause) => {
  expect(() => read({ ...COMMAND, ...changes })).toThrow(cause);
});

test('a stored result that is damaged or newer is refused', () => {
  const { head, curves } = toStored(runOf(PAGE));
  expect(() => fromStored({ head: { ...head, version: 3 }, curves })).toThrow(NewerFormatError);
  expect(() => fromStored({ head: { ...head, record: {} }, curves })).toThrow('record.provenance');
  expect(() => fromStored({ head, curves: curves.slice(1) })).toThrow('curves is missing');
  expect(() => fromStored({ head: null, curves })).toThrow('no result');
});
