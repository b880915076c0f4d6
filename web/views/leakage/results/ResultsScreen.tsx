import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { useParams } from '../../../ui/params.ts';
import { useHelpScreen } from '../../../ui/help/screen.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { ResultExports } from '../exports/ResultExports.tsx';
import { NO_PLACES, PLOTS, RESULT_PARAMS } from '../params.ts';
import type { Plot } from '../params.ts';
import { GrowthPlot } from '../../../ui/plots/GrowthPlot.tsx';
import { extentOf, orderLanes, orderOf } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { centred, clamp, fitted, holds, spanOf } from '../../../ui/plots/viewport.ts';
import { NextSteps } from '../further/NextSteps.tsx';
import { HeatMap } from '../pairs/HeatMap.tsx';
import { PairBar } from '../pairs/PairBar.tsx';
import { PairDetails } from '../pairs/PairDetails.tsx';
import { usePairView } from '../pairs/usePairView.ts';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { hasCurves } from '../saved/consistency.ts';
import type { Run } from '../session/store.ts';
import { AddMenu } from '../setup/AddMenu.tsx';
import { StudiesMenu } from '../studies/StudiesMenu.tsx';
import { ORDER_NAMES, ORDINALS } from '../../../core/statistics/captions.ts';
import {
  captionOf,
  comparableWith,
  decisiveFurther,
  decisiveOrder,
  sentencesOf,
  showsOnlyInHalves,
  timeAxisFor,
  verdictOf,
} from './findings.ts';
import type { Finding } from './findings.ts';
import { HiddenResults, IntroductionButton } from './HiddenResults.tsx';
import { Inspector } from './Inspector.tsx';
import { lanesOf } from './lanes.ts';
import { SampleDetails } from './SampleDetails.tsx';
import { AllVerdicts, Verdict, Warnings } from './Verdict.tsx';
import { RunProgress } from './RunProgress.tsx';
import { SampleBar } from '../../../ui/plots/SampleBar.tsx';

const PLOT_NAMES: Record<Plot, string> = {
  orders: 't-test',
  pairs: 'Pairs',
  chi2: 'χ²',
  compare: 'Compare',
  halves: 'Halves',
  classes: 'Means and SNR',
  growth: 'Growth',
};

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
  const curved = hasCurves(result);
  const comparable = useMemo(() => comparableWith(findings, finding), [findings, finding]);
  const pairView = usePairView(result);
  function isOffered(plot: Plot): boolean {
    if (plot === 'pairs' || plot === 'chi2') return result[plot] !== undefined;
    return plot === 'compare' ? comparable.length > 1 : curved || plot === 'growth';
  }
  const inHalves = showsOnlyInHalves(finding, orderOf(result, decisiveOrder(finding)));
  const single = !curved ? 'growth' : inHalves ? 'halves' : 'orders';
  const usual = decisiveFurther(finding) ?? (comparable.length > 1 ? 'compare' : single);
  const plot = params.plot !== 'auto' && isOffered(params.plot) ? params.plot : usual;
  useHelpScreen(plot);
  const order = Math.min(params.order || decisiveOrder(finding), result.orders.length) as Order;
  const test = orderOf(result, order);

  const lanes = useMemo(
    () => lanesOf(plot, comparable, finding, order),
    [plot, comparable, finding, order],
  );
  const testLane = useMemo(() => orderLanes(finding)[order - 1], [finding, order]);
  if (!test || !testLane) throw new Error('This result holds no t-test.');

  const further = plot === 'pairs' || plot === 'chi2' ? result[plot] : undefined;
  const { headline, caveats } = further ? sentencesOf(further.verdict) : verdictOf(finding, test);
  const peak = (plot === 'chi2' ? result.chi2 : test)?.peak;
  const hasPlot = plot === 'pairs' ? result.pairs?.t.length !== 0 : plot !== 'chi2' || curved;

  const shown = plot === 'compare' ? comparable : plot === 'growth' ? findings : [finding];
  const timeAxis = timeAxisFor(shown);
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
  const sample = within(chosen ? params.sample : (peak?.sample ?? 0));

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
    const number = findings.indexOf(comparable[lane] ?? finding) + 1;
    if (plot === 'compare') set({ sample: target, result: number, order });
    else set({ sample: target, ...(plot === 'orders' && { order: (lane + 1) as Order }) });
  }

  function turnTo(number: number): void {
    const isAlike = comparable.includes(findings[number - 1] ?? newest);
    set({ result: number, ...(!isAlike && NO_PLACES) });
  }

  // An exported plot names its outcomes, so it states their scope too.
  const scope =
    shown.length > 1 ? 'Only single samples were tested, and only those drawn.' : result.scope;
  const caption = `${plot === 'compare' ? `${ORDER_NAMES[order]}. ` : ''}${captionOf(shown)} ${scope}`;

  function transport(): ReactNode {
    if (active) return <RunProgress run={active} />;
    if (plot === 'pairs') return hasPlot && pairView && <PairBar {...pairView} />;
    const lane = plot === 'chi2' ? lanes[0] : testLane;
    return (
      curved &&
      lane && (
        <SampleBar
          {...{ extent, view, lane }}
          cursor={sample}
          onView={showSamples}
          onCursor={moveCursor}
        />
      )
    );
  }

  function figure(size: PlotSize): ReactNode {
    if (!hasPlot)
      return <p className="soft">This result was saved without the values of this plot.</p>;
    if (plot === 'growth')
      return <GrowthPlot {...{ ...size, caption, order }} results={findings} />;
    if (plot === 'pairs' && pairView)
      return (
        <HeatMap {...{ ...size, ...pairView, caption, timeAxis }} provenance={finding.provenance} />
      );
    return (
      <StackedPlot
        {...{ ...size, caption, lanes, extent, view, timeAxis }}
        name={PLOT_NAMES[plot]}
        cursor={chosen || finding.status !== 'running' ? sample : undefined}
        onView={showSamples}
        onChoose={choose}
      />
    );
  }

  return (
    <ViewFrame
      heading={
        <Verdict {...{ finding, headline }} outcome={(further ?? test).outcome} named={several} />
      }
      playing={active !== undefined}
      actions={
        <>
          <IntroductionButton />
          <StudiesMenu />
          <AddMenu />
          <ResultExports finding={finding} />
        </>
      }
      transport={transport()}
    >
      <ProblemBanner />
      <Warnings finding={finding} named={several} />
      <div className="plot-columns">
        <div className="plot-main">
          <div className="plot-choices">
            <Segmented
              label="Plot"
              value={plot}
              options={PLOTS.filter(isOffered).map((each) => [each, PLOT_NAMES[each]])}
              onChange={(next) => set({ plot: next }, 'push')}
            />
            {result.orders.length > 1 && !further && (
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
          <PlotBox minHeight={Math.max(300, 70 + 96 * lanes.length)}>{figure}</PlotBox>
          <NextSteps finding={finding} />
          <div className="scope-line">
            <p className="soft small" data-testid="tested">
              {finding.status !== 'running' && result.scope}
            </p>
            <HiddenResults />
          </div>
        </div>
        <Inspector {...{ findings, finding, caveats }} onFinding={turnTo}>
          {curved && plot === 'pairs' && result.pairs ? (
            <PairDetails finding={finding} pairs={result.pairs} pair={pairView?.chosen} />
          ) : curved ? (
            <SampleDetails {...{ finding, test, sample, chosen }} />
          ) : (
            <AllVerdicts finding={finding} />
          )}
        </Inspector>
      </div>
    </ViewFrame>
  );
}
