import { Download } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { download } from '../../../ui/download.ts';
import { exportFigure } from '../../../ui/exportFigure.ts';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import { messageOf } from '../session/store.ts';
import { fileStem } from '../../../core/text/fileStem.ts';
import type { Recorded } from './report/entry.ts';
import { useReportDialog } from './useReportDialog.tsx';

/** A file's text, in parts. */
type Parts = () => Iterable<string>;

export interface ExportRow {
  title: string;
  /** Tells its files from those of the other rows, such as `pairs`. */
  table?: string;
  csv?: Parts;
  json?: Parts;
}

interface ExportMenuProps {
  /** A file's name starts with the command that gives such a result, and then the result's name. */
  command: string;
  shown: Recorded & { name: string };
  rows: ExportRow[];
  /** What the files hold. */
  note: string;
}

const WORK_SLICE_MS = 40;

/** Pauses now and then, so that a long table does not freeze the page. */
async function gathered(parts: Iterable<string>, type: string): Promise<Blob> {
  const blobs: Blob[] = [];
  let resumed = performance.now();
  for (const part of parts) {
    blobs.push(new Blob([part]));
    if (performance.now() - resumed < WORK_SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    resumed = performance.now();
  }
  return new Blob(blobs, { type });
}

function plotAs(format: 'svg' | 'png'): Promise<Blob> {
  const figure = document.querySelector<SVGSVGElement>('.plot-main svg[data-figure]');
  if (!figure) throw new Error('No plot is on screen.');
  return exportFigure(figure, figure.dataset.caption ?? '', format);
}

/** Saves the plot, the numbers of a result or study, or the report. */
export function ExportMenu({ command, shown, rows, note }: ExportMenuProps): ReactNode {
  const id = useId();
  const [status, setStatus] = useState('');
  const [reportDialog, openReport] = useReportDialog(shown);

  const offer = (format: string, make: () => Promise<Blob>, table?: string): ReactNode => {
    async function save(): Promise<void> {
      setStatus(`Writing the ${format}…`);
      try {
        const stem = [command, fileStem(shown.name) || 'result', table].filter(Boolean).join('-');
        download(`${stem}.${format.toLowerCase()}`, await make());
        setStatus('');
      } catch (error) {
        setStatus(`The ${format} could not be saved: ${messageOf(error)}`);
      }
    }
    return (
      <button
        type="button"
        aria-label={table && `${format} of the ${table}`}
        onClick={() => void save()}
      >
        {format}
      </button>
    );
  };

  return (
    <>
      <MenuButton menu={id} label="Export" icon={<Download />} />
      <div id={id} popover="auto" className="menu share-menu">
        <div className="row">
          <span>The plot as you see it</span>
          {offer('SVG', () => plotAs('svg'))}
          {offer('PNG', () => plotAs('png'))}
        </div>
        {rows.map(({ title, table, csv, json }) => (
          <div key={title} className="row">
            <span>{title}</span>
            {csv && offer('CSV', () => gathered(csv(), 'text/csv'), table)}
            {json && offer('JSON', () => gathered(json(), 'application/json'), table)}
          </div>
        ))}
        <div className="row">
          <span>A report for a client</span>
          <button type="button" popoverTarget={id} onClick={openReport}>
            HTML
          </button>
        </div>
        <p role="status" className="soft small">
          {status || note}
        </p>
      </div>
      {reportDialog}
    </>
  );
}
