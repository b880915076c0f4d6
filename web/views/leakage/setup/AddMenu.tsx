import { Plus } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import { Pickers, Samples } from './Sources.tsx';

export function AddMenu(): ReactNode {
  const id = useId();
  const close = (): void => document.getElementById(id)?.hidePopover();
  return (
    <>
      <MenuButton menu={id} label="Add traces" icon={<Plus />} />
      <div id={id} popover="auto" className="menu add-menu">
        <p>Another capture’s result appears under these. You can also drop it on the page.</p>
        <Pickers onChosen={close} />
        <Samples onChosen={close} />
      </div>
    </>
  );
}
