/** A path as lines on the schematic. */
import { pairs } from 'd3-array';
import type { Design } from '../../core/design.ts';
import type { PathElement } from '../../core/figures/measured/types.ts';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from '../../hardware/schematic/context.ts';
import type { Box, Point } from '../../ui/glyphs.tsx';
import { range } from '../../core/range.ts';
import { departureTimes } from './clockDomain.ts';
import { freeSpot } from './labelPlacement.ts';
import { isRegister, visitsOf } from './parts.ts';
import type { Part } from './parts.ts';
import { centreOf } from './wireRouter.ts';
import type { Geometry } from './geometry.ts';
import { bareName, registerInWords, withoutBit } from './captions.ts';

export interface Segment {
  line: Point[];
  /** False where the drawing has no such wire, as for control. */
  drawn: boolean;
  startNs: number;
  endNs: number;
}

interface PathPart extends Part {
  /** The last of the path's elements within it. */
  element: PathElement | undefined;
}

/** A label for what the schematic does not draw: a register at a path's end, or the whole path. */
export interface Tag extends PathPart {
  label: string;
}

export interface DrawnPath {
  parts: PathPart[];
  tags: Tag[];
  segments: Segment[];
}

const TAG = { height: 26, letter: 9, padding: 12 };
const BOTTOM_CENTRE = { x: SCHEMATIC_WIDTH / 2, y: SCHEMATIC_HEIGHT, width: 0, height: 0 };
const STUB = 26;
const ARC_POINTS = 24;

/** Where the line from a box's middle towards a point leaves the box. */
function edgeTowards(box: Box, [x, y]: Point): Point {
  const [middleX, middleY] = centreOf(box);
  const reach = Math.max(
    Math.abs(x - middleX) / (box.width / 2),
    Math.abs(y - middleY) / (box.height / 2),
    1,
  );
  return [middleX + (x - middleX) / reach, middleY + (y - middleY) / reach];
}

function curve(start: Point, control: Point, end: Point): Point[] {
  return range(ARC_POINTS + 1).map((step) => {
    const t = step / ARC_POINTS;
    const along = (axis: 0 | 1): number =>
      (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * end[axis];
    return [along(0), along(1)];
  });
}

/** An arc between two parts, a loop under one, or a stub where a tag found no room. */
function undrawnLine(from: Part | undefined, to: Part | undefined, straight: boolean): Point[] {
  const only = from ?? to;
  if (!only) return [];
  const [x, bottom] = [centreOf(only)[0], only.y + only.height];
  if (!from)
    return [
      [x - STUB, bottom + STUB],
      [x, bottom],
    ];
  if (!to)
    return [
      [x, bottom],
      [x + STUB, bottom + STUB],
    ];
  if (from === to) return curve([x - STUB, bottom], [x, bottom + 2 * STUB], [x + STUB, bottom]);
  const [start, end] = [centreOf(from), centreOf(to)];
  const control: Point = [
    (start[0] + end[0]) / 2,
    (start[1] + end[1]) / 2 + (straight ? 0 : Math.min(90, Math.abs(end[0] - start[0]) / 3)),
  ];
  return curve(edgeTowards(from, control), control, edgeTowards(to, control));
}

export function drawPath(
  path: readonly PathElement[],
  { parts, occupied, texts, route }: Geometry,
  design: Design,
): DrawnPath {
  const times = departureTimes(path);
  const passed = visitsOf(path, parts);
  const visits: { part?: Part; first: number; last: number }[] = [...passed];
  const drawn = passed.map(({ part }) => part);
  const arcs = pairs(drawn)
    .flatMap(([from, to]) => (route(from, to) ? [] : undrawnLine(from, to, false)))
    .map(([x, y]) => ({ x, y, width: 0, height: 0 }));
  const tags: Tag[] = [];
  const addTag = (element: PathElement | undefined, label: string, near: Box): Tag | undefined => {
    const size = { width: TAG.padding + TAG.letter * label.length, height: TAG.height };
    const spot = freeSpot(size, near, { occupied: [...occupied, ...arcs, ...tags], texts });
    const tag = spot && { ...spot, signal: withoutBit(element?.signal), element, label };
    if (tag) tags.push(tag);
    return tag;
  };
  const end = path.length - 1;
  const [launch, capture] = [path[0], path[end]];
  /** In words, or by the shorter name in the source if there is no room for those. */
  const addName = (element: PathElement | undefined, near: Box): Tag | undefined =>
    addTag(element, registerInWords(design, element?.signal), near) ??
    addTag(element, bareName(element?.signal), near);
  const [firstDrawn, lastDrawn] = [drawn[0], drawn.at(-1)];
  if (!firstDrawn || !lastDrawn) {
    addTag(capture, 'this path’s logic is not drawn', BOTTOM_CENTRE);
    return { parts: [], tags, segments: [] };
  }
  if (visits[0]?.first !== 0)
    visits.unshift({ part: addName(launch, firstDrawn), first: 0, last: 0 });
  if (visits.at(-1)?.last !== end)
    visits.push({ part: addName(capture, lastDrawn), first: end, last: end });

  const segments = visits.slice(1).map((to, place): Segment => {
    const from = visits[place];
    const atTag = tags.some((tag) => tag === from?.part || tag === to.part);
    const wire = !atTag && from?.part && to.part && route(from.part, to.part);
    // The line passes through small parts, so that the line is unbroken.
    const middle = (part: Part | undefined): Point[] =>
      part && !isRegister(part) && part.height < 40 ? [centreOf(part)] : [];
    const line = wire
      ? [...middle(from.part), ...wire, ...middle(to.part)]
      : undrawnLine(from?.part, to.part, atTag);
    return {
      line,
      drawn: Boolean(wire),
      startNs: times[from?.last ?? 0] ?? 0,
      endNs: times[to.first] ?? 0,
    };
  });
  const elements = new Map(passed.map(({ part, last }) => [part, path[last]]));
  return { parts: [...elements].map(([part, element]) => ({ ...part, element })), tags, segments };
}
