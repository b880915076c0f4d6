import { useLayoutEffect } from 'react';
import { handover } from '../../ui/files/handover.ts';
import { pickedFiles } from '../../ui/files/pickFiles.ts';
import { useStore } from '../../ui/store.ts';
import { editDraft, openTraceFiles } from './session/draft.ts';
import { attackSimulated } from './session/samples.ts';
import { currentSession } from './session/store.ts';

/** Opens the traces that another view has sent, whether they came before this view or after. */
export function useHandover(): void {
  const sent = useStore(handover);
  useLayoutEffect(() => {
    if (!sent) return;
    handover.set(undefined);
    const { name, file, classField, inputs } = sent;
    if (inputs) {
      attackSimulated(name, pickedFiles([file, inputs]));
      return;
    }
    openTraceFiles(pickedFiles([file]), currentSession().draft, {
      classes: classField === undefined ? { kind: 'none' } : { kind: 'field', name: classField },
    });
    editDraft({ name });
  }, [sent]);
}
