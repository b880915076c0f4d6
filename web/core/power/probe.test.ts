import { expect, test } from 'vitest';
import { open, setupOf } from '../../test-support/oscilloscope.ts';
import { assessHere } from '../runner/same-thread/node.ts';
import { range } from '../range.ts';
import { inCycles, isClipped } from './experiment.ts';
import { cycleAt, positionsOf } from './positions.ts';
import { DEFAULT_PROBE } from './probe.ts';

const ROUGH = { ...DEFAULT_PROBE, bandwidth: 3, jitter: 4, wander: 2, drift: 30 };

function rowsOf(recorder, traces, samples) {
  const rows = [];
  for (const { bytes, rowStride, columns, ...block } of recorder.blocks(traces, samples))
    for (const row of range(block.rows))
      rows.push(Buffer.from(bytes.subarray(row * rowStride).subarray(0, 2 * columns)));
  return rows;
}

test('a trace is the same in any batch, order of reading and window', async () => {
  const [one, other] = await Promise.all(
    [1, 2].map(() => open('lc-4qr', { noise: 5, probe: ROUGH })),
  );
  const whole = rowsOf(
    one,
    { start: 0, end: 1100 },
    { start: 0, end: one.description.sampleCount },
  );
  expect(new Set(whole.map((row) => row.toString('hex'))).size).toBe(1100);
  for (const [start, end] of [
    [1090, 1100],
    [1020, 1030],
    [3, 4],
  ])
    expect(rowsOf(other, { start, end }, { start: 701, end: 790 })).toEqual(
      whole.slice(start, end).map((row) => row.subarray(2 * 701, 2 * 790)),
    );
});

test.each([{}, { jitter: 5 }, { bandwidth: 3 }, { samplesPerCycle: 3, wander: 1, drift: 20 }])(
  'the highest spike belongs to the cycle that peaks without a probe, with %o',
  async (changes) => {
    const experiment = (probe) => ({
      setup: setupOf('comb-4qr', { probe, span: { kind: 'cycles', first: -3, last: 12 } }),
      count: 3000,
      order: 1,
    });
    const plain = inCycles(experiment(), await assessHere(experiment()));
    const { description, result } = await assessHere(experiment({ ...DEFAULT_PROBE, ...changes }));
    expect(cycleAt(description, result.orders[0].peak.sample)).toBe(
      plain.result.orders[0].peak.sample,
    );
  },
);

test.each([{}, { jitter: 5 }, { bandwidth: 0.3 }])(
  'the cycles share out the samples, with %o',
  async (changes) => {
    const { description } = await open('seq32-4qr', { probe: { ...DEFAULT_PROBE, ...changes } });
    const { firstCycle, cycleCount, sampleCount } = description;
    const owners = range(cycleCount).flatMap((place) => {
      const cycle = firstCycle + place;
      const { start, end } = positionsOf(description, { start: cycle, end: cycle + 1 });
      return Array(end - start).fill(cycle);
    });
    expect(owners).toEqual(range(sampleCount).map((sample) => cycleAt(description, sample)));
  },
);

test('it says when the counts were clipped before they reached it', async () => {
  const clips = async (model) => {
    const span = { kind: 'rounds', first: 1, last: 8 };
    const { description } = await open('pfau-pipe-8', { model, span, probe: DEFAULT_PROBE });
    return description.sampling.countsClip;
  };
  expect([await clips('glitch'), await clips('distance')]).toEqual([true, false]);
});

test('without the probe, the t-test says when the counts were clipped', async () => {
  const clips = async (model) => {
    const setup = setupOf('pfau-pipe-8', { model, span: { kind: 'rounds', first: 1, last: 8 } });
    return isClipped(await assessHere({ setup, count: 20, order: 1 }));
  };
  expect([await clips('glitch'), await clips('distance')]).toEqual([true, false]);
});
