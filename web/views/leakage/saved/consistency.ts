/** Checks that the parts of a result that was read back fit each other, since the plots rely on it. */
import { bandOf, pairCount } from '../../../core/statistics/pairs.ts';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';

/** False for a result that was opened from a JSON without them. */
export function hasCurves({ snr }: TvlaResult): boolean {
  return snr.length > 0;
}

/** Stored results rely on this order. */
export function curvesOf({ orders, mean, variance, snr, chi2 }: TvlaResult): Float64Array[] {
  return [
    ...orders.flatMap(({ t, degreesOfFreedom, p, halves }) => [t, degreesOfFreedom, p, ...halves]),
    ...[...mean, ...variance, snr],
    ...(chi2 ? [chi2.log10p] : []),
  ];
}

export function requireConsistent(result: TvlaResult): void {
  const { orders, firstSample, sampleCount } = result;
  if (orders.length === 0 || orders.some(({ order }, index) => order !== index + 1))
    throw new Error('Its orders do not count up from 1.');
  if (sampleCount === 0) throw new Error('It has no samples.');

  const curves = curvesOf(result);
  const odd = curves.find(({ length }) => length !== sampleCount);
  if (odd && curves.some(({ length }) => length > 0))
    throw new Error(
      `A curve has ${counted(odd.length, 'value')}, not ${formatNumber(sampleCount)}.`,
    );

  const isOutside = (sample: number): boolean =>
    sample < firstSample || sample >= firstSample + sampleCount;
  const { pairs, chi2 } = result;
  const pairsCount = pairCount(bandOf(sampleCount, pairs?.maxLag));
  if (pairs && (pairs.count !== pairsCount || ![0, pairsCount].includes(pairs.t.length)))
    throw new Error(`It should have a t for each of ${counted(pairsCount, 'pair')}.`);
  const named = [pairs?.peak?.first, pairs?.peak?.second, chi2?.peak?.sample];
  if (
    named.some((sample) => sample !== undefined && isOutside(sample)) ||
    orders.some(
      ({ peak, confirmed }) => (peak && isOutside(peak.sample)) || confirmed.some(isOutside),
    )
  )
    throw new Error('It names a sample that was not tested.');
}
