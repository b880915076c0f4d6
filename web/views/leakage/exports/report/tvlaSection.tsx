/** What the report says and shows of a fixed-against-random result. */
import type { ReactNode } from 'react';
import { commandLine, quoted } from '../../../../core/repeat/shell.ts';
import { tvlaCommandLine } from '../../../../core/repeat/testWords.ts';
import { freedomText, ORDER_NAMES, pText, tText } from '../../../../core/statistics/captions.ts';
import type { OrderResult, TvlaResult } from '../../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { GrowthPlot } from '../../../../ui/plots/GrowthPlot.tsx';
import { classLanes, extentOf, halfLanes } from '../../../../ui/plots/lanes.ts';
import type { Lane } from '../../../../ui/plots/lanes.ts';
import { StackedPlot } from '../../../../ui/plots/StackedPlot.tsx';
import {
  captionOf,
  comparableWith,
  timeAxisFor,
  decisiveOrder,
  showsOnlyInHalves,
  verdictOf,
  warningsOf,
} from '../../results/findings.ts';
import { mapOf } from '../../pairs/cells.ts';
import { HeatMap } from '../../pairs/HeatMap.tsx';
import type { Finding } from '../../results/findings.ts';
import { comparisonOf, lanesOf } from '../../results/lanes.ts';
import { settingsRows, STEPS_TITLE } from '../../results/settingsRows.ts';
import { hasCurves } from '../../saved/consistency.ts';
import { settingsAsRun } from '../hashing/unchanged.ts';
import { commandNotes } from './commandNotes.ts';
import { FIGURE, stackHeight } from './entry.ts';
import type { Section, Table, TestSummary } from './entry.ts';
import { furtherCovers, furtherTests, trialTables } from './furtherTests.ts';
import { placeText, stepRows } from './places.ts';
import { coverageOf } from './untested.ts';
import type { Coverage } from './untested.ts';

/** More lanes than this would not fit on a page. */
const MOST_COMPARED = 5;

function stack(findings: Finding[], lanes: Lane[], lead = ''): ReactNode {
  const extent = extentOf(findings.map(({ result }) => result));
  return (
    <StackedPlot
      {...{ ...FIGURE, lanes, extent }}
      view={extent}
      height={stackHeight(lanes.length)}
      name="Report"
      caption={lead + captionOf(findings)}
      timeAxis={timeAxisFor(findings)}
    />
  );
}

export function comparisonFigure(findings: Finding[]): ReactNode {
  const [first, ...rest] = findings.filter(({ result }) => hasCurves(result));
  const curved = first ? comparableWith([first, ...rest], first) : [];
  if (curved.length < 2 || curved.length > MOST_COMPARED) return undefined;
  return stack(curved, comparisonOf(curved, 1), 'First order. ');
}

function orderTest(finding: Finding, test: OrderResult): TestSummary {
  const { status, record, result } = finding;
  const { order, outcome, peak } = test;
  return {
    title: `${ORDER_NAMES[order].replace(' ', '-')} t-test`,
    outcome: status === 'done' ? outcome : undefined,
    peak: peak
      ? `t = ${tText(peak.t)} at ${placeText([peak.sample], result.tested, record.settings.sampleRate)}; threshold ±${tText(result.correctedThreshold)}`
      : 't is undefined',
    verdict: Object.values(verdictOf(finding, test)).join(' '),
    scope: result.scope,
  };
}

function peakTable(result: TvlaResult): Table {
  const counts = [`Samples beyond ±${result.threshold}`, 'Beyond corrected', 'Confirmed in halves'];
  return {
    titles: ['Order', 'Peak t', 'At sample', 'Degrees of freedom', 'p', ...counts],
    rows: result.orders.map((test) => {
      const at = (test.peak?.sample ?? -1) - result.firstSample;
      return [
        ORDER_NAMES[test.order],
        tText(test.peak?.t),
        test.peak ? formatNumber(test.peak.sample) : 'none',
        ...(hasCurves(result)
          ? [freedomText(test.degreesOfFreedom[at]), pText(test.p[at])]
          : ['not saved', 'not saved']),
        ...[test.crossings, test.correctedCrossings, test.confirmed.length].map(formatNumber),
      ];
    }),
  };
}

function orderCovers({ orders, tested }: TvlaResult): Coverage[] {
  return orders.flatMap(({ order, outcome }) => {
    const count = tested.untestable[order - 1] ?? 0;
    const limits =
      count > 0 ? [`${counted(count, 'sample')} at order ${order}, where t is undefined.`] : [];
    return outcome === 'undefined' ? [] : coverageOf(`order${order}`, tested, { limits });
  });
}

function heatMap(finding: Finding): ReactNode {
  const { result, provenance } = finding;
  if (!result.pairs?.t.length) return undefined;
  const map = mapOf(result, result.pairs);
  const { peak } = result.pairs;
  return (
    <HeatMap
      {...{ ...FIGURE, map, provenance }}
      height={440}
      view={map.extent}
      chosen={peak && [peak.first, peak.second]}
      timeAxis={timeAxisFor([finding])}
      caption={captionOf([finding])}
    />
  );
}

function figuresOf(finding: Finding): ReactNode[] {
  const { result } = finding;
  const growth = result.growth.length > 1 && (
    <GrowthPlot
      {...FIGURE}
      height={300}
      results={[finding]}
      order={decisiveOrder(finding)}
      caption={captionOf([finding])}
    />
  );
  if (!hasCurves(result)) return [heatMap(finding), growth].filter(Boolean);
  const halves = result.orders.filter((test) => showsOnlyInHalves(finding, test));
  return [
    heatMap(finding),
    stack([finding], lanesOf('orders', [finding], finding, 1)),
    result.chi2 &&
      finding.status === 'done' &&
      stack([finding], lanesOf('chi2', [finding], finding, 1)),
    ...halves.map(({ order }) => stack([finding], halfLanes(finding, order))),
    growth,
    stack([finding], classLanes(finding)),
  ].filter(Boolean);
}

function commandOf(finding: Finding): Pick<Section, 'command' | 'commandNotes'> {
  const { capture, manifest, mergedBy } = finding.record;
  if (mergedBy) {
    const note =
      'This merges the saved partial results again, which the commands that read the traces wrote.';
    return { command: commandLine('tvla', mergedBy.map(quoted)), commandNotes: [note] };
  }
  const command =
    capture && manifest && tvlaCommandLine({ capture, manifest }, settingsAsRun(finding));
  return { command, commandNotes: command ? commandNotes(finding.record) : [] };
}

export function tvlaSection(finding: Finding): Section {
  const { result } = finding;
  return {
    tests: [...result.orders.map((test) => orderTest(finding, test)), ...furtherTests(finding)],
    covers: finding.status === 'done' ? [...orderCovers(result), ...furtherCovers(result)] : [],
    size: { samples: result.tested.samplesPerTrace, traces: result.tested.tracesInCapture },
    warnings: warningsOf(finding),
    tables: [...trialTables(result), peakTable(result)],
    figures: figuresOf(finding),
    remark: hasCurves(result) ? undefined : 'This result was saved without its curves.',
    // The steps have a table of their own.
    settings: settingsRows(finding).filter(([title]) => title !== STEPS_TITLE),
    steps: stepRows(result.tested),
    ...commandOf(finding),
  };
}
