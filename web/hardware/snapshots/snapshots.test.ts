import { expect, test } from 'vitest';
import { CHACHA_DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { seededRandom } from '../../test-support/oracle.ts';
import { engine, finished } from '../../test-support/simulate.ts';
import { carriesDone } from '../families/masked/snapshot.ts';
import { carriesKnown, freshBits, levelsDone } from '../families/prefix/snapshot.ts';
import { snapshotAt, snapshotsBetween } from './read.ts';
import { sentence } from './sentence.ts';
import { recombine } from '../families/masked/shares.ts';
import { generates, sharedBits, nodesAt } from '../families/prefix/adderTree.ts';

const count = (length) => Array.from({ length }, (_, index) => index);

async function run(design, blocks) {
  // At the top of the counter's range, so that the blocks computed ahead wrap it.
  const stimulus = { ...seededRandom(design.id).stimulus(64 * blocks), counter: 2 ** 32 - blocks };
  const simulation = await finished(design, stimulusActions(design, stimulus));
  const { firstCycle, reachedCycle } = simulation.progress;
  return {
    stimulus,
    simulation,
    snapshots: await snapshotsBetween(simulation, stimulus.counter, firstCycle, reachedCycle),
  };
}

test.each(CHACHA_DESIGNS)(
  '$id: each block has its rounds, then its words, and each cycle a sentence',
  async (design) => {
    const blocks = design.periodBlocks + 2;
    const { snapshots } = await run(design, blocks);
    const activities = snapshots.flatMap(({ activities }) => activities);
    const stride = design.drawing.unroll ?? 1;
    for (const block of count(blocks).map((index) => index + 1)) {
      const rounds = activities
        .filter((activity) => activity.block === block && activity.round)
        .map(({ round }) => round);
      expect([...new Set(rounds)]).toEqual(
        count(design.cipher.rounds / stride).map((pass) => 1 + pass * stride),
      );
      const words = snapshots
        .filter(({ output }) => output?.block === block)
        .map(({ output }) => output.index);
      expect(words).toEqual(count(512 / design.protocol.wordBits));
    }
    for (const snapshot of snapshots)
      expect(sentence(snapshot)).toMatch(/^(?!.*(undefined|NaN|\d{6}))[A-Z].*\.$/);
  },
);

test.each(CHACHA_DESIGNS.filter(({ drawing: { units } }) => units))(
  '$id: units take the words that the reference cipher takes',
  async (design) => {
    const { stimulus, snapshots } = await run(design, 1);
    const { steps } = engine.traceBlock(stimulus, 20);
    // The prefix design works in place, so its last sum ends a round.
    const ends = ({ step, kind, round, line }) =>
      kind === 'prefix' ? step === 'sum' && round && line === 3 : step === 'write';
    const written = snapshots
      .filter((snapshot) => ends(snapshot) && snapshot.block === 1)
      .flatMap(({ units }) => units);
    const quarters = steps.filter((_, index) => index % 12 === 0);
    expect(written.map(({ lane, words }) => [lane, words])).toEqual(
      quarters.map(({ lane, words }) => [lane, words]),
    );
  },
);

test('with two units, a sentence names the two quarter rounds of its cycle', async () => {
  const { snapshots } = await run(requireDesign('comb-2qr'), 1);
  const rounds = snapshots.filter(({ block, round }) => block === 1 && round <= 2);
  expect(rounds.map(sentence)).toEqual([
    'Block 1, round 1: two units mix columns Q1 and Q2.',
    'Block 1, round 1: two units mix columns Q3 and Q4.',
    'Block 1, round 2: two units mix diagonals Q1 and Q2.',
    'Block 1, round 2: two units mix diagonals Q3 and Q4.',
  ]);
});

test.each(['seq8-1qr', 'seq16-4qr', 'seq32-4qr'])(
  '%s: the operands, carry and result shown add up',
  async (id) => {
    const design = CHACHA_DESIGNS.find((candidate) => candidate.id === id);
    const { snapshots } = await run(design, 1);
    const operations = snapshots
      .filter(({ block }) => block === 1)
      .flatMap(({ units }) => units.flatMap(({ operation }) => operation ?? []));
    expect(operations).toHaveLength((80 * 256) / design.drawing.adderWidth);
    for (const { kind, operands, carryIn, result } of operations) {
      const [left, right] = operands.map((hex) => parseInt(hex, 16));
      expect(parseInt(result, 16)).toBe(
        kind === 'add'
          ? (left + right + carryIn) % 2 ** design.drawing.adderWidth
          : (left ^ right) >>> 0,
      );
    }
  },
);

test('an unrolled snapshot carries a whole period of its slow clock', async () => {
  const { stimulus, simulation } = await run(
    CHACHA_DESIGNS.find(({ id }) => id === 'unroll-5'),
    1,
  );
  const { slowClock, step } = await snapshotAt(simulation, stimulus.counter, 17);
  expect([step, slowClock.map(Number).join('')]).toEqual(['pass', '110000111100001']);
});

test.each(
  CHACHA_DESIGNS.filter(({ drawing }) => drawing?.kind === 'masked' && drawing.units === 4),
)('$id: the carries called final are those of the operands’ sum', async (design) => {
  const stimulus = seededRandom(design.id).stimulus(4);
  const simulation = await finished(design, stimulusActions(design, stimulus));
  const light = await snapshotsBetween(
    simulation,
    stimulus.counter,
    1,
    simulation.progress.reachedCycle,
  );
  const adding = light.filter(
    (snapshot) =>
      carriesDone(snapshot) > 0 &&
      snapshot.step !== 'sum' &&
      (snapshot.final || snapshot.round === 2),
  );
  expect(new Set(adding.map(carriesDone))).toEqual(new Set(count(32).map((bit) => bit + 1)));

  for (const { cycle, final } of adding) {
    const snapshot = await snapshotAt(simulation, stimulus.counter, cycle);
    const { finalAdders, units } = design.drawing.roles.data;
    const [augend, addend, carries] = Object.values(final ? finalAdders[12] : units[3].adder).map(
      (register) => snapshot.after.words(register).reduce((sum, share) => sum ^ share),
    );
    const settled = 2 ** carriesDone(snapshot) - 1;
    expect(carries & settled).toBe(((augend + addend) ^ augend ^ addend) & settled);
  }
});

test('ti-prefix-4qr: the carries called known are those of the operands’ sum', async () => {
  const design = CHACHA_DESIGNS.find(({ id }) => id === 'ti-prefix-4qr');
  const { stimulus, simulation, snapshots } = await run(design, 1);
  const adding = snapshots.filter(
    ({ step, final, round }) => step === 'level' && (final || round === 2),
  );
  expect(adding.slice(0, 6).map(carriesKnown)).toEqual([1, 2, 4, 8, 16, 31]);
  expect(adding.slice(0, 6).map(freshBits)).toEqual(
    count(6).map((level) => 2 * nodesAt(level).filter(({ refreshed }) => refreshed).length),
  );

  for (const { cycle } of adding) {
    const snapshot = await snapshotAt(simulation, stimulus.counter, cycle);
    const { augend, addend, levels } = design.drawing.roles.data.adders[3];
    const [a, b] = [augend, addend].map((register) => recombine(snapshot.after.words(register)));
    const known = carriesKnown(snapshot);
    const shown = generates(
      levels
        .slice(0, levelsDone(snapshot))
        .map(({ generate }) => sharedBits(snapshot.after, generate.register)),
    ).slice(0, known);
    expect(shown.map(recombine)).toEqual(
      count(known).map((bit) => (((a + b) ^ a ^ b) >>> (bit + 1)) & 1),
    );
  }
});
