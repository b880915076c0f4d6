/** The attack's findings in words. */
import { placeText } from '../../../core/statistics/axis.ts';
import {
  contradictsKnownKey,
  outcomeTitleOf,
  partNounOf,
  TARGET_TITLES,
} from '../../../core/statistics/recovery/result.ts';
import type { KeyResult } from '../../../core/statistics/recovery/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import type { KeyStudy } from './definition.ts';

export const correlationText = (value: number): string => value.toFixed(3).replace('-', '−');

export function partName({ target }: KeyResult, part: number): string {
  return `${target === 'aes-last-round' ? 'Round key' : 'Key'} ${partNounOf(target)} ${part}`;
}

export function headlineOf(result: KeyResult): string {
  const { key, outcome, parts, target, traceCount, verified } = result;
  const traces = counted(traceCount, 'trace');
  if (contradictsKnownKey(result)) return `The key found in ${traces} differs from the known key.`;
  if (outcome === 'recovered')
    return `The key was recovered from ${traces}${verified ? ', and checked by encrypting' : ''}.`;
  if (outcome === 'not-recovered') return `No key was recovered from ${traces}.`;
  if (!key) return `Inconclusive: no key stands out in ${traces}.`;
  const [sure, noun] = [parts.filter((part) => part.sure).length, partNounOf(target)];
  if (sure === 0) return `Inconclusive: no ${noun} of the best guess is sure after ${traces}.`;
  if (sure < parts.length)
    return `Inconclusive: ${sure} of ${parts.length} ${noun}s ${sure === 1 ? 'is' : 'are'} sure after ${traces}.`;
  return `Inconclusive: every byte stands out, but ${verified === false ? 'the key does not encrypt correctly' : 'their order is not known'}.`;
}

/** Such as “sample 25 (sample 150 of the files, or 300 ns)”. */
export function sampleText({ result, options }: KeyStudy, sample: number): string {
  const place = placeText(sample, result.preprocessed, options.sampleRate);
  return `sample ${formatNumber(sample)}${place && ` (${place})`}`;
}

export function captionOf({ name, record, result }: KeyStudy): string {
  const { target, traceCount } = result;
  return `${name}: ${counted(traceCount, 'trace')}, ${record.provenance}. ${TARGET_TITLES[target]}. ${outcomeTitleOf(result)}.`;
}
