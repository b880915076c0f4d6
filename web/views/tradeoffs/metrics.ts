/** What a design can be judged by. */

/** The thesis's Artix-7, other papers' Virtex-7, or our ECP5. Their figures never share a plot. */
export const SOURCES = ['published', 'virtex7', 'measured'] as const;
export type Source = (typeof SOURCES)[number];

export const PARTS: Record<Source, string> = {
  published: 'Artix-7',
  virtex7: 'Virtex-7',
  measured: 'ECP5',
};

/** The provenance of a source's clock and area. */
export function provenanceOf(source: Source): 'published' | 'measured' {
  return source === 'measured' ? source : 'published';
}

export type Provenance = 'published' | 'measured' | 'simulated' | 'estimated';

export const METRIC_IDS = [
  'slices',
  'luts',
  'ffs',
  'mhz',
  'period',
  'cycles',
  'mbps',
  'efficiency',
  'latency',
] as const;
export type MetricId = (typeof METRIC_IDS)[number];

export interface Metric {
  id: MetricId;
  /** In a list or on an axis. */
  label: string;
  /** After a number. */
  unit: string;
  better: 'lower' | 'higher';
  provenance: Provenance;
}

// prettier-ignore
const PUBLISHED: readonly Metric[] = [
  { id: 'slices', label: 'Slices', unit: 'slices', better: 'lower', provenance: 'published' },
  { id: 'luts', label: 'LUTs', unit: 'LUTs', better: 'lower', provenance: 'published' },
  { id: 'ffs', label: 'Flip-flops', unit: 'flip-flops', better: 'lower', provenance: 'published' },
  { id: 'mhz', label: 'Clock, MHz', unit: 'MHz', better: 'higher', provenance: 'published' },
  { id: 'period', label: 'Clock period, ns', unit: 'ns a cycle', better: 'lower', provenance: 'published' },
  { id: 'cycles', label: 'Cycles per byte', unit: 'cycles per byte', better: 'lower', provenance: 'published' },
  { id: 'mbps', label: 'Throughput, Mb/s', unit: 'Mb/s', better: 'higher', provenance: 'published' },
  { id: 'efficiency', label: 'Mb/s per slice', unit: 'Mb/s per slice', better: 'higher', provenance: 'published' },
  { id: 'latency', label: 'Latency, ns', unit: 'ns for a block', better: 'lower', provenance: 'estimated' },
];

const ON_ECP5: Partial<Record<MetricId, Partial<Metric>>> = {
  luts: { label: 'LUT4s', unit: 'LUT4s' },
  cycles: { provenance: 'simulated' },
  mbps: { provenance: 'estimated' },
  efficiency: { label: 'Mb/s per LUT4', unit: 'Mb/s per LUT4', provenance: 'estimated' },
  latency: { provenance: 'estimated' },
};

export const METRICS: Record<Source, readonly Metric[]> = {
  published: PUBLISHED,
  virtex7: PUBLISHED.map((metric) =>
    metric.id === 'cycles' ? { ...metric, provenance: 'simulated' } : metric,
  ),
  measured: PUBLISHED.filter(({ id }) => id !== 'slices').map((metric) => ({
    ...metric,
    provenance: 'measured',
    ...ON_ECP5[metric.id],
  })),
};

/** We count no slices on the ECP5, so LUT4s stand for area there. */
export function metricOf(source: Source, wanted: MetricId): Metric {
  return METRICS[source].find(({ id }) => id === wanted) ?? metricOf(source, 'luts');
}

/** Positive if `a` is the better. */
export function advantage({ better }: Metric, a: number, b: number): number {
  return better === 'higher' ? a - b : b - a;
}

/** `amount` is the number as it is shown. */
export function withUnit({ unit }: Metric, amount: string): string {
  return `${amount} ${amount === '1' ? unit.replace(/^(slice|LUT4?|flip-flop|cycle)s/, '$1') : unit}`;
}
