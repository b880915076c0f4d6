/** nextpnr's timing report, in the RTL's terms. */
import type { CriticalPath, ElementKind } from '../../web/core/figures/measured/types.ts';
import type { Bit, Cell, Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { Origins } from './origins.ts';
import type { Origin } from './origins.ts';
import type { StoredElement } from './store.ts';

interface Pin {
  cell: string;
  port: string;
}

interface Step {
  type: string;
  delay: number;
  from: Pin;
  to: Pin;
}

export interface TimingReport {
  critical_paths: { from: string; to: string; path: Step[] }[];
}

export interface Timing {
  maximumMhz: Record<string, number>;
  usableMhz: Record<string, number>;
  paths: CriticalPath<StoredElement>[];
}

/** What a path crosses between two general wires: one cell, or a run along a carry chain. */
interface Hop {
  kind: ElementKind;
  logicNs: number;
  routingNs: number;
  /** The net that each of its cells drives. Those that nextpnr adds to a chain have none. */
  nets: Bit[];
}

const FAST_CLOCK = 'clk_i';
const CLOCK_EDGE = /^(?:pos|neg)edge (.+)$/;
/** nextpnr splits a carry cell into its two bits. */
const HALF_OF_CARRY = /^(.+)\$CCU2_COMB([01])$/;

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

function outputOf(cells: Record<string, Cell>, { cell: name, port }: Pin): Bit[] {
  // A path into a block RAM is attributed to its read register, the only one that keeps a name.
  if (cells[name]?.type === 'DP16KD')
    return cells[name].connections[port.startsWith('DO') ? port : 'DOA0'] ?? [];
  const [, carry, half] = HALF_OF_CARRY.exec(name) ?? [];
  const pins = cells[carry ?? name]?.connections;
  return (carry ? pins?.[`S${half}`] : (pins?.Q ?? pins?.Z)) ?? [];
}

function kindOf({ type, to }: Step): ElementKind {
  if (type === 'clk-to-q') return 'launch';
  if (type === 'setup') return 'capture';
  if (to.cell.includes('CCU2')) return 'carry';
  return to.port === 'OFX' ? 'mux' : 'lut';
}

function hopsOf(steps: Step[], { cells }: Module): Hop[] {
  const hops: Hop[] = [];
  let routingNs = 0;
  for (const step of steps) {
    if (step.type === 'routing') routingNs += step.delay;
    if (!['clk-to-q', 'logic', 'setup'].includes(step.type)) continue;
    const alongChain = step.from.port === 'FCI' ? hops.at(-1) : undefined;
    const hop = alongChain ?? { kind: kindOf(step), logicNs: 0, routingNs: 0, nets: [] };
    if (!alongChain) hops.push(hop);
    hop.logicNs += step.delay;
    hop.routingNs += routingNs;
    hop.nets.push(...outputOf(cells, step.to));
    routingNs = 0;
  }
  return hops;
}

function originOf({ kind, nets }: Hop, origins: Origins): Origin | undefined {
  const isRegister = kind === 'launch' || kind === 'capture';
  return nets
    .map((net) => (isRegister ? origins.register(net) : origins.logic(net)))
    .reverse()
    .find(Boolean);
}

/** A cell whose output has lost its name is attributed to the next cell that has kept one. */
function elementsOf(hops: Hop[], origins: Origins): StoredElement[] {
  let next: Origin = { scope: '', anchor: '' };
  const fromTheEnd = [...hops].reverse().map((hop) => {
    const own = originOf(hop, origins);
    next = own ?? next;
    return {
      kind: hop.kind,
      logicNs: rounded(hop.logicNs, 3),
      routingNs: rounded(hop.routingNs, 3),
      bits: hop.kind === 'carry' ? hop.nets.length : undefined,
      scope: next.scope,
      signal: own?.signal,
      anchor: next.anchor,
    };
  });
  return fromTheEnd.reverse();
}

function registerAt(hop: Hop | undefined, origins: Origins): CriticalPath['start'] {
  const found = origins.register(hop?.nets[0] ?? '');
  if (!found) throw new Error('A critical path ends at a flip-flop that the RTL does not name.');
  return { register: found.register, bit: found.bit };
}

/**
 * Every clock other than `clk_i` is `clk_i` divided by `clockRatio`. Paths to and from ports are
 * left out.
 */
export function readTiming(
  report: TimingReport,
  elaborated: Netlist,
  mapped: Module,
  clockRatio: number,
): Timing {
  const origins = new Origins(elaborated, mapped);
  const paths = report.critical_paths.flatMap(({ from, to, path }) => {
    const [fromClock, toClock] = [from, to].map((edge) => CLOCK_EDGE.exec(edge)?.[1]);
    if (!fromClock || !toClock) return [];
    const hops = hopsOf(path, mapped);
    const delayNs = hops.reduce((total, hop) => total + hop.logicNs + hop.routingNs, 0);
    return {
      fromClock,
      toClock,
      start: registerAt(hops[0], origins),
      end: registerAt(hops.at(-1), origins),
      delayNs: rounded(delayNs, 3),
      elements: elementsOf(hops, origins),
    };
  });
  const domains = paths.filter(({ fromClock, toClock }) => fromClock === toClock);
  if (domains.length === 0) throw new Error('nextpnr timed no path between two registers.');

  const fastCycles = (clock: string): number => (clock === FAST_CLOCK ? 1 : clockRatio);
  // The edges coincide, so a path between the domains has one cycle of the faster.
  const fastPeriodNs = Math.max(
    ...paths.map(
      ({ fromClock, toClock, delayNs }) =>
        delayNs / Math.min(fastCycles(fromClock), fastCycles(toClock)),
    ),
  );
  const mhzOf = (periodNs: (path: (typeof paths)[number]) => number): Record<string, number> =>
    Object.fromEntries(domains.map((path) => [path.toClock, rounded(1000 / periodNs(path), 2)]));
  return {
    maximumMhz: mhzOf(({ delayNs }) => delayNs),
    usableMhz: mhzOf(({ toClock }) => fastPeriodNs * fastCycles(toClock)),
    paths,
  };
}
