import type { ReactNode } from 'react';
import { once } from '../../../ui/doubleClick.ts';
import { cancelRun } from '../session/runs.ts';
import type { Run } from '../session/store.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { durationText } from '../../../core/text/units.ts';

export function RunProgress({ run }: { run: Run }): ReactNode {
  return <ProgressBar {...run} onCancel={() => cancelRun(run.id)} />;
}

export function ProgressBar(
  props: Pick<Run, 'name' | 'progress'> & { onCancel: () => void },
): ReactNode {
  const { name, progress, onCancel } = props;
  const left = progress?.secondsLeft;
  return (
    <div className="transport run-progress">
      <strong>{name}</strong>
      <progress aria-label="Traces read" value={progress?.tracesDone} max={progress?.traceCount} />
      <p data-testid="progress">
        {progress
          ? (progress.stage ??
            `${formatNumber(progress.tracesDone)} of ${formatNumber(progress.traceCount)} traces`)
          : 'Starting…'}
        {left !== undefined && ` · about ${durationText(Math.max(1, left))} left`}
      </p>
      <button type="button" onClick={once(onCancel)}>
        Cancel
      </button>
    </div>
  );
}
