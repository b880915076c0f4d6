import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { updateSession } from '../session/store.ts';

/** The report's form, whose code loads when it is first opened. */
export function useReportDialog(): [dialog: ReactNode, open: () => void] {
  const [loaded, setLoaded] = useState<{ ReportDialog: ComponentType<{ onClose: () => void }> }>();
  function open(): void {
    import('./ReportDialog.tsx').then(setLoaded, () =>
      updateSession({
        problem: { text: 'The report’s form could not be loaded. Check the connection.' },
      }),
    );
  }
  return [loaded && <loaded.ReportDialog onClose={() => setLoaded(undefined)} />, open];
}
