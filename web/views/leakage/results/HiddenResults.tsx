import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { useSession } from '../session/store.ts';
import { setHidden } from '../useLinkedResults.ts';

/** Says that there are results which a link, or the introduction, has taken off the screen. */
export function HiddenResults(): ReactNode {
  const count = useSession().runs.filter(({ hidden }) => hidden).length;
  if (count === 0) return null;
  return (
    <button type="button" className="hidden-results small" onClick={() => setHidden(false)}>
      Show {counted(count, 'earlier result')}
    </button>
  );
}

/** Goes back to the opening screen, which stored results would otherwise always replace. */
export function IntroductionButton(): ReactNode {
  const label = 'Show the introduction';
  return (
    <button
      type="button"
      className="icon"
      aria-label={label}
      title={label}
      onClick={() => setHidden(true)}
    >
      <BookOpen />
    </button>
  );
}
