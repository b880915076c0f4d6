/** Thins a curve to what a screen can show, without losing any extreme. */
import type { Range } from '../../core/trace-files/container.ts';

export interface Series {
  values: ArrayLike<number>;
  /** The sample that index 0 stands for. */
  firstSample: number;
}

export interface Point {
  sample: number;
  value: number;
}

export interface Decimated {
  /** Each column's least and greatest value, in their order. NaN breaks the line. */
  points: Point[];
  /** One undefined sample from each column that has any. */
  undefinedAt: number[];
}

export function decimate({ values, firstSample }: Series, view: Range, columns: number): Decimated {
  const start = Math.max(0, view.start - firstSample);
  const end = Math.min(values.length, view.end - firstSample);
  const perColumn = Math.max(1, Math.floor((view.end - view.start) / Math.max(1, columns)));
  const points: Point[] = [];
  const undefinedAt: number[] = [];

  for (let left = start; left < end; left += perColumn) {
    const right = Math.min(end, left + perColumn);
    let [lowAt, highAt, gapAt] = [-1, -1, -1];
    let [low, high] = [NaN, NaN];
    for (let index = left; index < right; index++) {
      const value = values[index] ?? NaN;
      if (value >= low && value <= high) continue;
      if (Number.isNaN(value)) {
        gapAt = index;
        continue;
      }
      if (!(value >= low)) [low, lowAt] = [value, index];
      if (!(value <= high)) [high, highAt] = [value, index];
    }
    if (gapAt >= 0) undefinedAt.push(firstSample + gapAt);
    const kept = lowAt < 0 ? [gapAt] : new Set([Math.min(lowAt, highAt), Math.max(lowAt, highAt)]);
    for (const index of kept)
      points.push({ sample: firstSample + index, value: values[index] ?? NaN });
  }
  return { points, undefinedAt };
}

/** Joins samples, given in order, into stretches; those less than `gap` apart share one. */
export function stretches(samples: Iterable<number>, view: Range, gap: number): Range[] {
  const found: Range[] = [];
  let last: Range | undefined;
  for (const sample of samples) {
    if (sample < view.start || sample >= view.end) continue;
    if (last && sample - last.end < gap) last.end = sample + 1;
    else found.push((last = { start: sample, end: sample + 1 }));
  }
  return found;
}
