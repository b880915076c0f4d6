import type { ReactNode } from 'react';
import { DOWNLOAD_BYTES } from '../../../core/workbench/yosys/download.ts';
import type { Analyser, AnalyserState } from './analyser.ts';

const DOING = { loading: 'Loading Yosys', elaborating: 'Compiling', simulating: 'Simulating' };

/** What is under way, and the button that stops or restarts it. */
export function ActivityLine({
  analyser,
  state,
}: {
  analyser: Analyser;
  state: AnalyserState;
}): ReactNode {
  const { activity, downloadedBytes } = state;
  if (activity === 'idle') return null;
  if (activity === 'stopped')
    return (
      <button type="button" onClick={() => analyser.retry()}>
        Compile
      </button>
    );
  const bytes = activity === 'loading' ? downloadedBytes : undefined;
  return (
    <div className="workbench-activity small" aria-busy>
      <progress aria-label={DOING[activity]} value={bytes} max={DOWNLOAD_BYTES} />
      <span>{DOING[activity]}</span>
      <button type="button" onClick={() => analyser.cancel()}>
        Cancel
      </button>
    </div>
  );
}
