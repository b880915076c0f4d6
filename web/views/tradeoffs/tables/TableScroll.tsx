import { useRef } from 'react';
import type { ReactNode } from 'react';
import { PanBar } from '../../../ui/PanBar.tsx';

interface TableScrollProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/**
 * Scrolls a table, with a bar that shows when columns are out of view, which is otherwise easy to
 * miss.
 */
export function TableScroll({ label, className = '', children }: TableScrollProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  return (
    <>
      <section ref={ref} className={`table-scroll ${className}`} aria-label={label} tabIndex={0}>
        {children}
      </section>
      <PanBar figure={ref} subject={undefined} />
    </>
  );
}
