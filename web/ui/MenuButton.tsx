import type { ReactNode } from 'react';
import { useDisplay } from './display.ts';

/** Opens a popover. When presenting, it shows only its icon, to leave room for the heading. */
export function MenuButton(props: { menu: string; label: string; icon: ReactNode }): ReactNode {
  const { presenting } = useDisplay();
  return (
    <button
      type="button"
      className={presenting ? 'icon' : ''}
      aria-label={props.label}
      popoverTarget={props.menu}
    >
      {props.icon} {!presenting && props.label}
    </button>
  );
}
