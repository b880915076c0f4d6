import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { withAdded } from '../session/addedFiles.ts';
import { MissingFiles } from '../session/filesAgain.ts';
import { specOf } from '../session/record.ts';
import { sampleFilesOf } from '../session/samples.ts';
import { messageOf } from '../session/store.ts';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import type { Finding } from './findings.ts';

interface FilesAgainProps<Subject> {
  finding: Subject;
  /** Starts the sentence, such as “Histograms need”. */
  need: string;
  use: (finding: Subject, files: FileRef[], signal: AbortSignal) => Promise<void>;
}

/** Asks for the trace files of a result that was restored without them. */
export function FilesAgain<Subject extends Pick<Finding, 'record'>>({
  finding,
  need,
  use: act,
}: FilesAgainProps<Subject>): ReactNode {
  const [state, setState] = useState<'asking' | 'reading' | { failure: string }>('asking');
  const controller = useRef<AbortController>(undefined);
  const gathered = useRef<FileRef[]>([]);
  useEffect(() => () => controller.current?.abort(), []);

  async function read(files: FileRef[] | Promise<FileRef[]>): Promise<void> {
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    setState('reading');
    try {
      const chosen = await files;
      const isWhole = specOf(finding.record, chosen).missing.length === 0;
      gathered.current = isWhole ? chosen : await withAdded(gathered.current, chosen, undefined);
      await act(finding, gathered.current, signal);
      gathered.current = [];
    } catch (error) {
      if (!(error instanceof MissingFiles)) gathered.current = [];
      if (!signal.aborted) setState({ failure: messageOf(error) });
    }
  }

  if (state === 'reading') return <p role="status">Reading the files…</p>;
  const { clocked, capture } = finding.record;
  const onFiles = (files: FileRef[]): void => void read(files);
  return (
    <>
      {state === 'asking' ? (
        <p>{need} the trace files, which are not stored with a result.</p>
      ) : (
        <p role="alert">{state.failure}</p>
      )}
      <div className="button-row">
        {clocked && capture ? (
          <button type="button" onClick={() => void read(sampleFilesOf(capture.files))}>
            Fetch the sample again
          </button>
        ) : (
          <>
            <FileButton picks="files" onFiles={onFiles}>
              Choose them again
            </FileButton>
            <FileButton picks="folder" onFiles={onFiles}>
              Their folder
            </FileButton>
          </>
        )}
      </div>
    </>
  );
}
