import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { receiveFiles } from '../../views/leakage/session/draft.ts';
import { droppedFiles } from './pickFiles.ts';
import { messageOf, updateSession } from '../../views/leakage/session/store.ts';

/** Takes files dropped anywhere on the page. A drop outside a smaller target would make the browser open the file. */
export function DropTarget({ invitation }: { invitation: string }): ReactNode {
  const [depth, setDepth] = useState(0);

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
      droppedFiles(transfer).then(receiveFiles, (error: unknown) =>
        updateSession({ problem: { text: `The folder could not be read. ${messageOf(error)}` } }),
      );
    });
    return () => listening.abort();
  }, []);

  return depth > 0 && <p className="drop-cover">{invitation}</p>;
}
