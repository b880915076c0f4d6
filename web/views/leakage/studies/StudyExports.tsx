import { Download } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { download } from '../../../ui/download.ts';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import { gathered, plotAs } from '../exports/ExportMenu.tsx';
import { fileStem } from '../exports/fileStem.ts';
import { useReportDialog } from '../exports/useReportDialog.tsx';
import { messageOf } from '../session/store.ts';
import type { Study } from './store.ts';

interface StudyExportsProps {
  study: Study;
  csv: () => Iterable<string>;
  json: () => Iterable<string>;
}

/** Saves a study's plot, its numbers, or the report. */
export function StudyExports({ study, csv, json }: StudyExportsProps): ReactNode {
  const id = useId();
  const [status, setStatus] = useState('');
  const [reportDialog, openReport] = useReportDialog();

  const offer = (format: string, make: () => Promise<Blob>): ReactNode => {
    async function save(): Promise<void> {
      setStatus(`Writing the ${format}…`);
      try {
        download(
          `${study.kind}-${fileStem(study.name) || 'result'}.${format.toLowerCase()}`,
          await make(),
        );
        setStatus('');
      } catch (error) {
        setStatus(`The ${format} could not be saved: ${messageOf(error)}`);
      }
    }
    return (
      <button type="button" onClick={() => void save()}>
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
          <span>This study’s numbers</span>
          {offer('CSV', () => gathered(csv(), 'text/csv'))}
          {/* It has verdicts, which a study that did not end must not give. */}
          {study.status === 'done' && offer('JSON', () => gathered(json(), 'application/json'))}
        </div>
        <div className="row">
          <span>A report for a client</span>
          <button type="button" popoverTarget={id} onClick={openReport}>
            HTML
          </button>
        </div>
        <p role="status" className="soft small">
          {status || 'The JSON and the report hold the settings and the file names, but no traces.'}
        </p>
      </div>
      {reportDialog}
    </>
  );
}
