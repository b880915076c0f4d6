// With the syntheses that `npm run measure` runs.
import { expect, onTestFinished, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { elaborate, sourcesOf } from '../build/elaborate.ts';
import { areaOf } from './route.ts';
import { countXilinxCells, mapToEcp5 } from './synthesise.ts';
import { readTiming } from './timing.ts';
import { Workspace } from './workspace.ts';

const design = requireDesign('pfau-mem');
const elaborated = await elaborate(sourcesOf(design));

function scratch() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  return workspace;
}

test('pfau-mem has the paper’s four block RAMs on the 7-series', async () => {
  const { blockRams, flipFlops } = await countXilinxCells(scratch(), elaborated, design.top);
  expect(blockRams).toBe(4);
  // The paper has 1,831. The three matrices would add 1,536.
  expect(flipFlops).toBeLessThan(1831);
});

test('it has four on the ECP5 too, and a path can start and end at one', async () => {
  const mapped = await mapToEcp5(scratch(), elaborated, design.top);
  expect(areaOf(mapped).blockRams).toBe(4);

  const [cell] = Object.entries(mapped.cells).find(([, { type }]) => type === 'DP16KD');
  const step = (type, port) => ({ type, delay: 5, from: { cell, port }, to: { cell, port } });
  const path = [step('clk-to-q', 'DOA3'), step('setup', 'CEB')];
  const report = { critical_paths: [{ from: 'posedge clk_i', to: 'posedge clk_i', path }] };
  const register = design.drawing.roles.memoryCores[0].rams[0].read;
  expect(readTiming(report, elaborated, mapped, 1).paths).toMatchObject([
    { start: { register, bit: 3 }, end: { register } },
  ]);
});
