import { brushX } from 'd3-brush';
import type { BrushBehavior, D3BrushEvent } from 'd3-brush';
import { select } from 'd3-selection';
import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { pixelsFromLeft } from '../pixelsFromLeft.ts';
import type { Range } from '../../core/trace-files/container.ts';
import { useSize } from '../useSize.ts';
import { pathOf, thinned, valueScale } from './geometry.ts';
import type { Lane } from './lanes.ts';
import { centred, fitted, sampleScale, spanOf } from './viewport.ts';

interface OverviewProps {
  lane: Lane;
  extent: Range;
  view: Range;
  onView: (view: Range) => void;
}

const HEIGHT = 44;

/** The whole trace in small, with a brush for the part in view. Keys and buttons do the same. */
export function Overview({ lane, extent, view, onView }: OverviewProps): ReactNode {
  const [box, { width }] = useSize();
  const surface = useRef<SVGGElement>(null);
  const brush = useRef<{ behaviour: BrushBehavior<unknown>; dragging: boolean }>(undefined);
  const { start, end } = extent;

  const path = useMemo(() => {
    const { curves, domain } = thinned(lane, { start, end }, width);
    const x = sampleScale({ start, end }, 0, width);
    return pathOf(curves[0]?.points ?? [], x, valueScale(domain, 0, HEIGHT));
  }, [lane, start, end, width]);

  const onBrush = useEffectEvent(({ selection, type, sourceEvent }: D3BrushEvent<unknown>) => {
    if (!sourceEvent || !brush.current) return;
    brush.current.dragging = type !== 'end';
    const at = (pixel = 0): number => start + (pixel / width) * spanOf(extent);
    const [from, to] = (selection ?? []) as number[];
    if (selection) onView(fitted({ start: at(from), end: at(to) }, extent));
    else if (type === 'end') {
      const figure = surface.current?.ownerSVGElement;
      const { clientX } = sourceEvent as Partial<MouseEvent>;
      if (figure && clientX !== undefined)
        onView(centred(at(pixelsFromLeft(figure, clientX)), spanOf(view), extent));
    }
  });

  useEffect(() => {
    if (!surface.current) return;
    const behaviour = brushX()
      .extent([
        [0, 1],
        [Math.max(1, width), HEIGHT - 1],
      ])
      .on('brush end', (event: D3BrushEvent<unknown>) => onBrush(event));
    brush.current = { behaviour, dragging: false };
    select(surface.current).call(behaviour);
  }, [width]);

  useEffect(() => {
    if (!surface.current || !brush.current || brush.current.dragging) return;
    const pixel = (sample: number): number => ((sample - start) / (end - start)) * width;
    const from = pixel(view.start);
    // With everything in view there is no selection, so that a drag draws a new one.
    brush.current.behaviour.move(
      select(surface.current),
      spanOf(view) < end - start ? [from, Math.max(from + 3, pixel(view.end))] : null,
    );
  });

  return (
    <div ref={box} className="overview" title="Drag to choose the samples in view">
      <svg height={HEIGHT} aria-hidden="true">
        <path d={path} />
        <g ref={surface} className="gestures" />
      </svg>
    </div>
  );
}
