import { expect, onTestFinished, test } from 'vitest';
import { elaborate } from '../build/elaborate.ts';
import { placeAndRoute } from './route.ts';
import { spacerCells } from './spread.ts';
import { mapToEcp5 } from './synthesise.ts';
import { Workspace } from './workspace.ts';

test('nextpnr places every spacer, and none counts as the design’s area', async () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const top = 'two_clocks';
  const files = ['scripts/measure/fixtures/two_clocks.sv'];
  const elaborated = await elaborate({ top, parameters: {}, files });
  const designs = { elaborated, mapped: await mapToEcp5(workspace, elaborated, top) };
  const route = (spread) =>
    placeAndRoute(workspace, designs, { clockRatio: 4, limitMinutes: 10, spread });
  const lutsPlaced = () => workspace.read('report.json').utilization.TRELLIS_COMB;

  const { area } = await route(false);
  expect(lutsPlaced().used).toBe(area.luts);
  expect(await route(true)).toMatchObject({ outcome: 'routed', area });
  const { used, available } = lutsPlaced();
  expect(used - area.luts).toBe(Object.keys(spacerCells()).length);
  expect(used / available).toBeCloseTo(0.5, 1);
});
