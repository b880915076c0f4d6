import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../traces/container.ts';
import type { Order } from '../../tvla/result.ts';
import { useParams } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Workbench } from '../../ui/Workbench.tsx';
import { ExportMenu } from '../exports/ExportMenu.tsx';
import { PLOTS, RESULT_PARAMS } from '../params.ts';
import type { Plot } from '../params.ts';
import { GrowthPlot } from '../../plots/GrowthPlot.tsx';
import {
  classLanes,
  comparedLanes,
  extentOf,
  halfLanes,
  orderLanes,
  orderOf,
} from '../../plots/lanes.ts';
import type { Lane } from '../../plots/lanes.ts';
import { PlotBox } from '../../plots/PlotBox.tsx';
import { StackedPlot } from '../../plots/StackedPlot.tsx';
import { centred, clamp, fitted, holds, spanOf } from '../../plots/viewport.ts';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { removeRun } from '../session/runs.ts';
import type { Run } from '../session/store.ts';
import { AddMenu } from '../setup/AddMenu.tsx';
import { ORDER_NAMES, ORDINALS } from '../../plots/words.ts';
import { captionOf, tellingOrder, verdictOf } from './findings.ts';
import type { Finding } from './findings.ts';
import { Inspector } from './Inspector.tsx';
import { RunProgress } from './RunProgress.tsx';
import { SampleBar } from '../../plots/SampleBar.tsx';

const PLOT_NAMES: Record<Plot, string> = {
  orders: 't-test',
  compare: 'Compare',
  halves: 'Halves',
  classes: 'Means and SNR',
  growth: 'Growth',
};

function lanesOf(plot: Plot, findings: Finding[], finding: Finding, order: Order): Lane[] {
  if (plot === 'compare') return comparedLanes(findings, order);
  if (plot === 'halves') return halfLanes(finding, order);
  return plot === 'classes' ? classLanes(finding) : orderLanes(finding);
}

interface ResultsScreenProps {
  findings: Finding[];
  newest: Finding;
  active: Run | undefined;
}

export function ResultsScreen({ findings, newest, active }: ResultsScreenProps): ReactNode {
  const [params, set] = useParams(RESULT_PARAMS);

  const several = findings.length > 1;
  const finding = findings[params.result - 1] ?? newest;
  const { result } = finding;
  const usual = several ? 'compare' : 'orders';
  const plot = params.plot === 'auto' || params.plot === 'compare' ? usual : params.plot;
  const order = Math.min(params.order || tellingOrder(finding), result.orders.length) as Order;
  const test = orderOf(result, order);

  const lanes = useMemo(
    () => lanesOf(plot, findings, finding, order),
    [plot, findings, finding, order],
  );
  const testLane = useMemo(() => orderLanes(finding)[order - 1], [finding, order]);
  if (!test || !testLane) throw new Error('This result holds no t-test.');

  const shown = plot === 'compare' || plot === 'growth' ? findings : [finding];
  const extent = extentOf(shown.map((each) => each.result));
  const view = fitted(
    {
      start: params.from < 0 ? extent.start : params.from,
      end: params.to < 0 ? extent.end : params.to + 1,
    },
    extent,
  );
  const within = (sample: number): number =>
    clamp(sample, result.firstSample, result.firstSample + result.sampleCount - 1);
  const chosen = params.sample >= 0;
  const sample = within(chosen ? params.sample : (test.peak?.sample ?? 0));

  function showSamples(range: Range): void {
    const all = spanOf(range) >= spanOf(extent);
    set({ from: all ? -1 : range.start, to: all ? -1 : range.end - 1 });
  }
  function moveCursor(target: number): void {
    const next = within(target);
    set({ sample: next });
    if (!holds(view, next)) showSamples(centred(next, spanOf(view), extent));
  }
  function choose(target: number, lane: number): void {
    if (plot === 'compare') set({ sample: target, result: lane + 1, order });
    else set({ sample: target, ...(plot === 'orders' && { order: (lane + 1) as Order }) });
  }

  const caption = `${plot === 'compare' ? `${ORDER_NAMES[order]}. ` : ''}${captionOf(shown)}`;
  return (
    <Workbench
      heading={
        <span className={`verdict ${finding.status === 'done' ? test.outcome : ''}`}>
          {several && <span className="whose soft">{finding.name}: </span>}
          {verdictOf(finding, test).headline}
        </span>
      }
      playing={active !== undefined}
      actions={
        <>
          <AddMenu />
          <ExportMenu {...{ findings, finding }} />
        </>
      }
      transport={
        active ? (
          <RunProgress run={active} />
        ) : (
          <SampleBar
            {...{ extent, view }}
            lane={testLane}
            cursor={sample}
            onView={showSamples}
            onCursor={moveCursor}
          />
        )
      }
    >
      <ProblemBanner />
      <div className="plot-columns">
        <div className="plot-main">
          <div className="plot-choices">
            <Segmented
              label="Plot"
              value={plot}
              options={PLOTS.filter((each) => several || each !== 'compare').map((each) => [
                each,
                PLOT_NAMES[each],
              ])}
              onChange={(next) => set({ plot: next }, 'push')}
            />
            {result.orders.length > 1 && (
              <div>
                <span className="soft">Order </span>
                <Segmented
                  label="Order"
                  value={order}
                  options={result.orders.map((each) => [each.order, ORDINALS[each.order]])}
                  onChange={(next) => set({ order: next }, 'push')}
                />
              </div>
            )}
          </div>
          <PlotBox minHeight={Math.max(300, 70 + 96 * lanes.length)}>
            {(size) =>
              plot === 'growth' ? (
                <GrowthPlot {...{ ...size, caption, order }} results={findings} />
              ) : (
                <StackedPlot
                  {...{ ...size, caption, lanes, extent, view }}
                  name={PLOT_NAMES[plot]}
                  cursor={chosen || finding.status !== 'running' ? sample : undefined}
                  onView={showSamples}
                  onChoose={choose}
                />
              )
            }
          </PlotBox>
        </div>
        <Inspector
          {...{ findings, finding, test, sample, chosen }}
          onFinding={(index) => set({ result: index + 1 })}
          onRemove={() => {
            set({ result: 0 });
            removeRun(finding.id);
          }}
        />
      </div>
    </Workbench>
  );
}
