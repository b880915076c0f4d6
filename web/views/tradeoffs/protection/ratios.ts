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

/** One way to get a metric of our designs. */
export interface Basis {
  /** Over its column. */
  label: string;
  provenance: Provenance;
  csvName: string;
  /** Of a design, turned so that more is dearer. */
  burden: (design: Design) => number | undefined;
}

export function blockCycles(design: Design): number {
  return Math.round(design.figures.cyclesPerByte * BLOCK_BYTES);
}

export function activityOf(design: Design): Activity | undefined {
  return builtFor<Activity>(design, activities);
}

/** The parts on which there are masked designs. */
type Source = 'published' | 'measured';

const LUTS: Record<Source, Basis['burden']> = {
  published: ({ id }) => findPoint('published', id)?.figures.luts,
  // A design that was not routed has its area all the same.
  measured: (design) => measuredFigures(design).ecp5?.area.luts,
};

function perMbps(source: Source, amount: Basis['burden'] = () => 1): Basis['burden'] {
  return (design) => quotient(amount(design), findPoint(source, design.id)?.figures.mbps);
}

function quotient(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : a / b;
}

function onParts(provenance: Provenance, burden: (source: Source) => Basis['burden']): Bases {
  return [
    { label: 'thesis', provenance: 'published', csvName: 'thesis', burden: burden('published') },
    { label: 'our ECP5', provenance, csvName: 'ecp5', burden: burden('measured') },
  ];
}

function switching(per: (design: Design) => number): Bases {
  const basis = (label: string, kind: keyof Activity): Basis => ({
    label,
    provenance: 'simulated',
    csvName: `${kind}_switching`,
    burden: (design) => quotient(activityOf(design)?.[kind], per(design)),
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

export function factorOf({ plain, masked }: Pair, { burden }: Basis): number | undefined {
  return quotient(burden(masked), burden(plain));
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
