import type { ReactNode } from 'react';
import { useMediaQuery } from '../../../ui/display.ts';
import { SlideFigure } from '../../../ui/deck/slide.tsx';
import { PANEL_GAP, PANEL_HEIGHT } from '../scene.ts';
import type { Slide } from '../scene.ts';

/** A slide's figure. Where there is no room for its panels side by side, they are stacked. */
export function Panels({ name, slide }: { name: string; slide: Slide }): ReactNode {
  const stacked = useMediaQuery('(width < 740px), (width < 1000px) and (orientation: portrait)');
  const [first, second] = slide.widths;
  const offset = stacked
    ? `${(first - second) / 2} ${PANEL_HEIGHT + PANEL_GAP}`
    : `${first + PANEL_GAP} 0`;
  return (
    <SlideFigure
      name={name}
      heading={slide.heading}
      source={slide.source}
      description={slide.description}
      // Stacked, it may scroll, which a keyboard must be able to do.
      box={{ tabIndex: stacked ? 0 : undefined }}
      width={stacked ? first : first + PANEL_GAP + second}
      height={stacked ? 2 * PANEL_HEIGHT + PANEL_GAP : PANEL_HEIGHT}
    >
      <g data-testid="first">{slide.panels[0]}</g>
      <g data-testid="second" transform={`translate(${offset})`}>
        {slide.panels[1]}
      </g>
    </SlideFigure>
  );
}
