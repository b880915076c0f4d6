import { scaleLinear, scaleLog } from 'd3-scale';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { findDesign } from '../../hdl/catalogue.ts';
import { footnotesOn, SCHEDULES_NOTE } from '../published/footnotes.ts';
import { useLinks } from '../ui/address.ts';
import { COLUMNS, GROUPS, printed, ROWS, valueOf } from './columns.ts';
import type { Column, Order, Row } from './columns.ts';

/** Published and simulated cycles share it, so that their bars compare. */
const LOG_SCALE = scaleLog([0.1, 1000], [0, 100]);

/** Where a value's bar starts and ends, in per cent of the cell. */
function barSpan(column: Column, value: number): [number, number] {
  if (column.bar === 'log') return [0, LOG_SCALE(value)];
  const most = Math.max(...ROWS.map((row) => Math.abs(valueOf(row, column) ?? 0)));
  const scale = scaleLinear([column.bar === 'signed' ? -most : 0, most], [0, 100]);
  return [scale(Math.min(0, value)), scale(Math.max(0, value))];
}

function cellClass(column: Column, sorted: Column | undefined): string {
  const opensGroup = GROUPS.some(({ columns }) => columns[0] === column);
  return [opensGroup && 'opens-group', column === sorted && 'sorted', !column.bar && 'shape']
    .filter(Boolean)
    .join(' ');
}

function Cell({
  row,
  column,
  className,
}: {
  row: Row;
  column: Column;
  className: string;
}): ReactNode {
  const value = valueOf(row, column);
  const span = column.bar && value !== null ? barSpan(column, value) : undefined;
  return (
    <td className={className}>
      {footnotesOn(row, column.figure).map(({ mark }) => (
        <sup key={mark}>
          <span className="visually-hidden">note </span>
          {mark}
        </sup>
      ))}
      <span data-figure-name={column.name}>{printed(row, column)}</span>
      {span && (
        <span className="bar">
          <span style={{ left: `${span[0]}%`, width: `${span[1] - span[0]}%` }} />
        </span>
      )}
    </td>
  );
}

interface ResourceTableProps {
  rows: readonly Row[];
  /** Undefined for the thesis's own order. */
  sorted: Column | undefined;
  order: Order;
  onSort: (column: Column | undefined) => void;
}

export function ResourceTable({ rows, sorted, order, onSort }: ResourceTableProps): ReactNode {
  const link = useLinks();
  const Arrow = order === 'ascending' ? ArrowUp : ArrowDown;
  const sortButton = (column: Column | undefined): ReactNode => (
    <button
      type="button"
      aria-label={column && `${column.label}: sort by ${column.phrase}`}
      onClick={() => onSort(column)}
    >
      {column === sorted && <Arrow />}
      {column?.label ?? 'Design'}
    </button>
  );
  return (
    <table className="resources">
      <caption className="visually-hidden">Resources and speed of each design</caption>
      <thead>
        <tr>
          <th scope="col" rowSpan={2} className="design" aria-sort={sorted ? undefined : order}>
            {sortButton(undefined)}
          </th>
          {GROUPS.map(({ title, provenance, columns }) => (
            <th
              key={title}
              scope="colgroup"
              colSpan={columns.length}
              className="opens-group group-title"
            >
              {title}
              {provenance === 'simulated' && <sup>{SCHEDULES_NOTE.mark}</sup>}{' '}
              <span className="provenance">{provenance}</span>
            </th>
          ))}
        </tr>
        <tr>
          {COLUMNS.map((column) => (
            <th
              key={column.name}
              scope="col"
              className={cellClass(column, sorted)}
              aria-sort={column === sorted ? order : undefined}
            >
              {sortButton(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr
            key={row.id}
            className={
              !sorted && row.family !== rows[index - 1]?.family ? 'opens-family' : undefined
            }
          >
            <th scope="row" className="design">
              {findDesign(row.id) ? (
                <a href={link(`/architectures/${row.id}`)}>{row.id}</a>
              ) : (
                row.id
              )}
            </th>
            {COLUMNS.map((column) => (
              <Cell
                key={column.name}
                row={row}
                column={column}
                className={cellClass(column, sorted)}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
