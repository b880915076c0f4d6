import { useCallback } from 'react';
import type { ReactNode } from 'react';
import {
  isRenumbered,
  sampleInFiles,
  timeAxisOf,
  timesText,
} from '../../../core/statistics/axis.ts';
import { trialName, tText } from '../../../core/statistics/captions.ts';
import { bandOf, placeOf } from '../../../core/statistics/pairs.ts';
import type { PairsResult, TvlaSummary } from '../../../core/statistics/result.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import type { Finding } from '../results/findings.ts';
import { SecondPass } from '../results/SecondPass.tsx';
import { jointAt } from '../session/analyses.ts';
import type { TestSetup } from '../session/record.ts';
import type { Pair } from './cells.ts';
import { JointPlot } from './JointPlot.tsx';

function Trials({ search }: Pick<TvlaSummary, 'search'>): ReactNode {
  if (!search) return null;
  return (
    <table className="small">
      <thead>
        <tr>
          <th scope="col">Trial of the search</th>
          <th scope="col">Largest |t|</th>
        </tr>
      </thead>
      <tbody>
        {search.trials.map(({ width, peak, outcome }, index) => (
          <tr key={width} className={index === search.chosen ? 'current' : ''}>
            <th scope="row">{trialName(width)}</th>
            <td className={outcome === 'detected' ? 'beyond' : ''}>
              {tText(Math.abs(peak?.t ?? NaN))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PairDetailsProps {
  finding: Finding;
  pairs: PairsResult;
  pair: Pair | undefined;
}

/** Everything about one pair of a result. */
export function PairDetails({ finding, pairs, pair }: PairDetailsProps): ReactNode {
  const { result, record } = finding;
  const [first = NaN, second = NaN] = pair ?? [];
  const load = useCallback(
    (setup: TestSetup, signal: AbortSignal) => jointAt(setup, result, [first, second], signal),
    [result, first, second],
  );
  if (!pair) return <Trials search={result.search} />;

  const isPeak = first === pairs.peak?.first && second === pairs.peak.second;
  const band = bandOf(result.sampleCount, pairs.maxLag);
  const place = placeOf(band, first - result.firstSample, second - result.firstSample);
  const t = isPeak ? pairs.peak?.t : pairs.t[place ?? -1];
  const { preprocessed } = result.tested;
  const axis = timeAxisOf(record.settings.sampleRate, preprocessed);
  const inFiles = pair.map((sample) => formatNumber(sampleInFiles(sample, preprocessed)));
  return (
    <>
      <h2>
        Samples {inFiles.join(' and ')}
        <span className="soft">{isPeak && ' · the peak'}</span>
      </h2>
      <p className="small" data-testid="standing">
        t = {tText(t)}.{axis && ` They lie at ${timesText(pair, axis)}.`}
        {isRenumbered(preprocessed) &&
          ` After the steps, they are numbered ${pair.map(formatNumber).join(' and ')}.`}
      </p>
      <SecondPass key={finding.id} noun="Joint distributions" isWanted {...{ finding, load }}>
        {(joint) => (
          <PlotBox minHeight={170}>
            {(size) => <JointPlot {...{ ...size, joint }} of={finding} />}
          </PlotBox>
        )}
      </SecondPass>
      <Trials search={result.search} />
    </>
  );
}
