/** What the report says and shows of a fixed-against-random result. */
import type { ReactNode } from 'react';
import { commandLine, quoted } from '../../../../core/repeat/shell.ts';
import { tvlaCommandLine } from '../../../../core/repeat/testWords.ts';
import { freedomText, ORDER_NAMES, pText, tText } from '../../../../core/statistics/captions.ts';
import type { OrderResult, TvlaResult } from '../../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { hashesIn } from '../../../../core/trace-files/hashes.ts';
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
import { JointPlot } from '../../pairs/JointPlot.tsx';
import type { Finding } from '../../results/findings.ts';
import { comparisonOf, lanesOf } from '../../results/lanes.ts';
import { settingsRows, STEPS_TITLE } from '../../results/settingsRows.ts';
import { hasCurves } from '../../saved/consistency.ts';
import { jointAt } from '../../session/analyses.ts';
import { messageOf } from '../../session/store.ts';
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
      height={380}
      view={map.extent}
      chosen={peak && [peak.first, peak.second]}
      timeAxis={timeAxisFor([finding])}
      caption={captionOf([finding])}
    />
  );
}

/** The strongest pair's joint distributions, which take another pass over the traces. */
async function jointOf(finding: Finding): Promise<{ figure?: ReactNode; remark?: string }> {
  const { status, setup, record, result } = finding;
  const peak = result.pairs?.peak;
  if (status !== 'done' || !peak || !hasCurves(result)) return {};
  const lacking = 'The strongest pair’s joint distributions are not shown';
  // Hashing has checked that the open files still give this result.
  if (!setup || hashesIn(record.manifest).length === 0)
    return { remark: `${lacking}, because the files were not open and hashed.` };
  try {
    const { signal } = new AbortController();
    const joint = await jointAt(setup, result, [peak.first, peak.second], signal);
    return { figure: <JointPlot {...{ ...FIGURE, joint }} of={finding} height={270} /> };
  } catch (error) {
    return { remark: `${lacking}. ${messageOf(error)}` };
  }
}

function figuresOf(finding: Finding, joint: ReactNode): ReactNode[] {
  const { result } = finding;
  const growth = result.growth.length > 1 && (
    <GrowthPlot
      {...FIGURE}
      height={250}
      results={[finding]}
      order={decisiveOrder(finding)}
      caption={captionOf([finding])}
    />
  );
  if (!hasCurves(result)) return [heatMap(finding), growth].filter(Boolean);
  const halves = result.orders.filter((test) => showsOnlyInHalves(finding, test));
  return [
    heatMap(finding),
    joint,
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

export async function tvlaSection(finding: Finding): Promise<Section> {
  const { result } = finding;
  const joint = await jointOf(finding);
  return {
    tests: [...result.orders.map((test) => orderTest(finding, test)), ...furtherTests(finding)],
    covers: finding.status === 'done' ? [...orderCovers(result), ...furtherCovers(result)] : [],
    size: { samples: result.tested.samplesPerTrace, traces: result.tested.tracesInCapture },
    warnings: warningsOf(finding),
    tables: [...trialTables(result), peakTable(result)],
    figures: figuresOf(finding, joint.figure),
    remark: hasCurves(result) ? joint.remark : 'This result was saved without its curves.',
    // The steps have a table of their own.
    settings: settingsRows(finding).filter(([title]) => title !== STEPS_TITLE),
    steps: stepRows(result.tested),
    ...commandOf(finding),
  };
}
