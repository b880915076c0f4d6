/** Finds the way from one part of a schematic to another along the wires that it draws. */
import type { Box, Point } from '../../ui/glyphs.tsx';

/** Wires are cut into pieces this long, so that a route can join or leave one anywhere. */
const PIECE = 10;
/** A route may step between wires, as through a multiplexer, if the step is short. */
const LONGEST_STEP = 58;
const STEP_COST = 12;
/** A route that needs more steps than this is not a wire of the drawing. */
const MOST_STEPPED = 125;
const NEAR = 14;

interface WirePoint {
  at: Point;
  /** The next place downstream on its wire. */
  next?: WirePoint;
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pointsAlong(wire: readonly Point[]): WirePoint[] {
  const points = wire.flatMap((from, corner): Point[] => {
    const to = wire[corner + 1] ?? from;
    const pieces = Math.max(1, Math.ceil(distance(from, to) / PIECE));
    return Array.from({ length: pieces }, (_, piece) => [
      from[0] + ((to[0] - from[0]) * piece) / pieces,
      from[1] + ((to[1] - from[1]) * piece) / pieces,
    ]);
  });
  const places = points.map((at): WirePoint => ({ at }));
  places.forEach((place, index) => (place.next = places[index + 1]));
  return places;
}

function outside([x, y]: Point, box: Box): number {
  return Math.hypot(
    Math.max(0, box.x - x, x - box.x - box.width),
    Math.max(0, box.y - y, y - box.y - box.height),
  );
}

/** Whether a wire enters the box here, or ends beside it. A wire that starts in the box does not count. */
function leadsInto(place: WirePoint, before: WirePoint | undefined, box: Box): boolean {
  if (!place.next) return outside(place.at, box) <= NEAR;
  return before?.next === place && outside(before.at, box) > 0 && outside(place.at, box) === 0;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export type Router = (from: Box, to: Box) => Point[] | undefined;

/** Each wire runs from its source to its sink, and is followed only that way. */
export function routerOver(wires: readonly (readonly Point[])[]): Router {
  const places = wires.flatMap(pointsAlong);
  return (from, to) => {
    if (from === to) return undefined;
    const reached = new Map<WirePoint, { cost: number; stepped: number; before?: WirePoint }>();
    for (const place of places) {
      const gap = outside(place.at, from);
      if (gap <= NEAR) reached.set(place, { cost: gap * STEP_COST, stepped: gap });
    }
    const open = new Map(reached);
    while (open.size > 0) {
      const [place, { cost, stepped }] = [...open].reduce((least, entry) =>
        entry[1].cost < least[1].cost ? entry : least,
      );
      open.delete(place);
      if (leadsInto(place, reached.get(place)?.before, to)) {
        const route: Point[] = [];
        for (let back: WirePoint | undefined = place; back; back = reached.get(back)?.before)
          route.unshift(back.at);
        return route;
      }
      for (const other of places) {
        const length = distance(place.at, other.at);
        const step = other === place.next ? 0 : length;
        if (step > LONGEST_STEP || stepped + step > MOST_STEPPED) continue;
        const way = {
          cost: cost + length + step * STEP_COST,
          stepped: stepped + step,
          before: place,
        };
        if (way.cost >= (reached.get(other)?.cost ?? Infinity)) continue;
        reached.set(other, way);
        open.set(other, way);
      }
    }
    return undefined;
  };
}

/** The first `share` of a line's length. */
export function partOfLine(line: readonly Point[], share: number): Point[] {
  const lengths = line.map((point, place) => distance(point, line[place + 1] ?? point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  const kept: Point[] = [];
  for (const [place, from] of line.entries()) {
    const [length = 0, to = from] = [lengths[place], line[place + 1]];
    kept.push(from);
    if (left < length)
      return [
        ...kept,
        [
          from[0] + ((to[0] - from[0]) * left) / length,
          from[1] + ((to[1] - from[1]) * left) / length,
        ],
      ];
    left -= length;
  }
  return kept;
}
