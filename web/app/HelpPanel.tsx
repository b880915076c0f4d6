import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { HELP_LABEL, HELP_PANEL } from '../ui/HelpButton.tsx';
import { useKeys } from '../ui/useKeys.ts';
import { ViewBoundary } from '../ui/ViewBoundary.tsx';
import { HELP_CONTENTS } from './views.ts';
import type { View } from './views.ts';
import './helpPanel.css';

/** “What am I looking at?”. It is not modal, so the view's keys can be tried while it is open. */
export function HelpPanel({ view }: { view: View }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => panel.current?.togglePopover() });
  return (
    <>
      <nav className="help-tab" aria-label="Help">
        <button type="button" aria-label={HELP_LABEL} title={HELP_LABEL} popoverTarget={HELP_PANEL}>
          ?
        </button>
      </nav>
      <aside
        ref={panel}
        id={HELP_PANEL}
        popover="auto"
        className="menu help-panel"
        aria-label={HELP_LABEL}
        tabIndex={0}
        data-own-arrows
        onToggle={({ newState, currentTarget }) => {
          setOpen(newState === 'open');
          if (newState === 'open') currentTarget.focus();
        }}
      >
        {open && (
          <>
            <button
              type="button"
              className="icon quiet close"
              aria-label="Close the help"
              popoverTarget={HELP_PANEL}
            >
              <X />
            </button>
            <ViewBoundary>{HELP_CONTENTS.get(view)}</ViewBoundary>
          </>
        )}
      </aside>
    </>
  );
}
