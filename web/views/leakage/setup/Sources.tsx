import { Download, Files, FolderOpen, Play } from 'lucide-react';
import { useId } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { SAMPLE_SETS } from '../../../core/power/sampleSets.ts';
import type { SampleSet } from '../../../core/power/sampleSets.ts';
import { closeDraft, openFiles } from '../session/draft.ts';
import { sampleFile } from '../../../core/power/sampleFiles.ts';
import { saveSample, trySample } from '../session/samples.ts';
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

function SampleLink({ part, holds, of }: { part: string; holds: string; of: string }): ReactNode {
  const { name, url } = sampleFile(part);
  function save(event: MouseEvent): void {
    event.preventDefault();
    saveSample(part);
  }
  return (
    <a href={url} download={name} aria-label={`Download the ${holds} of “${of}”`} onClick={save}>
      {name}
    </a>
  );
}

function SampleDownloads(): ReactNode {
  const id = useId();
  return (
    <>
      <button type="button" className="quiet small" popoverTarget={id}>
        <Download /> Their files
      </button>
      <div
        id={id}
        popover="auto"
        className="menu sample-files"
        role="group"
        aria-label="Sample files"
      >
        {SAMPLE_SETS.map(({ id, name, companion }) => (
          <p key={id}>
            <strong>{name}</strong>
            <SampleLink part={id} holds="traces" of={name} />
            <SampleLink {...companion} of={name} />
          </p>
        ))}
      </div>
    </>
  );
}

export function Samples({ onChosen }: { onChosen?: () => void }): ReactNode {
  function choose(set: SampleSet): void {
    onChosen?.();
    closeDraft();
    trySample(set.id);
  }
  return (
    <div className="samples">
      <div className="samples-title">
        <h2>
          Or try a sample <span className="provenance">simulated</span>
        </h2>
        <SampleDownloads />
      </div>
      {SAMPLE_SETS.map((set) => (
        <button key={set.id} type="button" className="sample" onClick={() => choose(set)}>
          <Play />
          <span>
            <strong>{set.name}</strong> <span className="soft small">{set.text}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
