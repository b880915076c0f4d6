/** Reads the positions of a schematic's parts and wires from the page, so that a path can be drawn over any schematic. */
import { pairs } from 'd3-array';
import type { Box, Point } from '../../ui/glyphs.tsx';
import type { Part } from './parts.ts';
import { routerOver } from './wireRouter.ts';
import type { Router } from './wireRouter.ts';

export interface Geometry {
  parts: Part[];
  /** Glyphs with text, which a line must pass behind. */
  labelledGlyphs: Box[];
  /** All text, which a line off the drawn wires must pass behind. */
  texts: Box[];
  /** Everything that is drawn, except the room inside frames. */
  occupied: Box[];
  route: Router;
}

/** A shape larger than this both ways is a frame around others. */
const FRAME_SIZE = 120;

function spanning([x1, y1]: Point, [x2, y2]: Point): Box {
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1),
    height: Math.abs(y2 - y1),
  };
}

function edgesOf(box: Box): Box[] {
  const { x, y, width, height } = box;
  if (Math.min(width, height) < FRAME_SIZE) return [box];
  return [
    { ...box, height: 0 },
    { ...box, width: 0 },
    { ...box, y: y + height, height: 0 },
    { ...box, x: x + width, width: 0 },
  ];
}

export function measureGeometry(drawing: SVGGElement): Geometry {
  const toDrawing = (element: SVGGraphicsElement, x: number, y: number): Point => {
    const matrix = drawing
      .getCTM()
      ?.inverse()
      .multiply(element.getCTM() ?? new DOMMatrix());
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];
  };
  const boxOf = (element: SVGGraphicsElement): Box => {
    const { x, y, width, height } = element.getBBox();
    const [left, top] = toDrawing(element, x, y);
    return { x: left, y: top, width, height };
  };
  const parts = Array.from(
    drawing.querySelectorAll<SVGRectElement>('[data-part]'),
    (rect): Part => ({ ...boxOf(rect), signal: rect.dataset.part ?? '' }),
  );
  const labelledGlyphs = Array.from(
    drawing.querySelectorAll<SVGRectElement>('rect.part:has(+ text)'),
    boxOf,
  );
  const texts = Array.from(drawing.querySelectorAll('text'), boxOf);
  // A path of scattered shapes would count the room between them. Each of them is marked as a part.
  const shapes = Array.from(
    drawing.querySelectorAll<SVGGraphicsElement>(
      'rect, circle, polygon, path:not([data-scattered] *)',
    ),
    boxOf,
  );
  const wires = Array.from(drawing.querySelectorAll<SVGPolylineElement>('polyline.wire'), (line) =>
    Array.from(line.points, ({ x, y }) => toDrawing(line, x, y)),
  );
  // If a part's pieces are marked too, only the pieces are kept.
  const holds = (whole: Part, piece: Part): boolean =>
    piece.x > whole.x &&
    piece.y > whole.y &&
    piece.x + piece.width < whole.x + whole.width &&
    piece.y + piece.height < whole.y + whole.height;
  return {
    parts: parts.filter((whole) => !parts.some((piece) => holds(whole, piece))),
    labelledGlyphs,
    texts,
    occupied: [
      ...texts,
      ...shapes.flatMap(edgesOf),
      ...wires.flatMap((wire) => pairs(wire, spanning)),
    ],
    route: routerOver(wires),
  };
}
