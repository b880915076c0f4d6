import { ZoomIn, ZoomOut } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { ZOOM_RANGE } from './params.ts';

const FEWEST_CYCLES = 4;

export function zoomedSpan(span: number, zoom: number): number {
  return Math.max(FEWEST_CYCLES, Math.round(span / 2 ** zoom));
}

export const ZoomButtons = memo(function ZoomButtons({
  zoom,
  span,
  onZoom,
}: {
  zoom: number;
  span: number;
  onZoom: (zoom: number) => void;
}): ReactNode {
  return (
    <>
      <button
        type="button"
        className="icon"
        aria-label="Zoom in"
        disabled={zoom >= ZOOM_RANGE.most || span <= FEWEST_CYCLES}
        onClick={() => onZoom(zoom + 1)}
      >
        <ZoomIn />
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Zoom out"
        disabled={zoom <= ZOOM_RANGE.least}
        onClick={() => onZoom(zoom - 1)}
      >
        <ZoomOut />
      </button>
    </>
  );
});
