import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';

/** The id of the page's one help panel. */
export const HELP_PANEL = 'view-help';
export const HELP_LABEL = 'What am I looking at?';

export function HelpButton({ labelled = false }: { labelled?: boolean }): ReactNode {
  return (
    <button
      type="button"
      className={labelled ? 'help-button' : 'help-button icon'}
      aria-label={HELP_LABEL}
      title={`${HELP_LABEL} (Press ?)`}
      popoverTarget={HELP_PANEL}
    >
      <CircleQuestionMark />
      {labelled && <span className="name">{HELP_LABEL}</span>}
    </button>
  );
}
