/** A rectangle of a dataset, presented as a dataset. */
import { lengthOf } from './container.ts';
import type { Dataset, Range } from './container.ts';

export type Crop = Record<'rows' | 'columns', Range>;

export function wholeOf({ rows, columns }: Pick<Dataset, 'rows' | 'columns'>): Crop {
  return { rows: { start: 0, end: rows }, columns: { start: 0, end: columns } };
}

const moved = ({ start, end }: Range, by: Range): Range => ({
  start: start + by.start,
  end: end + by.start,
});

export function cropped(dataset: Dataset, crop: Crop): Dataset {
  const readWith = dataset.readWith?.bind(dataset);
  return Object.assign({}, dataset, {
    rows: lengthOf(crop.rows),
    columns: lengthOf(crop.columns),
    read: (rows, columns) => dataset.read(moved(rows, crop.rows), moved(columns, crop.columns)),
    readWith:
      readWith &&
      ((scratch, rows, columns) =>
        readWith(scratch, moved(rows, crop.rows), moved(columns, crop.columns))),
  } satisfies Partial<Dataset>);
}
