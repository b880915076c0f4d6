/** What protection costs our ChaCha20 pairs. Each factor compares two designs on one part. */
import activities from '../../../../build/activity.json' with { type: 'json' };
import type { Design } from '../../../core/design.ts';
import { builtFor } from '../../../core/design.ts';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import type { Provenance } from '../metrics.ts';
import { findPoint } from '../points.ts';
import type { CostId } from './costs.ts';
import { PAIRS } from '../../../core/figures/protectionPairs.ts';
import type { Activity, Pair } from '../../../core/figures/protectionPairs.ts';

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

export function activityOf(design: Design): Activity | undefined {
  return builtFor<Activity>(design, activities);
}

/** The parts on which there are masked designs. */
type Source = 'published' | 'measured';

const LUTS: Record<Source, Basis['costOf']> = {
  published: ({ id }) => findPoint('published', id)?.figures.luts,
  // Even a design that was not routed has an area.
  measured: (design) => measuredFigures(design).ecp5?.area.luts,
};

function perMbps(source: Source, amount: Basis['costOf'] = () => 1): Basis['costOf'] {
  return (design) => quotient(amount(design), findPoint(source, design.id)?.figures.mbps);
}

function quotient(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : a / b;
}

function onParts(provenance: Provenance, costOf: (source: Source) => Basis['costOf']): Bases {
  return [
    { label: 'thesis', provenance: 'published', csvName: 'thesis', costOf: costOf('published') },
    { label: 'our ECP5', provenance, csvName: 'ecp5', costOf: costOf('measured') },
  ];
}

function switching(per: (design: Design) => number): Bases {
  const basis = (label: string, kind: keyof Activity): Basis => ({
    label,
    provenance: 'simulated',
    csvName: `${kind}_switching`,
    costOf: (design) => quotient(activityOf(design)?.[kind], per(design)),
  });
  return [basis('all gates', 'gates'), basis('registers', 'registers')];
}

type Bases = readonly [Basis, Basis];

export const BASES: Record<CostId, Bases> = {
  area: onParts('measured', (source) => LUTS[source]),
  throughput: onParts('estimated', (source) => perMbps(source)),
  efficiency: onParts('estimated', (source) => perMbps(source, LUTS[source])),
  // The paper runs every cipher at one clock rate, so power goes with the switching in a cycle.
  power: switching((design) => design.figures.schedule.periodCycles),
  energy: switching(() => 8 * BLOCK_BYTES),
};

export function factorOf({ plain, masked }: Pair, { costOf }: Basis): number | undefined {
  return quotient(costOf(masked), costOf(plain));
}

/** Whether a design's logic has changed since the figures of its factor were measured. */
export function isStale({ plain, masked }: Pair, { csvName }: Basis): boolean {
  return (
    csvName === 'ecp5' && [plain, masked].some((design) => measuredFigures(design).ecp5?.stale)
  );
}

/** The cheapest first, by the first factor that each has. Those with none come last. */
export function rankedPairs(cost: CostId): Pair[] {
  const [first, second] = BASES[cost];
  const level = (pair: Pair): number =>
    factorOf(pair, first) ?? factorOf(pair, second) ?? Number.MAX_VALUE;
  return PAIRS.toSorted((a, b) => level(a) - level(b));
}
