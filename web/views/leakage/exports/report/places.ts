/** Where tested samples lie in the files and in time, and the steps that moved them. */
import { isRenumbered, sampleInFiles, timeAxisOf } from '../../../../core/statistics/axis.ts';
import type { Tested } from '../../../../core/statistics/result.ts';
import { partsOf, STEP_KINDS } from '../../../../core/statistics/steps.ts';
import { timeText } from '../../../../core/text/frequency.ts';
import { formatNumber } from '../../../../core/text/numbers.ts';
import type { Row } from './entry.ts';

type Steps = Pick<Tested, 'preprocessed'>;

/** Such as “samples 4 and 8 (24 and 48 in the files; 48 ns and 96 ns)”. */
export function placeText(samples: number[], { preprocessed }: Steps, sampleRate?: number): string {
  const each = (text: (sample: number) => string): string => samples.map(text).join(' and ');
  const axis = timeAxisOf(sampleRate, preprocessed);
  const others = [
    isRenumbered(preprocessed) &&
      `${each((at) => formatNumber(sampleInFiles(at, preprocessed)))} in the files`,
    axis && each((at) => timeText(axis.origin + at * axis.step)),
  ].filter(Boolean);
  const aside = others.length > 0 ? ` (${others.join('; ')})` : '';
  return `sample${samples.length > 1 ? 's' : ''} ${each(formatNumber)}${aside}`;
}

export function stepRows({ preprocessed }: Steps): Row[] {
  return (preprocessed?.steps ?? []).map((step, index) => {
    const { name } = partsOf(step);
    const kind = name && STEP_KINDS[name];
    return [`${index + 1}.\u00a0${step}`, kind ? `${kind.title}. ${kind.purpose}` : ''];
  });
}
