import { brush } from 'd3-brush';
import type { D3BrushEvent } from 'd3-brush';
import { select } from 'd3-selection';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Box } from '../../../ui/glyphs.tsx';
import type { Position } from '../placeLabels.ts';
import { MIN_DRAG } from '../useNearestPress.ts';

interface LimitBrushProps {
  area: Box;
  onDrag: (corner: Position, opposite: Position) => void;
}

/** A box dragged over the plot. The sliders do the same from the keyboard. */
export function LimitBrush({ area: { x, y, width, height }, onDrag }: LimitBrushProps): ReactNode {
  const surface = useRef<SVGGElement>(null);
  const report = useEffectEvent(({ selection }: D3BrushEvent<unknown>) => {
    const [from, to] = (selection ?? []) as Position[];
    if (from && to && Math.hypot(to[0] - from[0], to[1] - from[1]) >= MIN_DRAG) onDrag(from, to);
  });

  useEffect(() => {
    if (!surface.current) return;
    const group = select(surface.current);
    const behaviour = brush<unknown>()
      .extent([
        [x, y],
        [x + width, y + height],
      ])
      .keyModifiers(false)
      // A finger must be able to scroll the page.
      .touchable(false)
      .on('brush end', (event: D3BrushEvent<unknown>) => {
        if (!event.sourceEvent) return;
        report(event);
        if (event.type === 'end') behaviour.clear(group);
      });
    group.call(behaviour);
    return () => void group.on('.brush', null).selectAll('*').remove();
  }, [x, y, width, height]);

  return <g ref={surface} className="gestures" aria-hidden />;
}
