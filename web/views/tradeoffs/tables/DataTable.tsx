import { scaleLinear, scaleLog } from 'd3-scale';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { columnsOf, GAP } from './table.ts';
import type { Cell, Column, Order, Row, Table } from './table.ts';

/** All logarithmic columns share it, so that their bars compare. */
const LOG_SCALE = scaleLog([0.1, 1000], [0, 100]).clamp(true);

/** Where a value's bar starts and ends, in per cent of the cell. */
function barSpan({ bar }: Column, value: number, most: number): [number, number] {
  if (bar === 'log') return [0, LOG_SCALE(value)];
  const scale = scaleLinear([bar === 'signed' ? -most : 0, most], [0, 100]);
  return [scale(Math.min(0, value)), scale(Math.max(0, value))];
}

interface DataCellProps {
  cell: Cell;
  column: Column;
  /** The column's largest magnitude. */
  most: number;
  className: string;
}

function DataCell({
  cell: { text, value, notes = [] },
  column,
  most,
  className,
}: DataCellProps): ReactNode {
  const span = column.bar && value !== undefined ? barSpan(column, value, most) : undefined;
  return (
    <td className={className}>
      {notes.map(({ mark }) => (
        <sup key={mark}>
          <span className="visually-hidden">note </span>
          {mark}
        </sup>
      ))}
      <span data-figure-name={column.name}>{text}</span>
      {span && (
        <span className="bar">
          <span style={{ left: `${span[0]}%`, width: `${span[1] - span[0]}%` }} />
        </span>
      )}
    </td>
  );
}

interface DataTableProps {
  table: Table;
  /** Undefined for the paper's own order. */
  sorted: Column | undefined;
  order: Order;
  onSort: (column: Column | undefined) => void;
  /** A row's heading, and any class for it. */
  present: (row: Row) => { heading: ReactNode; className?: string };
}

export function DataTable({ table, sorted, order, onSort, present }: DataTableProps): ReactNode {
  const { title, rows } = table;
  const groups = table.groups
    .map((group) => ({ ...group, columns: group.columns.filter(({ hidden }) => !hidden) }))
    .filter(({ columns }) => columns.length > 0);
  const columns = columnsOf(table)
    .map((column, place) => ({
      column,
      place,
      most: Math.max(...rows.map(({ cells }) => Math.abs(cells[place]?.value ?? 0))),
      className: [
        groups.some((group) => group.columns[0] === column) && 'opens-group',
        column === sorted && 'sorted',
        !column.bar && 'shape',
      ]
        .filter(Boolean)
        .join(' '),
    }))
    .filter(({ column }) => !column.hidden);
  const Arrow = order === 'ascending' ? ArrowUp : ArrowDown;
  const sortButton = (column: Column | undefined): ReactNode => (
    <button
      type="button"
      aria-label={column && `${column.label}: sort by ${column.phrase ?? 'this'}`}
      onClick={() => onSort(column)}
    >
      {column === sorted && <Arrow />}
      {column?.label ?? 'Design'}
    </button>
  );
  return (
    <table className="resources">
      <caption className="visually-hidden">{title}</caption>
      <thead>
        <tr>
          <th scope="col" rowSpan={2} className="design" aria-sort={sorted ? undefined : order}>
            {sortButton(undefined)}
          </th>
          {groups.map((group, place) => (
            <th
              key={place}
              scope="colgroup"
              colSpan={group.columns.length}
              className="opens-group group-title"
            >
              {group.title}
              {group.note && <sup>{group.note.mark}</sup>}{' '}
              <span className="provenance">{group.provenance}</span>
            </th>
          ))}
        </tr>
        <tr>
          {columns.map(({ column, className }) => (
            <th
              key={column.name}
              scope="col"
              className={className}
              aria-sort={column === sorted ? order : undefined}
            >
              {sortButton(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const { heading, className = '' } = present(row);
          const opensFamily = !sorted && row.group !== rows[index - 1]?.group;
          const remarked = row.remark
            ? columns.findIndex(({ place }) => row.cells[place] !== GAP)
            : 0;
          return (
            <tr key={index} className={`${className} ${opensFamily ? 'opens-family' : ''}`}>
              <th scope="row" className="design">
                {heading}
              </th>
              {remarked > 0 && (
                <td colSpan={remarked} className="opens-group remark">
                  {row.remark}
                </td>
              )}
              {columns.slice(remarked).map(({ place, ...props }) => (
                <DataCell key={place} cell={row.cells[place] ?? GAP} {...props} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
