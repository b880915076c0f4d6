import { formatNumber } from '../../../core/text/numbers.ts';
import { latencyNs } from '../points.ts';
import type { DesignPoint } from '../points.ts';

export const MEASURES = {
  throughput: {
    label: 'Throughput, Mb/s',
    of: (point: DesignPoint, bytes: number): number => (8000 * bytes) / latencyNs(point, bytes),
  },
  latency: { label: 'Latency, ns', of: latencyNs },
};
export type Measure = keyof typeof MEASURES;

/**
 * The lengths that the keys step through: every block up to twenty, and powers of two outside that.
 */
export const LENGTHS: readonly number[] = [
  ...[1, 2, 4, 8, 16, 32],
  ...Array.from({ length: 20 }, (_, block) => 64 * (block + 1)),
  ...[2, 4, 8, 16, 32, 64].map((kibibytes) => 1024 * kibibytes),
];

export function lengthText(bytes: number): string {
  return bytes % 1024 === 0 ? `${bytes / 1024} KiB` : `${formatNumber(bytes)} B`;
}
