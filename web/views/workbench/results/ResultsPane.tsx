import type { ReactNode } from 'react';
import { Loading, ViewBoundary } from '../../../ui/ViewBoundary.tsx';
import type { Leakage } from '../analysis/useLeakage.ts';
import type { Panel } from '../params.ts';
import type { Session } from '../projects/session.ts';
import { AreaPanel } from './AreaPanel.tsx';
import { CheckPanel } from './CheckPanel.tsx';
import { LeakagePanel } from './LeakagePanel.tsx';
import type { PanelProps } from './panel.ts';
import { PathPanel } from './PathPanel.tsx';
import { RunPanel } from './RunPanel.tsx';
import { Summary } from './Summary.tsx';
import './results.css';

interface ResultsPaneProps extends PanelProps {
  session: Session;
  leakage: Leakage;
  panel: Panel;
  isTestLocked: boolean;
}

export function ResultsPane({
  session,
  leakage,
  panel,
  isTestLocked,
  ...props
}: ResultsPaneProps): ReactNode {
  const { results, set } = props;
  const { value: compiled, isStale } = results.compiled;
  const details = compiled && {
    check: <CheckPanel {...props} />,
    run: <RunPanel {...props} compiled={compiled} />,
    path: <PathPanel {...props} />,
    area: <AreaPanel {...props} analyser={session.analyser} />,
    leakage: <LeakagePanel {...props} {...{ leakage, isTestLocked }} design={compiled.design} />,
  };
  const isOutOfDate = compiled && (panel === 'check' ? results.check.isStale : isStale);
  return (
    <section className="results-pane" aria-label="Results and their details">
      <Summary {...{ results, leakage, panel }} onPanel={(next) => set({ panel: next })} />
      <div
        className="result-details"
        data-stale={Boolean(isOutOfDate)}
        data-failed={results.state.activity === 'stopped' || undefined}
        role="group"
        aria-label="Details"
        tabIndex={0}
      >
        <ViewBoundary resetKey={`${panel} ${compiled?.design.hash}`}>
          {details?.[panel] ??
            (results.now?.problems || results.state.activity === 'stopped' ? (
              <p className="view-message soft">The results appear here once the design compiles.</p>
            ) : (
              <Loading>Computing the first results…</Loading>
            ))}
        </ViewBoundary>
      </div>
    </section>
  );
}
