/** Reads a drawn schematic's parts and wires back, so that a path can be laid over any family's. */
import type { Box, Point } from '../ui/glyphs.tsx';
import type { Part } from './parts.ts';
import { routerOver } from './routes.ts';
import type { Router } from './routes.ts';

export interface Survey {
  parts: Part[];
  /** Glyphs with text, which a line must pass behind. */
  lettered: Box[];
  /** All text, which a line off the drawn wires must pass behind. */
  texts: Box[];
  route: Router;
}

export function survey(drawing: SVGGElement): Survey {
  const toDrawing = (element: SVGGraphicsElement, x: number, y: number): Point => {
    const matrix = drawing
      .getCTM()
      ?.inverse()
      .multiply(element.getCTM() ?? new DOMMatrix());
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];
  };
  const boxOf = (rect: SVGRectElement): Box => {
    const [x, y] = toDrawing(rect, rect.x.baseVal.value, rect.y.baseVal.value);
    return { x, y, width: rect.width.baseVal.value, height: rect.height.baseVal.value };
  };
  const parts = Array.from(
    drawing.querySelectorAll<SVGRectElement>('[data-part]'),
    (rect): Part => ({ ...boxOf(rect), signal: rect.dataset.part ?? '' }),
  );
  const lettered = Array.from(
    drawing.querySelectorAll<SVGRectElement>('rect.part:has(+ text)'),
    boxOf,
  );
  const texts = Array.from(drawing.querySelectorAll('text'), (text): Box => {
    const { x, y, width, height } = text.getBBox();
    const [left, top] = toDrawing(text, x, y);
    return { x: left, y: top, width, height };
  });
  const wires = Array.from(drawing.querySelectorAll<SVGPolylineElement>('polyline.wire'), (line) =>
    Array.from(line.points, ({ x, y }) => toDrawing(line, x, y)),
  );
  // A part that is also marked piece by piece gives way to its pieces.
  const holds = (whole: Part, piece: Part): boolean =>
    piece.x > whole.x &&
    piece.y > whole.y &&
    piece.x + piece.width < whole.x + whole.width &&
    piece.y + piece.height < whole.y + whole.height;
  return {
    parts: parts.filter((whole) => !parts.some((piece) => holds(whole, piece))),
    lettered,
    texts,
    route: routerOver(wires),
  };
}
