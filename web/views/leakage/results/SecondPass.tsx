import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { attachFiles } from '../session/filesAgain.ts';
import { messageOf } from '../session/store.ts';
import type { TestSetup } from '../session/record.ts';
import { FilesAgain } from './FilesAgain.tsx';
import type { Finding } from './findings.ts';

/** Long enough that a held arrow key does not start a pass over the file at every sample. */
const DEBOUNCE_MS = 120;
/** Above this many values, the file is read again only for what the user chose. */
const MOST_VALUES_READ_AUTOMATICALLY = 2e8;

type Load<Value> = (setup: TestSetup, signal: AbortSignal) => Promise<Value>;

interface SecondPassProps<Value> {
  finding: Finding;
  /** In the plural, such as “Histograms”. */
  noun: string;
  /** Whether it is read at once, however large the files are. */
  isWanted: boolean;
  load: Load<Value>;
  children: (value: Value) => ReactNode;
}

/** A plot that needs another pass over a result's files. */
export function SecondPass<Value>(props: SecondPassProps<Value>): ReactNode {
  const { finding, noun, isWanted, load, children } = props;
  const { setup, status } = finding;
  const [outcome, setOutcome] = useState<{
    setup: TestSetup;
    load: Load<Value>;
    value?: Value;
    failure?: string;
  }>();
  const [requests, setRequests] = useState(0);
  const small =
    !!setup &&
    setup.capture.traceCount * setup.capture.sampleCount <= MOST_VALUES_READ_AUTOMATICALLY;
  const wanted = status === 'done' && (isWanted || small || requests > 0);

  useEffect(() => {
    if (!wanted || !setup) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (found: { value?: Value; failure?: string }): void => {
      if (!signal.aborted) setOutcome({ setup, load, ...found });
    };
    const timer = setTimeout(() => {
      load(setup, signal).then(
        (value) => settle({ value }),
        (error: unknown) => settle({ failure: messageOf(error) }),
      );
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [wanted, setup, load, requests]);

  const { value, failure } = outcome && outcome.setup === setup ? outcome : {};
  const stale = outcome?.load !== load;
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

  if (status === 'cancelled') return note(`${noun} need a run that has finished.`);
  if (status !== 'done') return note(`${noun} follow when the run has finished.`);
  if (!setup) {
    return (
      <div className="histogram-note small">
        <FilesAgain key={finding.id} finding={finding} need={`${noun} need`} use={attachFiles} />
      </div>
    );
  }
  if (!wanted)
    return note(`${noun} take another pass over the file.`, `Show ${noun.toLowerCase()}`);
  if (failure && !stale) return note(failure, 'Try again');
  if (!value) return note('Reading every trace again…');
  return (
    <div className="histograms" aria-busy={stale}>
      {children(value)}
    </div>
  );
}
