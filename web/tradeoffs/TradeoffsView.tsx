import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FOOTNOTES } from '../published/footnotes.ts';
import { THESIS_SOURCE } from '../published/thesis.ts';
import { download } from '../ui/download.ts';
import { choiceParam, useParams } from '../ui/params.ts';
import { Workbench } from '../ui/Workbench.tsx';
import { COLUMNS, printed, ROWS, sortedRows, valueOf } from './columns.ts';
import type { Column, Row } from './columns.ts';
import { tableCsv } from './csv.ts';
import { ResourceTable } from './ResourceTable.tsx';
import './tradeoffs.css';

const THESIS_ORDER = 'design';
const PARAMS = {
  sort: choiceParam<string>(THESIS_ORDER, [THESIS_ORDER, ...COLUMNS.map(({ name }) => name)]),
  order: choiceParam('ascending', ['ascending', 'descending']),
};

function heading(rows: readonly Row[], column: Column | undefined): string {
  const known = column ? rows.filter((row) => valueOf(row, column) !== null) : [];
  const [first, last] = [known[0], known.at(-1)];
  if (!column || !first || !last)
    return `What each of the thesis’s ${rows.length} designs costs on an Artix-7, and how fast it encrypts.`;
  return `By ${column.phrase}: from ${first.id} at ${printed(first, column)} to ${last.id} at ${printed(last, column)}.`;
}

function Notes(): ReactNode {
  const unbuilt = ROWS.filter((row) => row.simulatedCyclesPerByte === null).map(({ id }) => id);
  return (
    <div className="table-notes small">
      {FOOTNOTES.map(({ mark, title, text }) => (
        <p key={mark}>
          <b className="mark">{mark}</b> <b>{title}</b> {text}
        </p>
      ))}
      <p>
        <b>Reading the table.</b> Bars for cycles per byte are logarithmic, from 0.1 to 1,000; the
        others are linear. QR is quarter round. The masked designs use a threshold implementation
        (ti) or low-cost gates (lc).{' '}
        {unbuilt.length > 0 &&
          `Published figures only: ${new Intl.ListFormat('en').format(unbuilt)}.`}
      </p>
      <p>
        <b>Source.</b> {THESIS_SOURCE}
      </p>
    </div>
  );
}

export function TradeoffsView(): ReactNode {
  const [{ sort, order }, set] = useParams(PARAMS);
  const sorted = COLUMNS.find(({ name }) => name === sort);
  const rows = sortedRows(sorted, order);

  function onSort(column: Column | undefined): void {
    const reverse = column === sorted && order === 'ascending';
    set(
      { sort: column?.name ?? THESIS_ORDER, order: reverse ? 'descending' : 'ascending' },
      'push',
    );
  }

  function saveCsv(): void {
    download('chacha-lab-resources.csv', new Blob([tableCsv(rows)], { type: 'text/csv' }));
  }

  return (
    <Workbench
      heading={heading(rows, sorted)}
      actions={
        <button type="button" aria-label="Download CSV" onClick={saveCsv}>
          <Download /> CSV
        </button>
      }
    >
      <section className="table-scroll" aria-label="Resource tables" tabIndex={0}>
        <ResourceTable rows={rows} sorted={sorted} order={order} onSort={onSort} />
        <Notes />
      </section>
    </Workbench>
  );
}
