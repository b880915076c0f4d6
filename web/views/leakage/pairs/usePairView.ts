import { useMemo } from 'react';
import { bandOf, placeOf } from '../../../core/statistics/pairs.ts';
import type { TvlaSummary } from '../../../core/statistics/result.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { useParams } from '../../../ui/params.ts';
import { fitted, spanOf } from '../../../ui/plots/viewport.ts';
import { PAIR_PARAMS } from '../params.ts';
import { mapOf } from './cells.ts';
import type { MapView, Pair, PairMap } from './cells.ts';

export interface PairView {
  map: PairMap;
  view: MapView;
  /** The peak, unless the address names a pair that was tested. */
  chosen: Pair | undefined;
  onView: (view: MapView) => void;
  onChoose: (pair: Pair | undefined) => void;
}

const rangeOf = (from: number, to: number, extent: Range): Range =>
  fitted({ start: from < 0 ? extent.start : from, end: to < 0 ? extent.end : to + 1 }, extent);

const boundsOf = (range: Range, extent: Range): [number, number] =>
  spanOf(range) >= spanOf(extent) ? [-1, -1] : [range.start, range.end - 1];

/** The heat map's zoom and chosen pair, which the address holds. */
export function usePairView(result: TvlaSummary): PairView | undefined {
  const [{ first, second, left, right, low, high }, set] = useParams(PAIR_PARAMS);
  const map = useMemo(() => result.pairs && mapOf(result, result.pairs), [result]);
  const view = useMemo(
    () =>
      map && {
        across: rangeOf(left, right, map.extent.across),
        up: rangeOf(low, high, map.extent.up),
      },
    [map, left, right, low, high],
  );
  if (!map || !view) return undefined;

  const { peak, maxLag } = map.pairs;
  const isTested = ([one, other]: Pair): boolean =>
    one < other &&
    placeOf(
      bandOf(result.sampleCount, maxLag),
      one - result.firstSample,
      other - result.firstSample,
    ) !== undefined;
  return {
    map,
    view,
    chosen: isTested([first, second]) ? [first, second] : peak && [peak.first, peak.second],
    onView({ across, up }) {
      const [[left, right], [low, high]] = [
        boundsOf(across, map.extent.across),
        boundsOf(up, map.extent.up),
      ];
      set({ left, right, low, high });
    },
    onChoose(pair) {
      if (!pair || isTested(pair)) set({ first: pair?.[0] ?? -1, second: pair?.[1] ?? -1 });
    },
  };
}
