// One tiny design through the real tools. Each test goes on from the results of the one before.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { elaborate } from '../build/elaborate.ts';
import { logicHash } from './logicHash.ts';
import { inProject, ROOT } from '../support/paths.ts';
import { writeFile } from '../support/steps.ts';
import { measureAll } from './measureAll.ts';
import { checkMeasurements } from './check.ts';
import { isDue, PARTS } from './parts.ts';
import { resolveMeasurement } from './resolve.ts';
import { readMeasurement, saveMeasurement } from './store.ts';
import { Workspace } from './workspace.ts';

const RTL = readFileSync(inProject('scripts/measure/fixtures/two_clocks.sv'), 'utf8');
const workspace = new Workspace();
const folder = relative(ROOT, workspace.folder);
const source = `${folder}/design.sv`;
const sources = { top: 'two_clocks', parameters: {}, files: [source] };
const subject = { id: 'tiny', sources, clockRatio: 4, file: `${folder}/tiny.json` };

beforeEach(() => writeFile(source, RTL));
afterAll(() => workspace.remove());

async function campaign(changes = {}, subjects = [subject]) {
  const lines = [];
  const settings = { parts: PARTS, jobs: 1, limitMinutes: 10, force: false, ...changes };
  await measureAll(subjects, { ...settings, log: (line) => lines.push(line) });
  return lines.filter((line) => line.includes('tiny:')).map((line) => line.split(': ')[1]);
}

const resolved = async () =>
  resolveMeasurement(readMeasurement(subject.file), await elaborate(sources));
const statuses = async () => (await checkMeasurements([subject], PARTS, 1))[0].slice(1, 3);

/** The text of the line that each element of the slow domain's path points at. */
function linesOnSlowPath({ paths }) {
  const lines = readFileSync(inProject(source), 'utf8').split('\n');
  const path = paths.find(
    ({ fromClock, toClock }) => fromClock === toClock && /slow/.test(toClock),
  );
  return path.elements.map((element) => lines[element.source.line - 1].trim());
}

const SLOW_PATH = [
  'logic [7:0] state_q;',
  'assign sum = a_i + b_i;',
  'assign z_o = {sum[3:0], sum[7:4]} ^ a_i;',
  'logic [7:0] state_q;',
];

test('one design’s failure is named, and the next is still measured', async () => {
  const broken = { ...subject, id: 'broken', sources: { ...sources, top: 'absent' } };
  expect(await statuses()).toEqual(['not measured', 'not measured']);
  await expect(campaign({ parts: ['xilinx'] }, [broken, subject])).rejects.toThrow(/^broken: /);
  // Eighteen flip-flops: the twins were not merged.
  expect(readMeasurement(subject.file).xilinx).toMatchObject({ flipFlops: 18, carries: 2 });
});

test('a second run does only what is left, and its paths lead to their source lines', async () => {
  expect(await campaign()).toEqual([
    'up to date',
    expect.stringMatching(/clk_slow_i at [\d.]+ MHz/),
  ]);
  const result = await resolved();
  expect(result.figures.ecp5).toMatchObject({
    outcome: 'routed',
    stale: false,
    area: { flipFlops: 18, carries: 4 },
    tools: { yosys: expect.stringMatching(/^\d/), 'nextpnr-ecp5': expect.stringMatching(/^\d/) },
  });
  expect(linesOnSlowPath(result)).toEqual(SLOW_PATH);
});

test('comments and layout leave a result fresh, and its lines move with the source', async () => {
  writeFile(source, RTL.replaceAll(';\n', ';  // noted\n\n   ').replace(/^/, '/* More\n */\n'));
  expect(await campaign()).toEqual(['up to date', 'up to date']);
  expect(linesOnSlowPath(await resolved())).toEqual(SLOW_PATH.map((line) => `${line}  // noted`));
});

test.each([
  ['an operator', 'a_i + b_i', 'a_i - b_i'],
  ['wiring', '{sum[3:0], sum[7:4]}', '{sum[4:0], sum[7:5]}'],
  ['a share boundary', '(* keep_hierarchy = "yes" *)', ''],
])('changing %s makes it stale: figures stay, and lines go', async (_, before, after) => {
  writeFile(source, RTL.replace(before, after));
  expect(await statuses()).toEqual(['stale', 'stale']);
  const { figures, paths } = await resolved();
  expect(figures).toMatchObject({ xilinx: { flipFlops: 18 }, ecp5: { outcome: 'routed' } });
  expect(paths.flatMap(({ elements }) => elements.map(({ source }) => source))).toSatisfy(
    (lines) => lines.length > 0 && !lines.some(Boolean),
  );
});

test('stale counts are measured again', async () => {
  writeFile(source, RTL.replace('(* keep_hierarchy = "yes" *)', ''));
  expect(await campaign({ parts: ['xilinx'] })).toEqual([expect.stringContaining('17 flip-flops')]);
  expect(await statuses()).toEqual(['up to date', 'stale']);
});

test('the limit counts processor time, and a design that met it waits for a higher one', async () => {
  const node = (script) =>
    workspace.runLimited({ command: process.execPath }, ['-e', script], 1 / 60);
  expect((await node('for (;;);')).ending).toBe('timed-out');
  expect((await node('setTimeout(() => {}, 1500)')).ending).toBe('finished');
  expect(await node('console.error("no"); process.exit(3)')).toMatchObject({
    ending: 'failed',
    output: expect.stringContaining('no'),
  });

  const logic = logicHash(await elaborate(sources));
  saveMeasurement(subject.file, { ecp5: { logic, outcome: 'timed-out', limitMinutes: 10 } });
  expect((await statuses())[1]).toBe('timed out');
  expect([10, 11].map((limit) => isDue(subject, 'ecp5', logic, limit))).toEqual([false, true]);
});

test.each(['{"format": 1', '{"format": 2}'])('the file %s is refused by name', (text) => {
  writeFile(subject.file, text);
  expect(() => readMeasurement(subject.file)).toThrow(`Cannot read ${subject.file}`);
  rmSync(inProject(subject.file));
});

const measure = (...args) =>
  spawnSync(process.execPath, [inProject('scripts/run.js'), 'measure', ...args], {
    encoding: 'utf8',
  });

test('--check succeeds whatever it finds, and a wrong id is refused', () => {
  expect(measure('--check', 'comb-1qr')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^comb-1qr +(up to date|stale|not measured)/m),
  });
  expect(measure('comb-9qr')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no design “comb-9qr”'),
  });
});
