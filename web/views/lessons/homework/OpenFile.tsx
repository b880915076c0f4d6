import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { readFile } from '../../../core/lessons/homework/open.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { DropTarget } from '../../../ui/files/DropTarget.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { Failure } from './Page.tsx';
import { useTask } from './useTask.ts';

interface OpenFileProps {
  /** It throws to refuse the file. */
  onText: (text: string) => void;
  children: string;
}

/** A button for one text file, which may also be dropped anywhere on the page. */
export function OpenFile({ onText, children }: OpenFileProps): ReactNode {
  const { run, failure } = useTask();
  const open = ([file, ...others]: FileRef[]): void =>
    run(() => {
      if (others.length > 0)
        throw new Error('Give one file here. A class’s files go under “Mark homework”.');
      return file && readFile(file, onText);
    });
  return (
    <>
      <FileButton picks="file" onFiles={open}>
        <FolderOpen /> {children}
      </FileButton>
      <Failure>{failure}</Failure>
      <DropTarget
        invitation="Drop to open"
        onFiles={open}
        onFailure={(text) => run(() => Promise.reject(new Error(text)))}
      />
    </>
  );
}
