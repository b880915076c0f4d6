import { FileUp, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { useLinks } from '../../ui/address.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { FileButton } from '../../ui/files/FileButton.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { EXERCISES } from './exercises.ts';
import { openImported } from './projects/open.ts';
import { ProjectList } from './projects/ProjectList.tsx';
import { TEMPLATE } from './projects/starts.ts';

export function StartScreen(): ReactNode {
  const link = useLinks();
  const [design, setDesign] = useState('comb-4qr');
  return (
    <ViewFrame heading="Edit a design, or bring your own, and see whether it is right, what it costs and whether it leaks.">
      <div className="workbench-start">
        <section aria-label="Start from ours">
          <h2>Change one of ours</h2>
          <p>
            You edit a copy of its SystemVerilog. Each result stands beside the one from before your
            edit.
          </p>
          <DesignPicker
            design={requireDesign(design)}
            choices={DESIGNS}
            onChange={({ id }) => setDesign(id)}
          />
          <div className="buttons">
            <a className="button primary" href={link('/workbench', { design })}>
              Edit a copy
            </a>
            <a className="button" href={link('/workbench', { template: TEMPLATE })}>
              Start from a small template
            </a>
          </div>
        </section>
        <section className="drop" aria-label="Bring your own">
          <h2>Bring your own core</h2>
          <p>
            Drop <code>.v</code> and <code>.sv</code> files, a folder or a ZIP anywhere here. It
            need not be ChaCha, and it never leaves your browser.
          </p>
          <div className="buttons">
            <FileButton picks="files" onFiles={(files) => void openImported(files)}>
              <FileUp /> Choose files
            </FileButton>
            <FileButton picks="folder" onFiles={(files) => void openImported(files)}>
              <FolderOpen /> Choose a folder
            </FileButton>
          </div>
        </section>
        <section aria-label="Exercises">
          <h2>Try an exercise</h2>
          <ol>
            {EXERCISES.map(({ name, title, task }) => (
              <li key={name}>
                <a href={link('/workbench', { exercise: name })}>{title}</a>
                <p className="soft small">{task}</p>
              </li>
            ))}
          </ol>
        </section>
        <ProjectList />
      </div>
    </ViewFrame>
  );
}
