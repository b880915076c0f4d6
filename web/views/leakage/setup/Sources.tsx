import { Download, Files, FolderOpen, Play } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { SAMPLE_SETS } from '../../../core/power/sampleSets.ts';
import type { SampleSet } from '../../../core/power/sampleSets.ts';
import { closeDraft, openFiles } from '../session/draft.ts';
import { sampleFile, saveSample, trySample } from '../session/samples.ts';
import { FileButton } from '../../../ui/files/FileButton.tsx';

export function Pickers({ onChosen }: { onChosen?: () => void }): ReactNode {
  const open: typeof openFiles = (files) => {
    onChosen?.();
    openFiles(files);
  };
  return (
    <div className="button-row">
      <FileButton picks="files" className="primary" onFiles={open}>
        <Files /> Choose files
      </FileButton>
      <FileButton picks="folder" onFiles={open}>
        <FolderOpen /> Choose a folder
      </FileButton>
    </div>
  );
}

function SampleLink({ part, ...rest }: { part: string } & ComponentProps<'a'>): ReactNode {
  const { name, url } = sampleFile(part);
  function save(event: MouseEvent): void {
    event.preventDefault();
    saveSample(part);
  }
  return <a {...rest} href={url} download={name} onClick={save} />;
}

function SampleDownload({ part, label }: { part: string; label: string }): ReactNode {
  return (
    <SampleLink part={part} className="button icon" aria-label={label} title={label}>
      <Download />
    </SampleLink>
  );
}

export function Samples({ onChosen }: { onChosen?: () => void }): ReactNode {
  function choose(set: SampleSet): void {
    onChosen?.();
    closeDraft();
    trySample(set);
  }
  return (
    <div className="samples">
      <div className="samples-title">
        <h2>
          Or try ours <span className="provenance">simulated</span>
        </h2>
        <SampleLink part="labels" className="soft small">
          Download their labels
        </SampleLink>
      </div>
      {SAMPLE_SETS.map((set) => (
        <div key={set.id} className="sample">
          <button type="button" onClick={() => choose(set)}>
            <Play />
            <span>
              <strong>{set.name}</strong> <span className="soft small">{set.text}</span>
            </span>
          </button>
          <SampleDownload part={set.id} label={`Download the traces of “${set.name}”`} />
        </div>
      ))}
    </div>
  );
}
