/** The timing analysis's clock for each design that has no measured one, so that all can race. */
import { readFileSync } from 'node:fs';
import { measuredFigures } from '../../web/core/figures/measured/figures.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { DESIGNS } from '../../web/core/catalogue.ts';
import { freshRoundsMhz } from '../../web/core/figures/measured/describe.ts';
import type { DelayModel } from '../../web/core/figures/delayModel.ts';
import { inProject } from '../support/paths.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { ENGINE_WASM } from './engine.ts';

const FILE = 'build/clockEstimates.json';
const MEASURED = 'build/measured/figures.json';
const MODEL = 'build/delayModel.json';

const readJson = (file: string): unknown => JSON.parse(readFileSync(inProject(file), 'utf8'));

/** In MHz of the clock that runs the rounds, by id. */
async function estimate(): Promise<Record<string, number>> {
  const engine = nodeEngine();
  const model = readJson(MODEL) as DelayModel;
  const estimates: Record<string, number> = {};
  for (const design of DESIGNS) {
    const routing = model.routing[design.origin.family.name];
    if (!routing || freshRoundsMhz(measuredFigures(design))) continue;
    const periods = design.clocks.map(async (clock, place) => {
      const { periodNs } = await engine.timing(design, clock, routing, []);
      return place === 0 ? periodNs : periodNs * design.protocol.clockRatio;
    });
    estimates[design.id] = 1000 / Math.max(...(await Promise.all(periods)));
  }
  return estimates;
}

export async function buildClockEstimates(): Promise<void> {
  const inputs = [
    ...DESIGNS.map(({ id }) => `build/netlists/${id}.netlist`),
    MEASURED,
    MODEL,
    ENGINE_WASM,
    'scripts/build/clockEstimates.ts',
  ];
  await whenStale({ name: 'clock-estimates', inputs, outputs: [FILE] }, () =>
    step('Estimating the clocks that are not measured', async () =>
      writeFile(FILE, JSON.stringify(await estimate())),
    ),
  );
}
