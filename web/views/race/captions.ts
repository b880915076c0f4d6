/** The race's numbers, in words. */
import { formatNumber, rounded } from '../../core/text/numbers.ts';
import type { Clock } from './clocks.ts';

export const whole = formatNumber;

export function duration(nanoseconds: number): string {
  const short = Number(nanoseconds.toPrecision(3));
  if (short === 0) return '0 ns';
  if (short < 1e3) return `${short.toPrecision(3)} ns`;
  return short < 1e6 ? `${(short / 1e3).toPrecision(3)} μs` : `${(short / 1e6).toPrecision(3)} ms`;
}

export function rate(mhz: number): string {
  return `${rounded(mhz)} MHz`;
}

/** With enough of a slow cycle's fraction to give a time's three digits. */
export function cycleNumber(cycles: number): string {
  return formatNumber(Number(cycles.toFixed(cycles < 100 ? 2 : cycles < 1000 ? 1 : 0)));
}

export function cycleCount({ ratio }: Clock, cycles: number): string {
  return `${cycleNumber(cycles)} ${ratio > 1 ? 'slow ' : ''}${cycles === 1 ? 'cycle' : 'cycles'}`;
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
