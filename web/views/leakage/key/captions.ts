/** The attack's findings in words. */
import {
  OUTCOME_TITLES,
  partNounOf,
  TARGET_TITLES,
} from '../../../core/statistics/recovery/result.ts';
import type { KeyResult } from '../../../core/statistics/recovery/result.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { KeyStudy } from './definition.ts';

export const correlationText = (value: number): string => value.toFixed(3).replace('-', '−');

export function partName({ target }: KeyResult, part: number): string {
  return `${target === 'aes-last-round' ? 'Round key' : 'Key'} ${partNounOf(target)} ${part}`;
}

export function headlineOf({ outcome, parts, target, traceCount, verified }: KeyResult): string {
  const traces = counted(traceCount, 'trace');
  if (outcome === 'recovered')
    return `The key was recovered from ${traces}${verified ? ', and checked by encrypting' : ''}.`;
  if (outcome === 'not-recovered') return `No key was recovered from ${traces}.`;
  const sure = parts.filter((part) => part.sure).length;
  return verified === false && sure === parts.length
    ? 'Inconclusive: every byte stands out, but the key does not encrypt correctly.'
    : `Inconclusive: ${sure} of ${parts.length} ${partNounOf(target)}s ${sure === 1 ? 'is' : 'are'} sure after ${traces}.`;
}

export function captionOf({ name, record, result }: KeyStudy): string {
  const { target, traceCount, outcome } = result;
  return `${name}: ${counted(traceCount, 'trace')}, ${record.provenance}. ${TARGET_TITLES[target]}. ${OUTCOME_TITLES[outcome]}.`;
}
