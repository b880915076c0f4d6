/** A result as a table, one row for each sample. */
import { range } from '../../../core/range.ts';
import { BYTE_ORDER_MARK, csvLines } from '../../../core/text/csv.ts';
import type { NamedResult } from '../../../ui/plots/lanes.ts';

const ROWS_PER_PART = 2000;

/** In parts, since a million rows are too long for one string. Undefined values are empty. */
export function* csvParts({ name, provenance, result }: NamedResult): Generator<string> {
  const columns: [string, ArrayLike<number>][] = [];
  for (const { order, t, degreesOfFreedom, p, halves, confirmed } of result.orders) {
    const flags = new Uint8Array(result.sampleCount);
    for (const sample of confirmed) flags[sample - result.firstSample] = 1;
    columns.push(
      [`t${order}`, t],
      [`df${order}`, degreesOfFreedom],
      [`p${order}`, p],
      [`t${order}_first_half`, halves[0]],
      [`t${order}_second_half`, halves[1]],
      [`confirmed${order}`, flags],
    );
  }
  columns.push(
    ['mean_fixed', result.mean[0]],
    ['mean_random', result.mean[1]],
    ['variance_fixed', result.variance[0]],
    ['variance_random', result.variance[1]],
    ['snr', result.snr],
  );

  yield (
    BYTE_ORDER_MARK + csvLines([['sample', ...columns.map(([title]) => title), 'source', 'result']])
  );
  for (let first = 0; first < result.sampleCount; first += ROWS_PER_PART) {
    yield csvLines(
      range(Math.min(ROWS_PER_PART, result.sampleCount - first)).map((row) => [
        result.firstSample + first + row,
        ...columns.map(([, values]) => values[first + row] ?? NaN),
        provenance,
        { quoted: name },
      ]),
    );
  }
}
