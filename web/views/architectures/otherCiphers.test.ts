import { expect, test } from 'vitest';
import { randomMessage } from '../../../hdl/tests/caesar.ts';
import { requireDesign } from '../../core/catalogue.ts';
import { runPhases } from '../../core/simulation/phases.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { seededRandom } from '../../test-support/oracle.ts';
import { engine, finished } from '../../test-support/simulate.ts';
import { sharesAt } from './shares.ts';

function run(id, aad, text, more = {}) {
  const design = requireDesign(id);
  const stimulus = { ...randomMessage(design, seededRandom('phases'), aad, text), ...more };
  return finished(design, stimulusActions(design, stimulus));
}

test.each([
  ['ketje-jr-ti', 9, 50, { backPressure: { seed: 3, percent: 90 } }],
  ['cloc-twine', 0, 0, {}],
])('the phases of %s are those of every cycle read in turn', async (...given) => {
  const simulation = await run(...given);
  const { firstCycle, reachedCycle } = simulation.progress;
  const frames = await simulation.frames(firstCycle, reachedCycle, ['phase_o']);
  const reported = frames.map((frame) => frame.number('phase_o'));
  const expected = reported.map(
    (_, place) => reported.slice(place).find(Boolean) ?? reported.findLast(Boolean),
  );
  const phases = await runPhases(simulation);
  expect(phases.flatMap(({ value, start, end }) => Array(end - start).fill(value))).toEqual(
    expected,
  );
  expect(new Set(expected).size).toBeGreaterThan(5);
});

test.each(['ketje-jr', 'jambu-aes'])(
  'the shares of %s’s widest registers give the plain design’s values',
  async (id) => {
    async function widest(designId) {
      const simulation = await run(designId, 3, 16);
      const { signals } = await engine.outline(simulation.design);
      const byName = new Map(signals.map((signal) => [signal.name, signal]));
      const read = (name) => sharesAt(simulation, byName.get(name), byName, 20);
      return { read, signals: signals.filter(({ stored, width }) => stored && width >= 80) };
    }
    const [plain, masked] = [await widest(id), await widest(`${id}-ti`)];
    expect(plain.signals.length).toBeGreaterThan(2);
    for (const { name, width } of plain.signals) {
      const [
        {
          shares: [value],
        },
        { shares, bits },
      ] = [await plain.read(name), await masked.read(name)];
      expect([shares.length > 1, bits, shares.reduce((a, b) => a ^ b)], name).toEqual([
        true,
        width,
        value,
      ]);
    }
  },
);
