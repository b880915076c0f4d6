/** All that is known of one clock of one design: its measured path, and the engine's estimates. */
import model from '../../build/delayModel.json' with { type: 'json' };
import type { Timing } from '../../build/engine/engine.js';
import type { Design } from '../../hdl/catalogue.ts';
import type { Engine } from '../engine/service.ts';
import { measuredFigures } from '../measured/figures.ts';
import { criticalPaths } from '../measured/paths.ts';
import type { PathElement } from '../measured/types.ts';
import type { DelayModel } from './delayModel.ts';

export const DELAY_MODEL = model as DelayModel;

export interface Domain {
  design: Design;
  clock: string;
  /** The router's longest path, or the engine's if the design has not been routed. */
  path: readonly PathElement[];
  pathNs: number;
  provenance: 'measured' | 'stale' | 'estimated';
  estimate: Timing;
}

export function estimateOf(
  engine: Engine,
  design: Design,
  clock: string,
  signals: string[] = [],
): Timing | Promise<Timing> {
  const routing = DELAY_MODEL.routing[design.family];
  if (!routing) throw new Error(`${design.id} has not been built. Run \`npm run build\`.`);
  return engine.timing(design.id, clock, routing, signals);
}

export async function loadDomain(engine: Engine, design: Design, clock: string): Promise<Domain> {
  const [paths, estimate] = await Promise.all([
    criticalPaths(design.id),
    estimateOf(engine, design, clock),
  ]);
  const routed = paths.find(({ fromClock, toClock }) => fromClock === clock && toClock === clock);
  if (!routed)
    return {
      design,
      clock,
      estimate,
      path: estimate.path,
      pathNs: estimate.periodNs,
      provenance: 'estimated',
    };
  const provenance = measuredFigures(design.id).ecp5?.stale ? 'stale' : 'measured';
  return { design, clock, estimate, path: routed.elements, pathNs: routed.delayNs, provenance };
}

/** When the signal leaves each element. */
export function departures(path: readonly PathElement[]): number[] {
  let now = 0;
  return path.map(({ logicNs, routingNs }) => (now += logicNs + routingNs));
}

export interface RegisterSlack {
  name: string;
  slackNs: number;
  lateBits: number;
  bits: number;
}

/** Worst first. */
export function slacks({ registers }: Timing, periodNs: number): RegisterSlack[] {
  return registers
    .map(({ name, arrivals }) => ({
      name,
      slackNs: periodNs - Math.max(...arrivals),
      lateBits: arrivals.filter((arrival) => arrival > periodNs).length,
      bits: arrivals.length,
    }))
    .sort((a, b) => a.slackNs - b.slackNs);
}
