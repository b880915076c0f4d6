import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { placeText, sampleInFiles } from '../../../core/statistics/axis.ts';
import type { OrderResult } from '../../../core/statistics/result.ts';
import { sampleCycle } from '../../../core/power/sampleSets.ts';
import {
  freedomText,
  ORDINALS,
  pairText,
  pText,
  quantity,
  tText,
} from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { HistogramPlot } from '../../../ui/plots/HistogramPlot.tsx';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { histogramsAt } from '../session/analyses.ts';
import type { TestSetup } from '../session/record.ts';
import type { Finding } from './findings.ts';
import { SecondPass } from './SecondPass.tsx';

interface SampleDetailsProps {
  finding: Finding;
  test: OrderResult;
  sample: number;
  /** By the user; otherwise the sample is the peak. */
  chosen: boolean;
}

function confirmationText(
  { t, halves, confirmed }: OrderResult,
  index: number,
  finding: Finding,
): string {
  const { firstSample, threshold } = finding.result;
  const value = t[index] ?? NaN;
  if (Number.isNaN(value)) return 't is undefined here: a value is not finite, or none varies.';
  const both = `${tText(halves[0][index])}, ${tText(halves[1][index])}`;
  if (confirmed.includes(firstSample + index)) return `Confirmed in both halves: ${both}.`;
  if (Math.abs(value) > threshold) return `Not confirmed by the halves: ${both}.`;
  return `Inside the band. Halves: ${both}.`;
}

/** Everything about one sample of a result. */
export function SampleDetails({ finding, test, sample, chosen }: SampleDetailsProps): ReactNode {
  const { result, record } = finding;
  const index = sample - result.firstSample;
  const { preprocessed } = result.tested;
  const inFiles = sampleInFiles(sample, preprocessed);
  const cycle = record.clocked ? sampleCycle(record.capture?.files ?? [], inFiles) : undefined;
  const where = placeText(sample, preprocessed, record.settings.sampleRate);
  const load = useCallback(
    (setup: TestSetup, signal: AbortSignal) => histogramsAt(setup, sample, signal),
    [sample],
  );
  const pair = (both: [Float64Array, Float64Array]): string =>
    pairText(both[0][index], both[1][index]);

  return (
    <>
      <h2>
        Sample {formatNumber(sample)}
        <span className="soft">
          {sample === test.peak?.sample && ' · the peak'}
          {cycle !== undefined && !record.settings.align && ` · cycle ${formatNumber(cycle)}`}
        </span>
      </h2>
      {where && <p className="soft small">It lies at {where}.</p>}
      <SecondPass key={finding.id} noun="Histograms" isWanted={chosen} {...{ finding, load }}>
        {(histograms) => (
          <PlotBox minHeight={130}>
            {(size) => <HistogramPlot {...size} histograms={histograms} of={finding} />}
          </PlotBox>
        )}
      </SecondPass>
      <table className="small">
        <thead>
          <tr>
            <th scope="col">Order</th>
            <th scope="col">t</th>
            <th scope="col">
              <abbr title="degrees of freedom">d.f.</abbr>
            </th>
            <th scope="col">p</th>
          </tr>
        </thead>
        <tbody>
          {result.orders.map(({ order, t, degreesOfFreedom, p }) => (
            <tr key={order} className={order === test.order ? 'current' : ''}>
              <th scope="row">{ORDINALS[order]}</th>
              <td className={Math.abs(t[index] ?? 0) > result.threshold ? 'beyond' : ''}>
                {tText(t[index])}
              </td>
              <td>{freedomText(degreesOfFreedom[index])}</td>
              <td>{pText(p[index])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small" data-testid="standing">
        {confirmationText(test, index, finding)}
        {result.chi2 && ` The χ² test gives log₁₀ p = ${tText(result.chi2.log10p[index])}.`}
      </p>
      <dl className="small soft moments">
        <dt>Means</dt>
        <dd>{pair(result.mean)}</dd>
        <dt>Variances</dt>
        <dd>{pair(result.variance)}</dd>
        <dt>SNR</dt>
        <dd>{quantity(result.snr[index])}</dd>
      </dl>
    </>
  );
}
