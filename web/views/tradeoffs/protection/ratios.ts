/** What protection costs our ChaCha20 pairs. Each factor compares two designs on one part. */
import type { Design } from '../../../core/design.ts';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import type { Provenance } from '../metrics.ts';
import { findPoint } from '../points.ts';
import type { CostId } from './costs.ts';
import { MEASURES, quotient } from './measures.ts';
import type { Measure } from './measures.ts';
import { protectionFigures } from '../../../core/figures/measured/protection.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import type { Pair } from '../../../core/figures/protectionPairs.ts';

/** One way to obtain a metric for our designs. */
export interface Basis {
  /** The heading of its column. */
  label: string;
  provenance: Provenance;
  csvName: string;
  /** The metric, inverted if need be so that higher is worse. */
  costOf: (design: Design) => number | undefined;
}

export function blockCycles(design: Design): number {
  return Math.round(design.figures.cyclesPerByte * BLOCK_BYTES);
}

/** The parts on which there are masked designs. */
type Source = 'published' | 'measured';

const LUTS: Record<Source, Basis['costOf']> = {
  published: ({ id }) => findPoint('published', id)?.figures.luts,
  // Even a design that was not routed has an area.
  measured: MEASURES.lut4s.of,
};

function perMbps(source: Source, amount: Basis['costOf'] = () => 1): Basis['costOf'] {
  return (design) => quotient(amount(design), findPoint(source, design.id)?.figures.mbps);
}

function onParts(provenance: Provenance, costOf: (source: Source) => Basis['costOf']): Bases {
  return [
    { label: 'thesis', provenance: 'published', csvName: 'thesis', costOf: costOf('published') },
    { label: 'our ECP5', provenance, csvName: 'ecp5', costOf: costOf('measured') },
  ];
}

function switching(gates: Measure, registers: Measure): Bases {
  const basis = (label: string, kind: string, { provenance, of }: Measure): Basis => ({
    label,
    provenance,
    csvName: `${kind}_switching`,
    costOf: of,
  });
  return [basis('all gates', 'gates', gates), basis('registers', 'registers', registers)];
}

type Bases = readonly [Basis, Basis];

export const BASES: Record<CostId, Bases> = {
  area: onParts('measured', (source) => LUTS[source]),
  throughput: onParts('estimated', (source) => perMbps(source)),
  efficiency: onParts('estimated', (source) => perMbps(source, LUTS[source])),
  // The paper runs every cipher at one clock rate, so power goes with the switching in a cycle.
  power: switching(MEASURES.gatesPerCycle, MEASURES.registersPerCycle),
  energy: switching(MEASURES.gatesPerBit, MEASURES.registersPerBit),
};

export function factorOf({ plain, masked }: Pair, { costOf }: Basis): number | undefined {
  return quotient(costOf(masked), costOf(plain));
}

/** Whether a design's logic has changed since the figures of its factor were measured. */
export function isStale({ plain, masked }: Pair, { provenance }: Basis): boolean {
  const source = (design: Design): { stale: boolean } | undefined =>
    provenance === 'simulated' ? protectionFigures(design).breakdown : measuredFigures(design).ecp5;
  return provenance !== 'published' && [plain, masked].some((design) => source(design)?.stale);
}

/** The cheapest first, by the first factor that each has. Those with none come last. */
export function rankedPairs(cost: CostId): Pair[] {
  const [first, second] = BASES[cost];
  const level = (pair: Pair): number =>
    factorOf(pair, first) ?? factorOf(pair, second) ?? Number.MAX_VALUE;
  return CHACHA_PAIRS.toSorted((a, b) => level(a) - level(b));
}
