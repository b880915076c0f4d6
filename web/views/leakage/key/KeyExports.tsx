import { Download } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { keyJson } from '../../../core/statistics/recovery/json.ts';
import { download } from '../../../ui/download.ts';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import { plotAs } from '../exports/ExportMenu.tsx';
import { fileStem } from '../exports/fileStem.ts';
import { useReportDialog } from '../exports/useReportDialog.tsx';
import { messageOf } from '../session/store.ts';
import type { KeyStudy } from './definition.ts';

export function KeyExports({ study }: { study: KeyStudy }): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState('');
  const [reportDialog, openReport] = useReportDialog();
  const { manifest } = study.record;
  const json = (): Blob =>
    new Blob([`${JSON.stringify({ ...keyJson(study.result, { curves: true }), manifest })}\n`], {
      type: 'application/json',
    });

  const offer = (format: string, make: () => Blob | Promise<Blob>): ReactNode => {
    async function save(): Promise<void> {
      try {
        download(`cpa-${fileStem(study.name) || 'result'}.${format.toLowerCase()}`, await make());
        setProblem('');
      } catch (error) {
        setProblem(`The ${format} could not be saved: ${messageOf(error)}`);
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
          <span>This result’s numbers</span>
          {offer('JSON', json)}
        </div>
        <div className="row">
          <span>A report for a client</span>
          <button type="button" popoverTarget={id} onClick={openReport}>
            HTML
          </button>
        </div>
        <p role="status" className="soft small">
          {problem || 'The JSON holds the recovered key. The plots do not.'}
        </p>
      </div>
      {reportDialog}
    </>
  );
}
