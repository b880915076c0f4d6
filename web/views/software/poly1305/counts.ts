import type { Counts } from '../../../../build/software/software.js';
import { counted } from '../../../core/text/numbers.ts';
import type { Kind, Segment } from '../drawing/bars.tsx';

export const COUNT_KINDS: Record<keyof Counts, Kind> = {
  multiplications: { name: 'multiply', tone: 'lane-3' },
  additions: { name: 'add', tone: 'tone-idle' },
  logic: { name: 'shift, mask', tone: 'lane-4' },
};

export function segmentsOf(counts: Counts): Segment[] {
  const names = Object.keys(COUNT_KINDS) as (keyof Counts)[];
  return names.map((name) => ({ ...COUNT_KINDS[name], value: counts[name] }));
}

export function totalOf({ multiplications, additions, logic }: Counts): number {
  return multiplications + additions + logic;
}

export function describeCounts({ multiplications, additions, logic }: Counts): string {
  return `${counted(multiplications, 'multiplication')}, ${counted(additions, 'addition')} and ${logic} shifts and masks`;
}
