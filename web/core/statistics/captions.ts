/** Numbers and names as the plots and their screens write them. */
import { format } from 'd3-format';
import type { ElementType } from '../trace-files/container.ts';
import type { Order } from './result.ts';

export const ORDER_NAMES: Record<Order, string> = {
  1: 'First order',
  2: 'Second order',
  3: 'Third order',
};
export const ORDINALS: Record<Order, string> = { 1: '1st', 2: '2nd', 3: '3rd' };
export const CLASS_NAMES = ['fixed', 'random'] as const;

/** What a position along a trace is called. */
export type AxisName = 'Sample' | 'Cycle';

/** Writes any value that a statistic can take. */
function written(finite: (value: number) => string): (value: number | undefined) => string {
  return (value = NaN) => {
    if (Number.isNaN(value)) return 'undefined';
    if (Number.isFinite(value)) return finite(value);
    return value > 0 ? '∞' : '−∞';
  };
}

export const tText = written((t) => {
  const size = Math.abs(t);
  return format(size < 10 ? '.2f' : size < 1e5 ? ',.1f' : '.2~e')(t);
});
function significant(digits: number): (value: number | undefined) => string {
  return written((value) =>
    format(`,.${digits}~${Math.abs(value) >= 1 && Math.abs(value) < 1e9 ? 'r' : 'g'}`)(value),
  );
}

export const quantity = significant(4);
/** Two values, with the digits that it takes to see how they differ on a large offset. */
export function pairText(a = NaN, b = NaN): string {
  const shared = Math.floor(Math.log10(Math.abs(a / (a - b))));
  const digits = Number.isFinite(shared) ? Math.min(15, Math.max(4, shared + 3)) : 4;
  return [a, b].map(significant(digits)).join(' / ');
}

export const freedomText = written(format(',.0f'));
export const pText = written((p) => (p < 1e-300 ? '<1e-300' : format(p < 1e-3 ? '.1e' : '.2r')(p)));

export function typeName(type: ElementType): string {
  return type.replace(/^i/, 'int').replace(/^u/, 'uint').replace(/^f/, 'float');
}

/** A trial of a search, by how many samples it averages. */
export function trialName(width: number): string {
  return ['As given', 'Cleaned'][width] ?? `Averages of ${format(',')(width)}`;
}
