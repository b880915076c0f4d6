import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Histograms } from '../../../core/statistics/result.ts';
import { HistogramPlot } from '../../../ui/plots/HistogramPlot.tsx';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { histogramsAt } from '../session/analyses.ts';
import { attachFiles } from '../session/filesAgain.ts';
import { messageOf } from '../session/store.ts';
import type { TestSetup } from '../session/record.ts';
import { FilesAgain } from './FilesAgain.tsx';
import type { Finding } from './findings.ts';

/** Long enough that a held arrow key does not start a pass over the file at every sample. */
const DEBOUNCE_MS = 120;
/** Above this many values, the file is read again only for a sample that the user chose. */
const MOST_VALUES_READ_AUTOMATICALLY = 2e8;

interface Outcome {
  setup: TestSetup;
  sample: number;
  histograms?: Histograms;
  failure?: string;
}

interface SampleHistogramsProps {
  finding: Finding;
  sample: number;
  chosen: boolean;
}

export function SampleHistograms({ finding, sample, chosen }: SampleHistogramsProps): ReactNode {
  const { setup, status } = finding;
  const [outcome, setOutcome] = useState<Outcome>();
  const [requests, setRequests] = useState(0);
  const small =
    !!setup &&
    setup.capture.traceCount * setup.capture.sampleCount <= MOST_VALUES_READ_AUTOMATICALLY;
  const wanted = status === 'done' && (chosen || small || requests > 0);

  useEffect(() => {
    if (!wanted || !setup) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (found: Partial<Outcome>): void => {
      if (!signal.aborted) setOutcome({ setup, sample, ...found });
    };
    const timer = setTimeout(() => {
      histogramsAt(setup, sample, signal).then(
        (histograms) => settle({ histograms }),
        (error: unknown) => settle({ failure: messageOf(error) }),
      );
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [wanted, setup, sample, requests]);

  const { histograms, failure } = outcome && outcome.setup === setup ? outcome : {};
  const stale = outcome?.sample !== sample;
  const note = (text: string, label?: string): ReactNode => (
    <div className="histogram-note small">
      <p role={failure ? 'alert' : undefined}>{text}</p>
      {label && (
        <button type="button" onClick={() => setRequests(requests + 1)}>
          {label}
        </button>
      )}
    </div>
  );

  if (status === 'cancelled') return note('Histograms need a run that has finished.');
  if (status !== 'done') return note('Histograms follow when the run has finished.');
  if (!setup) {
    return (
      <div className="histogram-note small">
        <FilesAgain key={finding.id} finding={finding} need="Histograms need" use={attachFiles} />
      </div>
    );
  }
  if (!wanted) return note('Histograms take another pass over the file.', 'Show histograms');
  if (failure && !stale) return note(failure, 'Try again');
  if (!histograms) return note('Reading this sample of every trace…');
  return (
    <div className="histograms" aria-busy={stale}>
      <PlotBox minHeight={130}>
        {(size) => <HistogramPlot {...size} histograms={histograms} of={finding} />}
      </PlotBox>
    </div>
  );
}
