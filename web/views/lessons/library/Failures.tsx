import type { ReactNode } from 'react';
import './failures.css';

/** Why files could not be opened. A drop may be made far from here, so it can scroll into view. */
export function Failures(props: { children: readonly string[]; scrolls?: boolean }): ReactNode {
  const text = props.children.join('\n\n');
  const ref = props.scrolls ? scrollTo : null;
  return (
    text && (
      <p key={text} ref={ref} className="problem file-failures" role="alert">
        {text}
      </p>
    )
  );
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
