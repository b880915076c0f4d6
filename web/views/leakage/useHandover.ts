import { useLayoutEffect } from 'react';
import { handover } from '../../ui/files/handover.ts';
import { useStore } from '../../ui/store.ts';
import { editDraft, openTraceFiles } from './session/draft.ts';
import { currentSession } from './session/store.ts';

/** Opens the traces that the oscilloscope has sent, whether they came before this view or after. */
export function useHandover(): void {
  const sent = useStore(handover);
  useLayoutEffect(() => {
    if (!sent) return;
    handover.set(undefined);
    const { name, file, classField } = sent;
    openTraceFiles([{ path: file.name, size: file.size, source: file }], currentSession().draft, {
      classes: classField === undefined ? { kind: 'none' } : { kind: 'field', name: classField },
    });
    editDraft({ name });
  }, [sent]);
}
