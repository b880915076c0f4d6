/** The race's numbers, in words. */
import { formatNumber } from '../ui/numbers.ts';
import type { Clock } from './course.ts';

export const whole = formatNumber;

export function duration(nanoseconds: number): string {
  const rounded = Number(nanoseconds.toPrecision(3));
  if (rounded === 0) return '0 ns';
  if (rounded < 1e3) return `${rounded.toPrecision(3)} ns`;
  return rounded < 1e6
    ? `${(rounded / 1e3).toPrecision(3)} μs`
    : `${(rounded / 1e6).toPrecision(3)} ms`;
}

export function cycleCount({ ratio }: Clock, cycles: number): string {
  return `${whole(cycles)} ${ratio > 1 ? 'slow ' : ''}${cycles === 1 ? 'cycle' : 'cycles'}`;
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
