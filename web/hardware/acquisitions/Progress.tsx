import type { ReactNode } from 'react';
import { once } from '../../ui/doubleClick.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Acquisitions } from './useAcquisitions.ts';
import './acquisitions.css';

/** How far unfinished acquisitions have come, and the button that stops or restarts them. */
export function Progress({ acquisitions, cancel, retry }: Acquisitions): ReactNode {
  const running = acquisitions.filter(({ status }) => status === 'running');
  const shown =
    running.length > 0 ? running : acquisitions.filter(({ status }) => status !== 'done');
  const count = shown[0]?.experiment.count;
  if (count === undefined) return null;
  const done = Math.min(...shown.map(({ tracesDone }) => tracesDone));
  return (
    <div className="acquisition-progress">
      <progress aria-label="Traces recorded" value={done} max={count} />
      <p data-testid="progress">
        {formatNumber(done)} of {formatNumber(count)}
      </p>
      <button type="button" onClick={once(running.length > 0 ? cancel : retry)}>
        {running.length > 0 ? 'Cancel' : 'Try again'}
      </button>
    </div>
  );
}

export function Failures({ acquisitions }: Pick<Acquisitions, 'acquisitions'>): ReactNode {
  return [...new Set(acquisitions.flatMap(({ failure }) => failure ?? []))].map((failure) => (
    <p key={failure} className="problem" role="alert">
      {failure}
    </p>
  ));
}
