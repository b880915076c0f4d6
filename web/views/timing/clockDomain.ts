/** The timing of one clock of a design: its measured path, and the engine's estimates. */
import model from '../../../build/delayModel.json' with { type: 'json' };
import type { Timing } from '../../../build/engine/engine.js';
import type { Design } from '../../core/design.ts';
import type { Engine } from '../../core/simulation/service.ts';
import { measuredFigures } from '../../core/figures/measured/figures.ts';
import { criticalPaths } from '../../core/figures/measured/paths.ts';
import type { CriticalPath, PathElement } from '../../core/figures/measured/types.ts';
import { fastCyclesIn } from '../../core/figures/clocks.ts';
import type { DelayModel } from '../../core/figures/delayModel.ts';

export const DELAY_MODEL = model as DelayModel;

/** The slowest path from the registers of one clock to those of another, or of the same. */
type Delay = Pick<CriticalPath, 'fromClock' | 'toClock' | 'delayNs'>;

export interface ClockDomain {
  design: Design;
  clock: string;
  /** The router's longest path, or the engine's if the design has not been routed. */
  path: readonly PathElement[];
  pathNs: number;
  /** The shortest period that every path of the design allows, at its ratio of clocks. */
  usableNs: number;
  /** Which path sets that period: this clock's, the other's, or one between the two. */
  limit: 'own' | 'other' | 'between';
  provenance: 'measured' | 'stale' | 'estimated';
  /** Scaled so that its longest path takes `pathNs`. Otherwise the two would fail at different clocks. */
  estimate: Timing;
  /** The estimate's longest path, before scaling. */
  unscaledNs: number;
}

export function estimateOf(
  engine: Engine,
  design: Design,
  clock: string,
  signals: string[] = [],
): Timing | Promise<Timing> {
  if (design.findings && !design.findings.estimatedMhz)
    throw new Error(
      `${design.id} has no path from one register to another, so there is nothing to time.`,
    );
  const routing = DELAY_MODEL.routing[design.origin.family.name];
  if (!routing) throw new Error(`${design.id} has not been built. Run \`npm run build\`.`);
  return engine.timing(design, clock, routing, signals);
}

/** The same arrivals in proportion, with the latest at `periodNs`. */
export function scaledTo(periodNs: number, timing: Timing): Timing {
  const scaled = (ns: number): number => (ns / timing.periodNs) * periodNs;
  return {
    ...timing,
    periodNs,
    path: timing.path.map((step) => ({
      ...step,
      logicNs: scaled(step.logicNs),
      routingNs: scaled(step.routingNs),
    })),
    registers: timing.registers.map((one) => ({ ...one, arrivals: one.arrivals.map(scaled) })),
    signals: timing.signals.map((bits) => bits.map(scaled)),
  };
}

function estimatedDelays(engine: Engine, design: Design): Promise<Delay[]> {
  return Promise.all(
    design.clocks.map(async (clock) => ({
      fromClock: clock,
      toClock: clock,
      delayNs: (await estimateOf(engine, design, clock)).periodNs,
    })),
  );
}

function usablePeriod(
  design: Design,
  clock: string,
  delays: readonly Delay[],
): Pick<ClockDomain, 'usableNs' | 'limit'> {
  const cycles = (of: string): number => fastCyclesIn(design, of);
  // The edges coincide, so a path between the clocks has one cycle of the faster.
  const needed = ({ fromClock, toClock, delayNs }: Delay): number =>
    delayNs * (cycles(clock) / Math.min(cycles(fromClock), cycles(toClock)));
  const worst = delays.reduce((one, other) => (needed(other) > needed(one) ? other : one));
  const within = worst.toClock === clock ? 'own' : 'other';
  return { usableNs: needed(worst), limit: worst.fromClock === worst.toClock ? within : 'between' };
}

export async function loadClockDomain(
  engine: Engine,
  design: Design,
  clock: string,
): Promise<ClockDomain> {
  const [paths, estimate] = await Promise.all([
    criticalPaths(design),
    estimateOf(engine, design, clock),
  ]);
  const routed = paths.find(({ fromClock, toClock }) => fromClock === clock && toClock === clock);
  const pathNs = routed?.delayNs ?? estimate.periodNs;
  const measured = measuredFigures(design).ecp5?.stale ? 'stale' : 'measured';
  return {
    design,
    clock,
    path: routed?.elements ?? estimate.path,
    pathNs,
    ...usablePeriod(design, clock, routed ? paths : await estimatedDelays(engine, design)),
    provenance: routed ? measured : 'estimated',
    estimate: scaledTo(pathNs, estimate),
    unscaledNs: estimate.periodNs,
  };
}

/** A period's rate, to the three digits that are shown. */
export function shownMhz(periodNs: number): number {
  return Number((1000 / periodNs).toPrecision(3));
}

/** When the signal leaves each element. */
export function departureTimes(path: readonly PathElement[]): number[] {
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
