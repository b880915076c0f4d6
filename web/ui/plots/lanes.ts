/** What each plot of a stack shows. Nothing here knows where the traces came from. */
import type { Range } from '../../core/trace-files/container.ts';
import type { Order, OrderResult, TvlaResult } from '../../core/statistics/result.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { CLASS_NAMES, ORDER_NAMES, tText } from '../../core/statistics/captions.ts';
import type { Series } from './decimate.ts';
import type { LegendEntry } from './Legend.tsx';

/** A result that the command saved does not record where its traces came from. */
export type Provenance = 'measured' | 'simulated' | 'source unknown';

export interface NamedResult {
  name: string;
  provenance: Provenance;
  result: TvlaResult;
}

export interface Curve extends Series {
  tone: 'ink' | 'fixed' | 'random' | 'rival';
}

export interface Lane {
  title: string;
  provenance: Provenance;
  /** The symbol on the vertical axis. */
  unit?: string;
  /** The finding in a few words, then in fewer for a narrow screen. */
  notes?: string[];
  curves: Curve[];
  /** Present if the lane plots t. */
  test?: { threshold: number; corrected: number; confirmed: Iterable<number> };
  /** In place of the legend of a t-test, for a lane that plots another statistic. */
  legend?: LegendEntry[];
  /** The threshold of any other statistic. */
  limit?: { value: number; isTwoSided: boolean };
  /** The least |t| that its axis shows, so that two lanes can share a scale. */
  reach?: number;
  /** Stretches of the trace to point out. */
  regions?: { label: string; range: Range }[];
  /** Each sample lasts until the next, as a clock cycle does, so close up they are drawn as steps. */
  held?: boolean;
  /** Samples that are followed by a dividing line, such as the last of a round. */
  dividers?: number[];
}

export function extentOf(results: readonly TvlaResult[]): Range {
  return {
    start: Math.min(...results.map(({ firstSample }) => firstSample)),
    end: Math.max(...results.map(({ firstSample, sampleCount }) => firstSample + sampleCount)),
  };
}

export function orderOf(result: TvlaResult, order: Order): OrderResult | undefined {
  return result.orders.find((each) => each.order === order);
}

export function traceCountOf({ classCounts }: TvlaResult): number {
  return classCounts[0] + classCounts[1];
}

function findings({ peak, crossings, confirmed }: OrderResult): string[] {
  if (!peak) return ['t is undefined'];
  const largest = `max |t| ${tText(Math.abs(peak.t))}`;
  if (crossings === 0 && confirmed.length > 0)
    return [
      `${largest} · ${formatNumber(confirmed.length)} beyond the band in both halves`,
      largest,
    ];
  if (crossings === 0) return [`${largest} · no sample beyond the band`, largest];
  return [
    `${largest} · ${formatNumber(crossings)} beyond the band · ${formatNumber(confirmed.length)} confirmed`,
    `${largest} · ${formatNumber(confirmed.length)} confirmed`,
    largest,
  ];
}

export function tLane(named: NamedResult, title: string, test: OrderResult, values = test.t): Lane {
  const { firstSample, threshold, correctedThreshold } = named.result;
  return {
    title,
    provenance: named.provenance,
    unit: 't',
    notes: values === test.t ? findings(test) : [],
    curves: [{ values, firstSample, tone: 'ink' }],
    test: { threshold, corrected: correctedThreshold, confirmed: test.confirmed },
  };
}

export function orderLanes(named: NamedResult): Lane[] {
  return named.result.orders.map((test) => tLane(named, ORDER_NAMES[test.order], test));
}

export function comparedLanes(all: readonly NamedResult[], order: Order): Lane[] {
  return all.map((named) => {
    const test = orderOf(named.result, order);
    const title = `${named.name}, ${counted(traceCountOf(named.result), 'trace')}`;
    return test
      ? tLane(named, title, test)
      : { title, provenance: named.provenance, notes: ['not tested at this order'], curves: [] };
  });
}

export function halfLanes(named: NamedResult, order: Order): Lane[] {
  const test = orderOf(named.result, order);
  if (!test) return [];
  return [
    tLane(named, `${ORDER_NAMES[order]}, all traces`, test),
    tLane(named, 'First half', test, test.halves[0]),
    tLane(named, 'Second half', test, test.halves[1]),
  ];
}

export function classLanes({ result, provenance }: NamedResult): Lane[] {
  const { firstSample } = result;
  const pair = (both: TvlaResult['mean']): Curve[] =>
    ([0, 1] as const).map((side) => ({ values: both[side], firstSample, tone: CLASS_NAMES[side] }));
  return [
    { title: 'Mean', provenance, curves: pair(result.mean) },
    { title: 'Variance', provenance, curves: pair(result.variance) },
    {
      title: 'Signal-to-noise ratio',
      provenance,
      curves: [{ values: result.snr, firstSample, tone: 'ink' }],
    },
  ];
}
