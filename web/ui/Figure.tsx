import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';

interface FigureProps {
  /** Short, as the export menu lists it. */
  name: string;
  /** Printed under an export. It says where the figures come from, such as “Simulated.” */
  caption: string;
  /** The frame in words, for those who cannot see it. */
  description: string;
  width: number;
  height: number;
  /** Pans sideways on a phone instead of shrinking. */
  wide?: boolean;
  /** Where a panning figure is centred, in its own units, until the user pans it. */
  centreX?: number | undefined;
  children: ReactNode;
}

/** A diagram that scales to its space, has a text equivalent, and can be exported. */
export function Figure({
  name,
  caption,
  description,
  width,
  height,
  wide = false,
  centreX,
  children,
}: FigureProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const figure = ref.current;
    if (!figure || centreX === undefined) return;
    figure.scrollLeft = (centreX / width) * figure.scrollWidth - figure.clientWidth / 2;
  }, [centreX, width]);

  return (
    <figure
      ref={ref}
      className={wide ? 'figure wide' : 'figure'}
      aria-label={name}
      tabIndex={wide ? 0 : undefined}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        fontSize={18}
        data-figure={name}
        data-caption={caption}
      >
        {children}
      </svg>
      <figcaption className="visually-hidden">{description}</figcaption>
    </figure>
  );
}
