/** The text of a step that is added from the menu, or from a band of the spectrum. */
import type { StepName } from '../../../core/statistics/steps.ts';
import { frequencyText } from '../../../core/text/frequency.ts';
import { lengthOf } from '../../../core/trace-files/container.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Band } from './SpectrumPlot.tsx';

/** A band that comes this close to an end of the spectrum, in cycles a sample, includes that end. */
const NEAR_END = 0.002;

function frequency(cycles: number, rate: number | undefined): string {
  return rate
    ? frequencyText(cycles * rate).replace(' ', '')
    : String(Number(cycles.toPrecision(4)));
}

const inside = (cycles: number): number => Math.min(0.5 - NEAR_END, Math.max(NEAR_END / 2, cycles));

/** The filter that keeps this band alone, or all but this band. */
export function bandStep([low, high]: Band, keeps: boolean, rate: number | undefined): string {
  const [from, to] = [frequency(inside(low), rate), frequency(inside(high), rate)];
  if (low < NEAR_END) return `${keeps ? 'lowpass' : 'highpass'}:${to}`;
  if (high > 0.5 - NEAR_END) return `${keeps ? 'highpass' : 'lowpass'}:${from}`;
  return `${keeps ? 'bandpass' : 'bandstop'}:${from}:${to}`;
}

/** With values that fit these samples, for the user to change. */
export function usualStep(name: StepName, samples: Range, rate: number | undefined): string {
  const length = lengthOf(samples);
  const start = samples.start + (length >> 3);
  const values: Partial<Record<StepName, (string | number)[]>> = {
    average: [Math.min(8, length)],
    decimate: [Math.min(4, length)],
    lowpass: [frequency(0.1, rate)],
    highpass: [frequency(0.01, rate)],
    bandpass: [frequency(0.05, rate), frequency(0.15, rate)],
    bandstop: [frequency(0.05, rate), frequency(0.15, rate)],
    notch: [frequency(0.1, rate)],
    align: [start, start + Math.min(500, length >> 1), Math.min(10, length >> 3), 0],
    resync: [12],
  };
  return [name, ...(values[name] ?? [])].join(':');
}
