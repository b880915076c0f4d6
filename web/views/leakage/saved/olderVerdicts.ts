/** A JSON without a `scope` was judged by an earlier rule, which could miss a leak that its own numbers show. */
import { revisedOutcome } from '../../../../build/statistics/statistics.js';
import { ORDER_NAMES, tText } from '../../../core/statistics/captions.ts';
import { startStatistics } from '../../../core/statistics/feeder.ts';
import { statisticsModule } from '../../../core/statistics/module.ts';
import type { OrderSummary, TvlaResult } from '../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';

export const OLDER_RULE =
  'This result was judged by an earlier version of ChaCha Lab, which did not allow for skewed noise or small classes, and paired files less strictly. Test the files again to be sure.';

/** Withdraws a “no leakage” that the same result's counts contradict. */
function revised(test: OrderSummary, threshold: number): Pick<OrderSummary, 'outcome' | 'verdict'> {
  const { verdict, confirmed, crossings, peak } = test;
  if (test.outcome !== 'notDetected') return test;
  const outcome = revisedOutcome(confirmed.length, crossings);
  const order = ORDER_NAMES[test.order].toLowerCase().replace(' ', '-');
  const withdrawn = 'The file’s own verdict, of no leakage, came from an earlier rule.';
  if (outcome === 'detected') {
    const first = formatNumber(confirmed[0] ?? 0);
    const place =
      confirmed.length === 1
        ? `sample ${first}`
        : `${counted(confirmed.length, 'sample')}, from sample ${first}`;
    return {
      outcome,
      verdict: `Leakage detected at ${place} (${order} t beyond ±${threshold} in both halves). ${withdrawn}`,
    };
  }
  if (outcome === 'notDetected') return { outcome, verdict };
  return {
    outcome,
    verdict: `The ${order} test is inconclusive. ±${threshold} is crossed at ${counted(crossings, 'sample')} (peak t = ${tText(peak?.t)} at sample ${formatNumber(peak?.sample ?? 0)}). ${withdrawn}`,
  };
}

/** Only an older result needs the statistics to be downloaded. */
export async function withRevisedVerdicts(result: TvlaResult): Promise<TvlaResult> {
  if (!result.warnings.includes(OLDER_RULE)) return result;
  startStatistics(await statisticsModule());
  const orders = result.orders.map((test) => ({ ...test, ...revised(test, result.threshold) }));
  return { ...result, orders };
}
