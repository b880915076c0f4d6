import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { isDrawn } from '../../../core/design.ts';
import type { Drawn } from '../../../core/design.ts';
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import { useSimulation } from '../../../hardware/useSimulation.ts';
import { sentence } from '../../../hardware/snapshots/sentence.ts';
import { reachable, useSnapshot } from '../../../hardware/snapshots/useSnapshot.ts';
import { tText } from '../../../core/statistics/captions.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { cycleAt } from '../../../core/power/positions.ts';
import type { Timeline } from '../../../core/power/timeline.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { ViewBoundary } from '../../../ui/ViewBoundary.tsx';
import { named } from '../lanes.ts';
import { placeText } from '../protocol/findings.ts';
import type { Acquisition } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { testOf } from '../captions.ts';
import { Distributions } from './Distributions.tsx';
import { schematicLink } from '../../../hardware/acquisitions/links.ts';
import { Ranking } from '../../../hardware/acquisitions/Ranking.tsx';
import { runsOf } from '../../../hardware/acquisitions/runs.ts';

/** The round and operation, as the schematic words them. */
function Operation({
  design,
  stimulus,
  cycle,
}: {
  design: Drawn;
  stimulus: Stimulus;
  cycle: number;
}): ReactNode {
  const { live } = useSimulation(design, stimulus, cycle);
  const snapshot = useSnapshot(live, reachable(live, cycle));
  return (
    <p className="operation" data-testid="operation">
      {snapshot?.cycle === cycle && snapshot.design.hash === design.hash ? sentence(snapshot) : '…'}
    </p>
  );
}

interface RootCauseProps {
  acquisition: Acquisition;
  order: Order;
  /** A cycle, or with a probe a sample. */
  position: number | undefined;
  /** Of a test vector. */
  timeline?: Timeline | undefined;
  /** Controls that choose the cycle. */
  children?: ReactNode;
}

/** One cycle: what the design was doing, how the classes differ, and which registers make them. */
export function RootCause({
  acquisition,
  order,
  position,
  timeline,
  children,
}: RootCauseProps): ReactNode {
  const { experiment, assessment, status } = acquisition;
  const t = testOf(acquisition, order)?.t[
    (position ?? NaN) - (assessment?.result.firstSample ?? 0)
  ];
  const { setup } = experiment;
  const cycle =
    assessment && position !== undefined ? cycleAt(assessment.description, position) : undefined;
  const sampling = assessment?.description.sampling;
  const runs = useMemo(() => runsOf(setup, assessment?.description), [setup, assessment]);
  const run = runs.findLast(({ start }) => start <= (cycle ?? NaN));
  return (
    <section className="plot-side root-cause" aria-label="Root cause" tabIndex={0}>
      {children}
      {status === 'done' && assessment && run && cycle !== undefined && position !== undefined ? (
        <>
          <div className="cause-choices">
            <h2>
              Cycle {formatNumber(cycle)}:{' '}
              <span className={Math.abs(t ?? 0) > assessment.result.threshold ? 'beyond' : ''}>
                t = {tText(t)}
              </span>
            </h2>
            <a className="button" href={schematicLink(setup, run, cycle)}>
              See the circuit
            </a>
          </div>
          {sampling && (
            <p className="small" data-testid="sample">
              At sample {formatNumber(position)}.{' '}
              {sampling.strayCycles > 0 &&
                `With this jitter, its cause may be ${counted(sampling.strayCycles, 'cycle')} earlier or later. `}
              The registers below are counted without the probe.
            </p>
          )}
          {timeline && (
            <p data-testid="phase">
              <strong>{placeText(timeline, cycle)}</strong>
            </p>
          )}
          {isDrawn(setup.design) && (
            <ViewBoundary>
              <Operation design={setup.design} stimulus={run.stimulus} cycle={cycle - run.origin} />
            </ViewBoundary>
          )}
          <Distributions {...{ experiment, position }} of={named(acquisition, assessment)} />
          <Ranking {...{ experiment, run, cycle, order }} />
        </>
      ) : (
        <p className="histogram-note">
          A spike’s cause is shown here once the recording has finished.
        </p>
      )}
    </section>
  );
}
