/** The words around a table: its heading, and its notes. */
import type { ReactNode } from 'react';
import { DESIGNS_TABLE } from './designs.ts';
import { columnsOf } from './table.ts';
import type { Column, Table } from './table.ts';

export function sortedHeading(table: Table, column: Column | undefined): string {
  const place = column ? columnsOf(table).indexOf(column) : -1;
  const known = table.rows.filter(({ cells }) => cells[place]?.value !== undefined);
  const [first, last] = [known[0], known.at(-1)].map(
    (row) => row && `${row.name} at ${row.cells[place]?.text ?? ''}`,
  );
  return column && first && last
    ? `By ${column.phrase ?? column.label}: from ${first} to ${last}.`
    : `${table.title}.`;
}

export function Notes({ table }: { table: Table }): ReactNode {
  return (
    <div className="table-notes small">
      {table.notes.map(({ mark, title, text }) => (
        <p key={mark}>
          <b className="mark">{mark}</b> <b>{title}</b> {text}
        </p>
      ))}
      <p>
        <b>Source.</b> {table.source}
      </p>
      {columnsOf(table).some(({ bar }) => bar === 'log') && (
        <p>
          <b>Bars.</b> Those for {table === DESIGNS_TABLE ? 'cycles per byte' : 'Gb/s'} are
          logarithmic, from 0.1 to 1,000.
        </p>
      )}
    </div>
  );
}
