import { expect, test } from 'vitest';
import { CHACHA_DESIGNS, requireDesign } from './catalogue.ts';
import { finished } from '../test-support/simulate.ts';
import { RFC_BLOCK_EXAMPLE } from './simulation/examples.ts';
import { messageCycles } from './schedule.ts';
import { stimulusActions } from './simulation/simulation.ts';
import { parseStimulus } from './simulation/stimulus.ts';

async function run(design, bytes) {
  const text = { ...RFC_BLOCK_EXAMPLE, message: '00'.repeat(bytes), encoding: 'hex' };
  return finished(design, stimulusActions(design, parseStimulus(text, 'message').stimulus));
}

test.each(CHACHA_DESIGNS.filter(({ id }) => !/^lc-|^ti-1qr|^ti-4qr-/.test(id)))(
  '$id: every length, well past the periods stored, takes the cycles of a whole simulation',
  async (design) => {
    const simulation = await run(design, 64 * (5 * design.periodBlocks + 1) + 5);
    const { byteCycles } = await simulation.output();
    const totals = [...byteCycles].map(
      (_, byte) => messageCycles(design.figures.schedule, byte + 1).total,
    );
    expect(totals).toEqual([...byteCycles].map((cycle) => cycle - simulation.progress.firstCycle));
  },
);

test('the longest message takes the cycles of its own simulation', async () => {
  const { progress } = await run(requireDesign('pipe-5'), 65_536);
  expect(messageCycles(requireDesign('pipe-5').figures.schedule, 65_536).total).toBe(
    progress.reachedCycle - progress.firstCycle,
  );
});

test('an open pipeline never stalls, and a closed one does between blocks', () => {
  expect(messageCycles(requireDesign('pipe-21').figures.schedule, 1280)).toMatchObject({
    setUp: 12,
    stall: 0,
    output: 160,
  });
  // Five batches of four: a cycle between the blocks of a batch, and the rest of twenty between batches.
  const { stall, output } = messageCycles(requireDesign('pipe-4').figures.schedule, 1280);
  expect([stall, output]).toEqual([5 * (4 - 1) + 4 * (20 - 3), 160]);
});
