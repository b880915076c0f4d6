import { Download } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { download } from '../../../ui/download.ts';
import { exportFigure } from '../../../ui/exportFigure.ts';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import type { Finding } from '../results/findings.ts';
import { hasCurves } from '../saved/consistency.ts';
import { messageOf } from '../session/store.ts';
import { csvParts, pairsCsvParts } from './csv.ts';
import { fileStem } from './fileStem.ts';
import { jsonParts } from './json.ts';
import { useReportDialog } from './useReportDialog.tsx';

interface ExportMenuProps {
  finding: Finding;
}

const WORK_SLICE_MS = 40;

/** Pauses now and then, so that a long table does not freeze the page. */
export async function gathered(parts: Iterable<string>, type: string): Promise<Blob> {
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

export function plotAs(format: 'svg' | 'png'): Promise<Blob> {
  const figure = document.querySelector<SVGSVGElement>('.plot-main svg[data-figure]');
  if (!figure) throw new Error('No plot is on screen.');
  return exportFigure(figure, figure.dataset.caption ?? '', format);
}

export function ExportMenu({ finding }: ExportMenuProps): ReactNode {
  const id = useId();
  const [status, setStatus] = useState('');
  const stem = fileStem(finding.name);
  const [reportDialog, openReport] = useReportDialog();

  const offer = (format: string, make: () => Promise<Blob>, table = ''): ReactNode => {
    async function save(): Promise<void> {
      setStatus(`Writing the ${format}…`);
      try {
        download(
          `tvla-${stem || 'result'}${table && `-${table}`}.${format.toLowerCase()}`,
          await make(),
        );
        setStatus('');
      } catch (error) {
        setStatus(`The ${format} could not be saved: ${messageOf(error)}`);
      }
    }
    return (
      <button
        type="button"
        aria-label={table ? `${format} of the ${table}` : undefined}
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
        <div className="row">
          <span>This result’s numbers</span>
          {hasCurves(finding.result) && offer('CSV', () => gathered(csvParts(finding), 'text/csv'))}
          {offer('JSON', () => gathered(jsonParts(finding), 'application/json'))}
        </div>
        {Boolean(finding.result.pairs?.t.length) && (
          <div className="row">
            <span>The t of every pair</span>
            {offer('CSV', () => gathered(pairsCsvParts(finding), 'text/csv'), 'pairs')}
          </div>
        )}
        <div className="row">
          <span>A report for a client</span>
          <button type="button" popoverTarget={id} onClick={openReport}>
            HTML
          </button>
        </div>
        <p role="status" className="soft small">
          {status ||
            'The JSON and the report hold the settings and the file names, but no traces. Drop the JSON here to open it again.'}
        </p>
      </div>
      {reportDialog}
    </>
  );
}
