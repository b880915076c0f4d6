import { SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OrderResult } from '../../tvla/result.ts';
import { counted } from '../../ui/numbers.ts';
import { SAMPLE_CLOCK } from '../sampleSets.ts';
import { reopen } from '../session/draft.ts';
import {
  freedomText,
  ORDINALS,
  pairText,
  pText,
  quantity,
  tText,
  whole,
} from '../../plots/words.ts';
import { ClassSizes } from '../../plots/ClassSizes.tsx';
import { verdictOf, warningsOf } from './findings.ts';
import type { Finding } from './findings.ts';
import { SampleHistograms } from './SampleHistograms.tsx';

interface InspectorProps {
  findings: Finding[];
  finding: Finding;
  test: OrderResult;
  sample: number;
  /** By the user; otherwise the sample is the peak. */
  chosen: boolean;
  onFinding: (index: number) => void;
  onRemove: () => void;
}

function standing({ t, halves, confirmed }: OrderResult, index: number, finding: Finding): string {
  const { firstSample, threshold } = finding.result;
  const value = t[index] ?? NaN;
  if (Number.isNaN(value)) return 't is undefined here: a value is not finite, or none varies.';
  const both = `${tText(halves[0][index])}, ${tText(halves[1][index])}`;
  if (confirmed.includes(firstSample + index)) return `Confirmed in both halves: ${both}.`;
  if (Math.abs(value) > threshold) return `Not confirmed by the halves: ${both}.`;
  return `Inside the band. Halves: ${both}.`;
}

/** One result, and everything about one of its samples. */
export function Inspector(props: InspectorProps): ReactNode {
  const { findings, finding, test, sample, chosen, onFinding, onRemove } = props;
  const { result, trial } = finding;
  const index = sample - result.firstSample;
  // Early in a run every class is tiny, which is nothing to warn of.
  const warnings = finding.status === 'running' ? [] : warningsOf(finding);
  const { caveats } = verdictOf(finding, test);
  const cycle = SAMPLE_CLOCK.firstCycle + Math.floor(sample / SAMPLE_CLOCK.samplesPerCycle);
  const pair = (both: [Float64Array, Float64Array]): string =>
    pairText(both[0][index], both[1][index]);

  return (
    <section className="plot-side inspector" aria-label="The chosen result and sample" tabIndex={0}>
      <div className="result-row">
        <select
          aria-label="Result"
          value={findings.indexOf(finding)}
          onChange={({ target }) => onFinding(Number(target.value))}
        >
          {findings.map(({ id, name }, at) => (
            <option key={id} value={at}>
              {name}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="icon"
          aria-label="Test again with other settings"
          title="Test again with other settings"
          onClick={() => reopen(trial)}
        >
          <SlidersHorizontal />
        </button>
        <button
          type="button"
          className="icon"
          aria-label="Remove this result"
          title="Remove this result"
          onClick={onRemove}
        >
          <Trash2 />
        </button>
      </div>
      <ClassSizes counts={result.classCounts} />
      {caveats && <p className="small">{caveats}</p>}
      {warnings.length > 0 && (
        // A chosen sample needs the room.
        <details className="warning small" open={!chosen}>
          <summary>{counted(warnings.length, 'warning')}</summary>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </details>
      )}
      <h2>
        Sample {whole(sample)}
        <span className="soft">
          {sample === test.peak?.sample && ' · the peak'}
          {trial.clocked && !trial.settings.align && ` · cycle ${whole(cycle)}`}
        </span>
      </h2>
      <SampleHistograms key={finding.id} {...{ finding, sample, chosen }} />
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
        {standing(test, index, finding)}
      </p>
      <dl className="small soft moments">
        <dt>Means</dt>
        <dd>{pair(result.mean)}</dd>
        <dt>Variances</dt>
        <dd>{pair(result.variance)}</dd>
        <dt>SNR</dt>
        <dd>{quantity(result.snr[index])}</dd>
      </dl>
    </section>
  );
}
