import { Download, Files, FolderOpen, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { SAMPLE_SETS } from '../sampleSets.ts';
import type { SampleSet } from '../sampleSets.ts';
import { closeDraft, openFiles } from '../session/draft.ts';
import { sampleFile, trySample } from '../session/samples.ts';
import { FileButton } from './FileButton.tsx';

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

function SampleDownload(props: { part: string; label: string }): ReactNode {
  const { name, url } = sampleFile(props.part);
  return (
    <a
      className="button icon"
      href={url}
      download={name}
      aria-label={props.label}
      title={props.label}
    >
      <Download />
    </a>
  );
}

export function Samples({ onChosen }: { onChosen?: () => void }): ReactNode {
  const labels = sampleFile('labels');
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
        <a className="soft small" href={labels.url} download={labels.name}>
          Download their labels
        </a>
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
