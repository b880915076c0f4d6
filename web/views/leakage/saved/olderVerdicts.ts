/** A JSON without a `scope` was judged by an earlier rule, which could miss a leak that its own numbers show. */
import { ORDER_NAMES, tText } from '../../../core/statistics/captions.ts';
import type { OrderSummary } from '../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';

export const OLDER_RULE =
  'This result was judged by an earlier version of ChaCha Lab, which did not allow for skewed noise or small classes, and paired files less strictly. Test the files again to be sure.';

/** Withdraws a “no leakage” that the same result's counts contradict. */
export function revised(
  test: OrderSummary,
  threshold: number,
): Pick<OrderSummary, 'outcome' | 'verdict'> {
  const { outcome, verdict, confirmed, crossings, peak } = test;
  const order = ORDER_NAMES[test.order].toLowerCase().replace(' ', '-');
  const withdrawn = 'The file’s own verdict, of no leakage, came from an earlier rule.';
  if (outcome !== 'notDetected') return { outcome, verdict };
  if (confirmed.length > 0) {
    const first = formatNumber(confirmed[0] ?? 0);
    const place =
      confirmed.length === 1
        ? `sample ${first}`
        : `${counted(confirmed.length, 'sample')}, from sample ${first}`;
    return {
      outcome: 'detected',
      verdict: `Leakage detected at ${place} (${order} t beyond ±${threshold} in both halves). ${withdrawn}`,
    };
  }
  if (crossings === 0) return { outcome, verdict };
  return {
    outcome: 'inconclusive',
    verdict: `The ${order} test is inconclusive. ±${threshold} is crossed at ${counted(crossings, 'sample')} (peak t = ${tText(peak?.t)} at sample ${formatNumber(peak?.sample ?? 0)}). ${withdrawn}`,
  };
}
