import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { droppedFiles } from './pickFiles.ts';
import type { FileRef } from '../../core/trace-files/bytes.ts';
import './dropTarget.css';

interface DropTargetProps {
  invitation: string;
  onFiles: (files: FileRef[]) => unknown;
  onFailure: (text: string) => void;
}

/** Takes files dropped anywhere on the page. A drop outside a smaller target would make the browser open the file. */
export function DropTarget({ invitation, onFiles, onFailure }: DropTargetProps): ReactNode {
  const [depth, setDepth] = useState(0);
  const receive = useEffectEvent((transfer: DataTransfer) =>
    droppedFiles(transfer).then(onFiles, (error: unknown) =>
      onFailure(`The folder could not be read. ${(error as Error).message}`),
    ),
  );

  useEffect(() => {
    const listening = new AbortController();
    function on(
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      act?: (transfer: DataTransfer) => void,
    ): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((entered) => entered + 1));
    on('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    on('dragover');
    on('drop', (transfer) => {
      setDepth(0);
      void receive(transfer);
    });
    return () => listening.abort();
  }, []);

  return depth > 0 && <p className="drop-cover">{invitation}</p>;
}
