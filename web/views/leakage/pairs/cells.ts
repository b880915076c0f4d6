/** From the t of every pair to the cells of a heat map. Each cell keeps its largest |t|, so no leak is lost. */
import { isRenumbered } from '../../../core/statistics/axis.ts';
import { bandOf, startOf } from '../../../core/statistics/pairs.ts';
import type { PairsResult, Preprocessed, TvlaSummary } from '../../../core/statistics/result.ts';
import type { Range } from '../../../core/trace-files/container.ts';

export type Pair = [first: number, second: number];

export interface MapView {
  across: Range;
  up: Range;
}

export interface PairMap {
  pairs: PairsResult;
  /** Whether the upright axis is how far apart the samples are. A narrow band would be a thin diagonal. */
  isByLag: boolean;
  extent: MapView;
  /** Where its samples lie in the files, if the steps numbered them afresh. */
  placement: Preprocessed | undefined;
}

export function mapOf(
  { firstSample, sampleCount, tested }: TvlaSummary,
  pairs: PairsResult,
): PairMap {
  const across = { start: firstSample, end: firstSample + sampleCount };
  const isByLag = pairs.maxLag < sampleCount / 3;
  const up = isByLag ? { start: 1, end: pairs.maxLag + 1 } : across;
  const placement = isRenumbered(tested.preprocessed) ? tested.preprocessed : undefined;
  return { pairs, isByLag, placement, extent: { across, up } };
}

export const heightOf = ({ isByLag }: PairMap, [first, second]: Pair): number =>
  isByLag ? second - first : second;

/** Calls `visit` for each tested pair in the view, with its place on the upright axis. */
function forEachPair(
  { pairs, isByLag, extent }: PairMap,
  { across, up }: MapView,
  visit: (first: number, height: number, t: number) => void,
): void {
  const { start: origin, end } = extent.across;
  const band = bandOf(end - origin, pairs.maxLag);
  for (let first = Math.max(origin, across.start); first < Math.min(end, across.end); first++) {
    const [base, place] = [isByLag ? 0 : first, startOf(band, first - origin) - 1];
    const last = Math.min(band.maxLag, end - 1 - first, up.end - 1 - base);
    for (let lag = Math.max(1, up.start - base); lag <= last; lag++)
      visit(first, base + lag, pairs.t[place + lag] ?? NaN);
  }
}

export interface Cells {
  /** How many samples a cell has across, and up. */
  steps: [number, number];
  columns: number;
  /** Row after row from the lowest. A cell is −1 if it holds no pair with a t. */
  sizes: Float32Array;
}

export function cellsOf(map: PairMap, view: MapView, most: [across: number, up: number]): Cells {
  const { across, up } = view;
  const [wide, tall] = [across.end - across.start, up.end - up.start];
  const steps: Cells['steps'] = [Math.ceil(wide / most[0]), Math.ceil(tall / most[1])];
  const columns = Math.ceil(wide / steps[0]);
  const sizes = new Float32Array(columns * Math.ceil(tall / steps[1])).fill(-1);
  forEachPair(map, view, (first, height, t) => {
    const cell =
      Math.floor((height - up.start) / steps[1]) * columns +
      Math.floor((first - across.start) / steps[0]);
    if (Math.abs(t) > (sizes[cell] ?? 0)) sizes[cell] = Math.abs(t);
  });
  return { steps, columns, sizes };
}

export function strongestIn(map: PairMap, view: MapView): Pair | undefined {
  let [best, strongest]: [number, Pair | undefined] = [-1, undefined];
  forEachPair(map, view, (first, height, t) => {
    if (Math.abs(t) > best)
      [best, strongest] = [Math.abs(t), [first, map.isByLag ? first + height : height]];
  });
  return strongest;
}
