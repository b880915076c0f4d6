import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { HistogramPlot } from '../../../ui/plots/HistogramPlot.tsx';
import type { NamedResult } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Experiment, RecordingSource } from '../../../core/power/experiment.ts';
import { loadRecording } from '../../../core/power/browser.ts';
import { runInWorker } from '../../../core/runner/browser.ts';
import type { AxisName } from '../../../core/statistics/captions.ts';
import type { Histograms } from '../../../core/statistics/result.ts';

const SETTLE_MS = 100;
/** More traces would take longer, and would not change the histograms visibly. */
const MOST_TRACES = 200_000;

/** A probe's sample depends on the cycles before it, so their span stays whole. */
async function recordingAt(
  { setup }: Experiment,
  position: number,
  count: number,
): Promise<RecordingSource> {
  if (!setup.probe)
    return loadRecording(
      { ...setup, span: { kind: 'cycles', first: position, last: position } },
      count,
    );
  return {
    ...(await loadRecording(setup, count)),
    samples: { start: position, end: position + 1 },
  };
}

interface DistributionsProps {
  experiment: Experiment;
  position: number;
  of: NamedResult;
}

/** Both classes' values in one cycle, or at one of a probe's samples. */
export function Distributions({ experiment, position, of }: DistributionsProps): ReactNode {
  const [found, setFound] = useState<{
    experiment: Experiment;
    histograms?: Histograms;
    failure?: string;
  }>();
  const [attempt, setAttempt] = useState(0);
  const count = Math.min(experiment.count, MOST_TRACES);
  const axis: AxisName = experiment.setup.probe ? 'Sample' : 'Cycle';

  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => {
      const run = {
        source: recordingAt(experiment, position, count),
        statistic: { kind: 'histogram' },
      } as const;
      runInWorker('recording', run, controller.signal).then(
        ({ result }) => setFound({ experiment, histograms: { ...result, sample: position } }),
        (error: unknown) =>
          controller.signal.aborted || setFound({ experiment, failure: (error as Error).message }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [experiment, position, count, attempt]);

  const { histograms, failure } = found?.experiment === experiment ? found : {};
  if (!histograms) {
    return (
      <div className="histogram-note small">
        <p role={failure ? 'alert' : undefined}>
          {failure ?? `Recording this ${axis.toLowerCase()} again…`}
        </p>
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
      <div className="histograms" aria-busy={histograms.sample !== position}>
        <PlotBox minHeight={130}>
          {(size) => <HistogramPlot {...{ ...size, histograms, of, axis }} />}
        </PlotBox>
      </div>
      {count < experiment.count && (
        <p className="soft small">Of the first {formatNumber(count)} traces.</p>
      )}
    </>
  );
}
