/** The parts of a deck's slide. */
import type { ComponentProps, ReactNode } from 'react';
import { Figure } from '../Figure.tsx';

interface SlideBodyProps {
  className: string;
  /** The slide on show is the previous one, while the next is prepared. */
  busy: boolean;
  controls: ReactNode;
  /** Stands at the far end of the controls, before the provenance. */
  aside: ReactNode;
  provenance: readonly string[];
  children: ReactNode;
}

/** A row of controls over a `SlideFigure`. */
export function SlideBody({
  className,
  busy,
  controls,
  aside,
  provenance,
  children,
}: SlideBodyProps): ReactNode {
  return (
    <div className={`scene-body ${className}`} aria-busy={busy}>
      <div className="scene-controls">
        {controls}
        <span className="scene-origin">
          {aside}
          <span className="provenance">{provenance.join(', ')}</span>
        </span>
      </div>
      {children}
    </div>
  );
}

interface SlideFigureProps extends Omit<ComponentProps<typeof Figure>, 'caption'> {
  description: string;
  /** The slide's, which opens the figure's caption and description. */
  heading: string;
  /** Where its numbers come from. */
  source: string;
  /** For the element around the figure. */
  box: ComponentProps<'div'>;
}

export function SlideFigure({
  heading,
  source,
  description,
  box,
  ...figure
}: SlideFigureProps): ReactNode {
  return (
    <div {...box} className={['scene-picture', box.className].join(' ').trim()}>
      <Figure
        {...figure}
        caption={`${heading} ${source}`}
        description={`${heading} ${description}`}
      />
    </div>
  );
}
