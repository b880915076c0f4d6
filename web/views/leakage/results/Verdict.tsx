import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../../core/statistics/result.ts';
import { counted } from '../../../core/text/numbers.ts';
import { verdictOf, warningsOf } from './findings.ts';
import type { Finding } from './findings.ts';

interface FindingProps {
  finding: Finding;
  /** Whether other results are on screen, so that it must say which it is about. */
  named?: boolean;
}

export function Verdict(props: FindingProps & { outcome: Outcome; headline: string }): ReactNode {
  const { finding, named, outcome, headline } = props;
  return (
    <span className={`verdict ${finding.status === 'done' ? outcome : ''}`}>
      {named && <span className="whose soft">{finding.name}: </span>}
      {headline}
    </span>
  );
}

/** In place of a sample's details, for a result that has no curves. */
export function AllVerdicts({ finding }: FindingProps): ReactNode {
  return (
    <>
      <h2>Saved without curves</h2>
      {finding.result.orders.map((test) => (
        <p key={test.order} className="small">
          <Verdict finding={finding} outcome={test.outcome} {...verdictOf(finding, test)} />
        </p>
      ))}
    </>
  );
}

/** Directly under the verdict that they qualify, and never folded away. */
export function Warnings({ finding, named }: FindingProps): ReactNode {
  const warnings = warningsOf(finding);
  // Early in a run every class is tiny, which is nothing to warn of.
  if (finding.status === 'running' || warnings.length === 0) return null;
  return (
    <section className="warning warnings small" aria-label="Warnings" tabIndex={0}>
      <strong>
        <TriangleAlert /> {counted(warnings.length, 'warning')}
        {named && <span className="visually-hidden"> on {finding.name}</span>}
      </strong>
      <div>
        {warnings.map((warning) => (
          <p key={warning}>
            {finding.record.doubts.includes(warning) && <strong>This could hide a leak. </strong>}
            {warning}
          </p>
        ))}
      </div>
    </section>
  );
}
