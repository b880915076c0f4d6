import { expect, test } from 'vitest';
import { DESIGNS } from '../../../core/catalogue.ts';
import { stimulusActions } from '../../../core/simulation/simulation.ts';
import { seededRandom } from '../../../test-support/oracle.ts';
import { engine, finished } from '../../../test-support/simulate.ts';
import { snapshotAt, snapshotsBetween } from '../../snapshots/read.ts';
import { sentence } from '../../snapshots/sentence.ts';

const CHOSEN = DESIGNS.filter(({ drawing }) => drawing?.kind === 'pfau').filter(
  ({ cipher: { rounds }, drawing: { cores } }) => rounds === 8 || cores > 1,
);

async function run(design) {
  const blocks = design.drawing.architecture === 'pipeline' ? 40 : design.periodBlocks + 2;
  const backPressure = { seed: 5, percent: 70 };
  const stimulus = { ...seededRandom(design.id).stimulus(64 * blocks), backPressure };
  return { stimulus, simulation: await finished(design, stimulusActions(design, stimulus)) };
}

/** Each turn, with the a, b, c and d that the hardware holds for it. */
function cellsOf({
  design: {
    drawing: { roles },
  },
  turns,
  memoryCores,
  after,
}) {
  const held = (turn, lane, cell) => {
    const words = [...after.words(cell.words)];
    return turn
      ? [
          {
            ...turn,
            lane,
            words: turn.line % 2 ? words : [...words.slice(2), ...words.slice(0, 2)],
          },
        ]
      : [];
  };
  return [
    ...roles.registerCores.flatMap(({ cells }, core) =>
      cells.flatMap((cell, lane) => held(turns[core], lane, cell)),
    ),
    ...roles.memoryCores.flatMap(({ cells }, core) =>
      memoryCores[core].cells.flatMap((turn, line) => held(turn, turn?.lane, cells[line])),
    ),
    ...(roles.pipeline?.cells ?? []).flatMap((cell, place) => held(turns[place], 0, cell)),
  ];
}

test.each(CHOSEN)(
  '$id: each cell holds the block, round and line that it is said to',
  async (design) => {
    const { stimulus, simulation } = await run(design);
    const traces = new Map();
    const stepOf = ({ block, round, lane, line }) => {
      if (!traces.has(block))
        traces.set(
          block,
          engine.traceBlock(
            { ...stimulus, counter: stimulus.counter + block - 1 },
            design.cipher.rounds,
          ),
        );
      return traces.get(block).steps[48 * (round - 1) + 12 * lane + 3 * line + 2];
    };
    for (let cycle = 1; cycle <= simulation.progress.reachedCycle; cycle += 5) {
      const snapshot = await snapshotAt(simulation, stimulus.counter, cycle);
      for (const cell of cellsOf(snapshot)) {
        const { words, state } = stepOf(cell);
        expect(cell.words, `cycle ${cycle}`).toEqual(words.map((word) => state[word]));
      }
      for (const [core, { words }] of design.drawing.roles.registerCores.entries()) {
        const cells = cellsOf(snapshot).filter(
          ({ block }) => block === snapshot.turns[core]?.block,
        );
        for (const cell of cells)
          expect(stepOf(cell).words.map((word) => snapshot.after.words(words)[word])).toEqual(
            cell.words,
          );
      }
    }
    expect(traces.size).toBeGreaterThan(design.periodBlocks);
  },
);

test.each(CHOSEN)('$id: a stall moves no block, and names its cause', async (design) => {
  const { stimulus, simulation } = await run(design);
  const snapshots = await snapshotsBetween(
    simulation,
    stimulus.counter,
    0,
    simulation.progress.reachedCycle,
  );
  for (const [cycle, snapshot] of snapshots.entries()) {
    expect(sentence(snapshot)).not.toMatch(/undefined|NaN/);
    if (!snapshot.stalled) continue;
    expect(snapshot.underWay).toEqual(snapshots[cycle - 1].underWay);
    expect(sentence(snapshot)).toContain(snapshot.data.valid ? 'no room' : 'no data');
  }
  if (design.id !== 'pfau-reg-8') expect(snapshots.some(({ stalled }) => stalled)).toBe(true);
});
