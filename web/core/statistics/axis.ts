/** Where a tested sample lies in the files, and in time. */
import { timeText } from '../text/frequency.ts';
import { formatNumber } from '../text/numbers.ts';
import type { Range } from '../trace-files/container.ts';
import type { Preprocessed } from './result.ts';

/** Sample n is `origin + n * step` seconds after the first sample of the files. */
export interface TimeAxis {
  origin: number;
  step: number;
}

type Placement = Pick<Preprocessed, 'origin' | 'spacing'>;
const AS_IN_FILES: Placement = { origin: 0, spacing: 1 };

export function timeAxisOf(
  sampleRate: number | undefined,
  { origin, spacing }: Placement = AS_IN_FILES,
): TimeAxis | undefined {
  return sampleRate ? { origin: origin / sampleRate, step: spacing / sampleRate } : undefined;
}

/** The nearest sample of the files. */
export function sampleInFiles(
  sample: number,
  { origin, spacing }: Placement = AS_IN_FILES,
): number {
  return Math.round(origin + sample * spacing);
}

/** Whether the steps have left the samples with other numbers than they have in the files. */
export function isRenumbered({ origin, spacing }: Placement = AS_IN_FILES): boolean {
  return spacing !== 1 || Math.abs(origin) > 0.5;
}

/** The samples of the files that these stand for. Steps such as alignment leave none at the ends. */
export function reachedBy({ start, end }: Range, preprocessed: Preprocessed): Range {
  const { samples } = preprocessed;
  return {
    start: Math.max(samples.start, sampleInFiles(start, preprocessed)),
    end: Math.min(samples.end, sampleInFiles(end, preprocessed)),
  };
}

export function timesText(samples: readonly number[], { origin, step }: TimeAxis): string {
  return samples.map((sample) => timeText(origin + sample * step)).join(' and ');
}

/** Such as “sample 30 of the files, or 30 ns”. It is empty if the sample's number says it all. */
export function placeText(
  sample: number,
  placement: Placement | undefined,
  sampleRate: number | undefined,
): string {
  const axis = timeAxisOf(sampleRate, placement);
  return [
    isRenumbered(placement) &&
      `sample ${formatNumber(sampleInFiles(sample, placement))} of the files`,
    axis && timesText([sample], axis),
  ]
    .filter(Boolean)
    .join(', or ');
}
