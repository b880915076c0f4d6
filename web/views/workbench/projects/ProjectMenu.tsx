import { CloudDownload, Download, FolderCog, GitCompare } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { hasOwnPorts } from '../../../core/design.ts';
import type { Design } from '../../../core/design.ts';
import { projectZip } from '../../../core/workbench/archive.ts';
import { isYosysSaved, saveYosys } from '../../../core/workbench/yosys/download.ts';
import { useLinks } from '../../../ui/address.ts';
import { download } from '../../../ui/download.ts';
import { CommittedRow } from '../../../ui/fields.tsx';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import type { Session } from './session.ts';

export function exportProject({ project }: Session): void {
  download(
    `${project.id}.zip`,
    new Blob([projectZip(project) as Uint8Array<ArrayBuffer>], { type: 'application/zip' }),
  );
}

function OfflineButton(): ReactNode {
  const [status, setStatus] = useState('');
  const saved = 'Yosys is saved, so the workbench works offline.';
  useEffect(() => void isYosysSaved().then((isSaved) => isSaved && setStatus(saved)), []);
  function save(): void {
    setStatus('Saving…');
    saveYosys().then(
      () => setStatus(saved),
      (error: unknown) => setStatus((error as Error).message),
    );
  }
  return (
    <>
      <button type="button" disabled={status === saved} onClick={save}>
        <CloudDownload /> Save Yosys for offline use
      </button>
      <p className="soft small" aria-live="polite">
        {status ||
          'Yosys reads the Verilog. It takes 16 MB, so it is not saved with the rest of the site.'}
      </p>
    </>
  );
}

interface ProjectMenuProps {
  session: Session;
  /** Once it runs to its end. */
  design: Design | undefined;
  canRebase: boolean;
}

export function ProjectMenu({ session, design, canRebase }: ProjectMenuProps): ReactNode {
  const [menu, link] = [useId(), useLinks()];
  const { id, title, start, current } = session.project;
  const rival = start?.kind === 'design' ? start.name : 'comb-4qr';
  const isTimed = design?.findings?.estimatedMhz !== undefined;
  // Race and Trade-offs compare designs with ChaCha's.
  const isCompared = design !== undefined && !hasOtherCipher(design);
  const views: [string, string | false][] = [
    ['Architectures', link(`/architectures/${id}`)],
    ['Timing', isTimed && link(`/timing/${id}`)],
    ['Race', isTimed && isCompared && link('/race', { designs: `${rival},${id}` })],
    [
      'Trade-offs',
      isCompared && link('/tradeoffs', { figures: 'measured', design: id, panel: 'design' }),
    ],
    ['Oscilloscope', link('/oscilloscope', { design: id })],
    [
      'Board bundle',
      design !== undefined && !hasOwnPorts(design) && link(`/source/${id}`, { panel: 'download' }),
    ],
  ];
  return (
    <>
      <MenuButton menu={menu} label="Project" icon={<FolderCog />} />
      <div
        id={menu}
        popover="auto"
        className="menu setup-form project-menu"
        role="group"
        aria-label="Project"
      >
        <CommittedRow
          label="Title"
          value={title}
          check={(text) => (text && text.length <= 80 ? undefined : 'It needs 1 to 80 characters.')}
          onCommit={(text) => session.change({ title: text })}
        />
        {design && (
          <nav aria-label="Open this design in">
            <span>Open this design in</span>
            {views.map(
              ([name, href]) =>
                href && (
                  <a key={name} className="button" href={href}>
                    {name}
                  </a>
                ),
            )}
          </nav>
        )}
        <button
          type="button"
          disabled={!canRebase}
          onClick={() => session.change({ original: current })}
        >
          <GitCompare /> Compare with this version from now on
        </button>
        <button type="button" onClick={() => exportProject(session)}>
          <Download /> Export as a ZIP
        </button>
        <OfflineButton />
        <a href={link('/workbench')}>All projects</a>
      </div>
    </>
  );
}
