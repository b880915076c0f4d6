import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { updateSession } from '../session/store.ts';
import type { Recorded } from './report/entry.ts';
import type { ReportDialogProps } from './ReportDialog.tsx';

/** The report's form, whose code loads when it is first opened. */
export function useReportDialog(shown: Recorded): [dialog: ReactNode, open: () => void] {
  const [loaded, setLoaded] = useState<{ ReportDialog: ComponentType<ReportDialogProps> }>();
  function open(): void {
    import('./ReportDialog.tsx').then(setLoaded, () =>
      updateSession({
        problem: { text: 'The report’s form could not be loaded. Check the connection.' },
      }),
    );
  }
  return [
    loaded && <loaded.ReportDialog shown={shown} onClose={() => setLoaded(undefined)} />,
    open,
  ];
}
