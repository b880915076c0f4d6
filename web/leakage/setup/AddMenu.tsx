import { Plus } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Pickers, Samples } from './Sources.tsx';

export function AddMenu({ compact }: { compact: boolean }): ReactNode {
  const id = useId();
  const close = (): void => document.getElementById(id)?.hidePopover();
  return (
    <>
      <button
        type="button"
        className={compact ? 'icon' : ''}
        aria-label="Add traces"
        popoverTarget={id}
      >
        <Plus /> {!compact && 'Add traces'}
      </button>
      <div id={id} popover="auto" className="menu add-menu">
        <p>Another capture stacks under these results. You can also drop it on the page.</p>
        <Pickers onChosen={close} />
        <Samples onChosen={close} />
      </div>
    </>
  );
}
