/** A result as tables: one with a row for each sample, and one with a row for each pair. */
import { range } from '../../../core/range.ts';
import { isRenumbered, sampleInFiles, timeAxisOf } from '../../../core/statistics/axis.ts';
import { bandOf, startOf } from '../../../core/statistics/pairs.ts';
import type { Tested } from '../../../core/statistics/result.ts';
import { BYTE_ORDER_MARK, csvLines } from '../../../core/text/csv.ts';
import type { CsvCell } from '../../../core/text/csv.ts';
import type { Finding } from '../results/findings.ts';

const ROWS_PER_PART = 2000;

type Column = [title: string, cellAt: (sample: number) => CsvCell];

/** Where a sample lies in the files and in time, if its number does not say. */
function placeColumns(
  { preprocessed }: Pick<Tested, 'preprocessed'>,
  sampleRate: number | undefined,
  name = 'sample',
): Column[] {
  const axis = timeAxisOf(sampleRate, preprocessed);
  const columns: Column[] = [];
  if (isRenumbered(preprocessed))
    columns.push([`${name}_in_files`, (at) => sampleInFiles(at, preprocessed)]);
  if (axis)
    columns.push([
      `${name}_time_s`,
      (at) => Number((axis.origin + at * axis.step).toPrecision(12)),
    ]);
  return columns;
}

/** In parts, since a million rows are too long for one string. Undefined values are empty. */
function* sampleTable(columns: Column[], firstSample: number, count: number): Generator<string> {
  yield BYTE_ORDER_MARK + csvLines([['sample', ...columns.map(([title]) => title)]]);
  for (let done = 0; done < count; done += ROWS_PER_PART) {
    const samples = range(Math.min(ROWS_PER_PART, count - done)).map(
      (row) => firstSample + done + row,
    );
    yield csvLines(samples.map((at) => [at, ...columns.map(([, cellAt]) => cellAt(at))]));
  }
}

export function csvParts({ name, provenance, record, result }: Finding): Generator<string> {
  const { firstSample, sampleCount, tested, chi2 } = result;
  const curve = (title: string, values: ArrayLike<number>): Column => [
    title,
    (at) => values[at - firstSample] ?? NaN,
  ];
  const columns: Column[] = [];
  for (const { order, t, degreesOfFreedom, p, halves, confirmed } of result.orders) {
    const flags = new Uint8Array(sampleCount);
    for (const sample of confirmed) flags[sample - firstSample] = 1;
    columns.push(
      curve(`t${order}`, t),
      curve(`df${order}`, degreesOfFreedom),
      curve(`p${order}`, p),
      curve(`t${order}_first_half`, halves[0]),
      curve(`t${order}_second_half`, halves[1]),
      curve(`confirmed${order}`, flags),
    );
  }
  columns.push(
    curve('mean_fixed', result.mean[0]),
    curve('mean_random', result.mean[1]),
    curve('variance_fixed', result.variance[0]),
    curve('variance_random', result.variance[1]),
    curve('snr', result.snr),
    ['source', () => provenance],
    ['result', () => ({ quoted: name })],
    // Those that only some results have come last, so that the others keep their places.
    ...placeColumns(tested, record.settings.sampleRate),
  );
  if (chi2) columns.push(curve('chi2_log10p', chi2.log10p));
  const steps = tested.preprocessed?.steps.join(' ');
  if (steps) columns.push(['steps', () => steps]);
  return sampleTable(columns, firstSample, sampleCount);
}

export function* pairsCsvParts({ provenance, record, result }: Finding): Generator<string> {
  const { pairs, firstSample, sampleCount, tested } = result;
  if (!pairs) return;
  const places = ['first', 'second'].map((name) =>
    placeColumns(tested, record.settings.sampleRate, name),
  );
  const titles = places.flat().map(([title]) => title);
  yield BYTE_ORDER_MARK + csvLines([['first', 'second', 't', 'source', ...titles]]);
  const band = bandOf(sampleCount, pairs.maxLag);
  for (let index = 0; index < sampleCount; index++) {
    const first = firstSample + index;
    const row = pairs.t.subarray(startOf(band, index), startOf(band, index + 1));
    yield csvLines(
      Array.from(row, (t, lag) => {
        const both = [first, first + lag + 1];
        const cells = both.flatMap(
          (at, side) => places[side]?.map(([, cellAt]) => cellAt(at)) ?? [],
        );
        // Each t is kept in single precision.
        return [...both, Number(t.toPrecision(7)), provenance, ...cells];
      }),
    );
  }
}
