import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { FileRef } from '../../core/trace-files/bytes.ts';
import { pickedFiles } from './pickFiles.ts';

interface FileButtonProps {
  picks: 'file' | 'files' | 'folder';
  className?: string;
  onFiles: (files: FileRef[]) => void;
  children: ReactNode;
}

export function FileButton({ picks, className, onFiles, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={picks === 'files'}
        {...(picks === 'folder' && { webkitdirectory: '' })}
        onChange={({ currentTarget }) => {
          const files = pickedFiles(currentTarget.files);
          // Cleared, so that the same file can be chosen again after it has been corrected.
          currentTarget.value = '';
          onFiles(files);
        }}
      />
    </>
  );
}
