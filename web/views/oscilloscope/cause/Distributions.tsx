import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { HistogramPlot } from '../../../ui/plots/HistogramPlot.tsx';
import type { NamedResult } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Experiment } from '../../../core/power/experiment.ts';
import { loadRecording } from '../../../core/power/browser.ts';
import { runInWorker } from '../../../core/runner/browser.ts';
import type { Histograms } from '../../../core/statistics/result.ts';

const SETTLE_MS = 100;
/** More traces would take longer, and would not change the histograms visibly. */
const MOST_TRACES = 200_000;

interface DistributionsProps {
  experiment: Experiment;
  cycle: number;
  of: NamedResult;
}

/** Both classes' samples in one cycle. */
export function Distributions({ experiment, cycle, of }: DistributionsProps): ReactNode {
  const [found, setFound] = useState<{
    experiment: Experiment;
    histograms?: Histograms;
    failure?: string;
  }>();
  const [attempt, setAttempt] = useState(0);
  const count = Math.min(experiment.count, MOST_TRACES);

  useEffect(() => {
    const controller = new AbortController();
    const setup = {
      ...experiment.setup,
      span: { kind: 'cycles', first: cycle, last: cycle } as const,
    };
    const timer = setTimeout(() => {
      const run = {
        source: loadRecording(setup, count),
        statistic: { kind: 'histogram' },
      } as const;
      runInWorker('recording', run, controller.signal).then(
        ({ result }) => setFound({ experiment, histograms: { ...result, sample: cycle } }),
        (error: unknown) =>
          controller.signal.aborted || setFound({ experiment, failure: (error as Error).message }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [experiment, cycle, count, attempt]);

  const { histograms, failure } = found?.experiment === experiment ? found : {};
  if (!histograms) {
    return (
      <div className="histogram-note small">
        <p role={failure ? 'alert' : undefined}>{failure ?? 'Recording this cycle again…'}</p>
        {failure && (
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      <div className="histograms" aria-busy={histograms.sample !== cycle}>
        <PlotBox minHeight={130}>
          {(size) => <HistogramPlot {...{ ...size, histograms, of }} axis="Cycle" />}
        </PlotBox>
      </div>
      {count < experiment.count && (
        <p className="soft small">Of the first {formatNumber(count)} traces.</p>
      )}
    </>
  );
}
