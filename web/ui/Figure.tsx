import { useContext, useRef } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { PanBar } from './PanBar.tsx';
import { PlayingContext } from './playing.ts';
import { useFingerDrags } from './useFingerDrags.ts';

interface FigureProps {
  /** Short, as the export menu lists it. */
  name: string;
  /** Printed under an export. It says where the figures come from, such as “Simulated.” */
  caption: string;
  /** The frame in words, for those who cannot see it. A function is not called while playing. */
  description: string | (() => string);
  width: number;
  height: number;
  /** Pans sideways on a phone instead of shrinking. */
  wide?: boolean;
  /** The middle of the part under discussion, in the figure's units. A figure that pans keeps it in view, except while playing. */
  centreX?: number | undefined;
  children: ReactNode;
}

/** A diagram that scales to its space while its labels stay legible, has a text equivalent, and can be exported. */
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
  useFingerDrags(ref);
  const playing = useContext(PlayingContext);

  return (
    <figure
      ref={ref}
      className={wide ? 'figure wide' : 'figure'}
      style={{ '--figure-width': width, '--figure-height': height } as CSSProperties}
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
      {wide && (
        <PanBar
          figure={ref}
          subject={playing || centreX === undefined ? undefined : centreX / width}
        />
      )}
      {!playing && (
        <figcaption className="visually-hidden">
          {typeof description === 'string' ? description : description()}
        </figcaption>
      )}
    </figure>
  );
}
