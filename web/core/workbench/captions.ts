/** A check in words, for the site and the command alike. */
import { formatNumber } from '../text/numbers.ts';
import type { Check } from './check.ts';

export function checkText({ verdict, against, wrong, remark }: Check): string {
  if (verdict === 'unfinished') return `The design does not finish: ${remark}.`;
  if (verdict === 'unchecked')
    return 'The output has not been checked. Give test vectors, or choose a reference cipher.';
  if (!wrong) return `The output is right, checked against ${against}.`;
  const { place, expected, found, cycle } = wrong;
  return `The output is wrong: in cycle ${formatNumber(cycle)}, ${place} is ${found}, and should be ${expected}.${remark ? ` ${remark}` : ''}`;
}
