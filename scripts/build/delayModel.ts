/**
 * Fits the timing analysis's two routing delays to the measured clocks. Each family gets the fit
 * to ChaCha's other families, so that its estimates, and their errors, owe nothing to its own
 * measurements.
 */
import type { Routing, Timing } from '../../build/engine/engine.js';
import { measuredFigures } from '../../web/core/figures/measured/figures.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { DESIGNS } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import type { DelayModel } from '../../web/core/figures/delayModel.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { ENGINE_WASM } from './engine.ts';
import { hasOtherCipher } from '../../hdl/catalogue/ciphers.ts';
import { OWN_FAMILY } from '../../hdl/catalogue/design.ts';

const FILE = 'build/delayModel.json';
const MEASURED = 'build/measured/figures.json';
/** Where the fit starts, and what it gives with no measurements. */
const FIRST_GUESS: Routing = { wireNs: 1, doublingNs: 0.1 };
/** New delays can make another path the longest, so the fit is repeated. */
const PASSES = 2;

/** A path's delay is `cellsNs + wires × wireNs + doublings × doublingNs`. */
export interface Observation extends Pick<Timing, 'wires' | 'doublings'> {
  cellsNs: number;
  measuredNs: number;
}

/** Least squares on the relative error, with neither delay negative. */
export function fitRouting(observations: readonly Observation[]): Routing {
  const rows = observations.map(({ wires, doublings, cellsNs, measuredNs }) => [
    wires / measuredNs,
    doublings / measuredNs,
    1 - cellsNs / measuredNs,
  ]);
  const dot = (a: number, b: number): number =>
    rows.reduce((sum, row) => sum + (row[a] ?? 0) * (row[b] ?? 0), 0);
  const determinant = dot(0, 0) * dot(1, 1) - dot(0, 1) ** 2;
  if (determinant < 1e-9) return FIRST_GUESS;
  const wireNs = (dot(0, 2) * dot(1, 1) - dot(1, 2) * dot(0, 1)) / determinant;
  const doublingNs = (dot(1, 2) * dot(0, 0) - dot(0, 2) * dot(0, 1)) / determinant;
  if (doublingNs < 0) return { wireNs: dot(0, 2) / dot(0, 0), doublingNs: 0 };
  return wireNs < 0 ? { wireNs: 0, doublingNs: dot(1, 2) / dot(1, 1) } : { wireNs, doublingNs };
}

interface MeasuredClock {
  design: Design;
  clock: string;
  measuredNs: number;
}

function measuredClocks(): MeasuredClock[] {
  return DESIGNS.flatMap((design) => {
    const { ecp5 } = measuredFigures(design);
    // The engine takes a memory for flip-flops, which are far quicker than a block RAM.
    if (ecp5?.outcome !== 'routed' || ecp5.stale || ecp5.area.blockRams) return [];
    return design.clocks.flatMap((clock) => {
      const mhz = ecp5.maximumMhz[clock];
      return mhz ? [{ design, clock, measuredNs: 1000 / mhz }] : [];
    });
  });
}

async function fitModel(): Promise<DelayModel> {
  const engine = nodeEngine();
  const clocks = measuredClocks();
  // Many families are fitted to the same designs, and all start from the same guess.
  const timings = new Map<string, Promise<Timing>>();
  async function observe(
    { design, clock, measuredNs }: MeasuredClock,
    routing: Routing,
  ): Promise<Observation> {
    const key = JSON.stringify([design.id, clock, routing]);
    const timing = timings.get(key) ?? engine.timing(design, clock, routing, []);
    timings.set(key, timing);
    const { periodNs, wires, doublings } = await timing;
    return {
      wires,
      doublings,
      measuredNs,
      cellsNs: periodNs - wires * routing.wireNs - doublings * routing.doublingNs,
    };
  }

  const model: DelayModel = { routing: {}, errors: [] };
  // A user's core is in no family, so its delays are fitted to every design of ChaCha.
  const families = [...DESIGNS.map(({ origin }) => origin.family), OWN_FAMILY];
  for (const family of new Set(families.map(({ name }) => name))) {
    const own = clocks.filter(({ design }) => design.origin.family.name === family);
    const others = clocks.filter((clock) => !own.includes(clock) && !hasOtherCipher(clock.design));
    let routing = FIRST_GUESS;
    for (let pass = 0; pass < PASSES; pass++)
      routing = fitRouting(await Promise.all(others.map((clock) => observe(clock, routing))));
    model.routing[family] = routing;
    for (const { design, clock, measuredNs } of own) {
      const { periodNs } = await engine.timing(design, clock, routing, []);
      model.errors.push({ id: design.id, family, clock, error: periodNs / measuredNs - 1 });
    }
  }
  return model;
}

export async function buildDelayModel(): Promise<void> {
  const inputs = [
    ...DESIGNS.map(({ id }) => `build/netlists/${id}.netlist`),
    MEASURED,
    ENGINE_WASM,
    'scripts/build/delayModel.ts',
  ];
  await whenStale({ name: 'delay-model', inputs, outputs: [FILE] }, () =>
    step('Fitting the delay model', async () => writeFile(FILE, JSON.stringify(await fitModel()))),
  );
}
