import { brushX } from 'd3-brush';
import type { D3BrushEvent } from 'd3-brush';
import { pointer, select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import type { D3ZoomEvent } from 'd3-zoom';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../core/trace-files/container.ts';
import { fitted, LEAST_SPAN, spanOf } from './viewport.ts';

interface GesturesProps {
  left: number;
  top: number;
  width: number;
  height: number;
  extent: Range;
  view: Range;
  onView: (view: Range) => void;
  /** A click, in the figure's own units. */
  onPoint: (x: number, y: number) => void;
}

/** A shorter drag counts as a click. */
const LEAST_DRAG = 5;

/** Drag to zoom to a stretch; wheel or pinch to zoom; Shift-drag or touch to pan; click to choose. */
export function Gestures(props: GesturesProps): ReactNode {
  const { left, top, width, height, extent, view, onView, onPoint } = props;
  const surface = useRef<SVGGElement>(null);
  const total = spanOf(extent);

  const transformOfView = useEffectEvent(() =>
    zoomIdentity
      .scale(total / spanOf(view))
      .translate(((extent.start - view.start) / total) * width, 0),
  );
  const showShare = useEffectEvent((of: 'extent' | 'view', from: number, to: number) => {
    const base = of === 'view' ? view : extent;
    const at = (pixel: number): number => base.start + (pixel / width) * spanOf(base);
    onView(fitted({ start: at(from), end: at(to) }, extent));
  });
  const point = useEffectEvent((x: number, y: number) => onPoint(left + x, top + y));

  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const target = select(element);
    const area: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    let zooming = false;
    const zoomer = zoom<SVGGElement, unknown>()
      .extent(area)
      .translateExtent(area)
      .scaleExtent([1, Math.max(1, total / LEAST_SPAN)])
      .filter((event: MouseEvent | TouchEvent) => {
        // The view may have been moved by other means since the last gesture.
        const transform = transformOfView();
        if (!zooming) target.property('__zoom', transform);
        // With nothing to pan, one finger scrolls the page.
        if ('touches' in event) return event.touches.length > 1 || transform.k > 1;
        return event.type !== 'mousedown' || event.shiftKey;
      })
      .on('start end', ({ type }: { type: string }) => (zooming = type === 'start'))
      .on('zoom', ({ transform }: D3ZoomEvent<SVGGElement, unknown>) =>
        showShare('extent', transform.invertX(0), transform.invertX(width)),
      );
    const brush = brushX()
      .extent(area)
      .touchable(false)
      .keyModifiers(false)
      .filter((event: MouseEvent) => !event.shiftKey && event.button === 0)
      .on('end', ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        if (!sourceEvent) return;
        const [from = 0, to = 0] = (selection ?? []) as number[];
        brush.clear(target);
        if (to - from >= LEAST_DRAG) showShare('view', from, to);
        else point(...pointer(sourceEvent, element));
      });
    target.call(brush).call(zoomer).on('dblclick.zoom', null);
    return () => {
      target.on('.zoom .brush', null).selectAll('*').remove();
    };
  }, [width, height, total]);

  return (
    <g
      ref={surface}
      className="target gestures"
      transform={`translate(${left} ${top})`}
      onDoubleClick={() => onView(extent)}
    />
  );
}
