/** When each design's words come out, for as long as its schedule takes to repeat. */
import { DESIGNS } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { BLOCK_BYTES } from '../../web/core/simulation/stimulus.ts';
import type { Schedule } from '../../web/core/simulation/schedule.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';

const FILE = 'build/schedules.json';

async function simulate(design: Design): Promise<Schedule> {
  // The engine may not exist until an earlier step has run.
  const { nodeEngine } = await import('../../web/core/simulation/node.ts');
  const { encryptionActions, Simulation } = await import('../../web/core/simulation/simulation.ts');
  const wordBytes = design.protocol.wordBits / 8;
  const periodWords = (design.periodBlocks * BLOCK_BYTES) / wordBytes;
  const message = new Uint8Array(3 * periodWords * wordBytes);
  const stimulus = { key: new Uint8Array(32), nonce: new Uint8Array(12), counter: 0, message };
  const simulation = await Simulation.open(nodeEngine(), design, encryptionActions(stimulus));
  const { firstCycle } = await simulation.runAhead();
  const { byteCycles } = await simulation.output();
  await simulation.close();

  const words = [...byteCycles].filter((_, byte) => byte % wordBytes === 0);
  const gaps = words
    .slice(2 * periodWords)
    .map((cycle, word) => cycle - (words[periodWords + word] ?? 0));
  const [periodCycles, ...others] = new Set(gaps);
  if (periodCycles === undefined || others.length > 0)
    throw new Error(
      `${design.id} does not repeat its schedule every ${design.periodBlocks} blocks.`,
    );
  return {
    setUpCycles: -firstCycle,
    wordBytes,
    periodCycles,
    firstPeriod: words.slice(0, periodWords),
    secondPeriod: words.slice(periodWords, 2 * periodWords),
  };
}

export async function buildSchedules(): Promise<void> {
  const inputs = [
    ...DESIGNS.map(({ id }) => `build/netlists/${id}.netlist`),
    'scripts/build/schedules.ts',
  ];
  await whenStale(
    { name: 'schedules', inputs, settings: DESIGNS.map(({ hash }) => hash), outputs: [FILE] },
    () =>
      step('Simulating schedules', async () => {
        const schedules: Record<string, Schedule> = {};
        for (const design of DESIGNS) schedules[design.id] = await simulate(design);
        writeFile(FILE, JSON.stringify(schedules));
      }),
  );
}
