import { expect, test } from 'vitest';
import { requireDesign } from '../../catalogue.ts';
import { readRecording } from '../../power/node.ts';
import { defaultSetup } from '../../power/setup.ts';
import { nodePlatform } from '../../runner/node.ts';
import { Pool } from '../../runner/pool.ts';
import { runAndReport } from '../../runner/run.ts';
import { likelyOffsets } from './operands.ts';
import { checkSize, planOf } from './question.ts';

const WIDTH = 120;

async function firstAddition(design, distance) {
  const setup = {
    ...defaultSetup(requireDesign(design)),
    campaign: 'attack',
    span: { kind: 'rounds', first: 1, last: 1 },
  };
  const { key, counter, nonce } = likelyOffsets({ width: WIDTH, columns: [] });
  const operands = { key: { at: key }, counter: { at: counter }, nonce: { at: nonce } };
  const intermediate = { round: 1, quarter: 2, step: 4, distance, ...operands };
  const plan = planOf({ intermediate, bytes: { start: 0, end: 4 }, by: 'weight' }, WIDTH);
  const request = {
    source: await readRecording(setup, 3000),
    statistic: { kind: 'byValue', plan },
  };
  return (await runAndReport(request, new Pool(nodePlatform()), { jobs: 1 })).result;
}

test('a simulated core leaks the bits that change in a register, unless it is masked', async () => {
  const [changed, written] = [
    await firstAddition('seq32-1qr', true),
    await firstAddition('seq32-1qr', false),
  ];
  expect(changed.outcome).toBe('detected');
  expect(changed.variables[0].peak.value).toBeGreaterThan(5 * written.variables[0].peak.value);
  expect((await firstAddition('ti-4qr', true)).outcome).toBe('notDetected');
});

test('too many sums are refused before any is made', () => {
  const plan = planOf({ bytes: { start: 0, end: 16 }, by: 'value' }, 16);
  checkSize(plan, 50_000);
  expect(() => checkSize(plan, 100_000)).toThrow(/16 values at 100,000 samples need 3.31 GB/);
});
