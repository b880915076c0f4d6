/** Puts labels beside their marks so that none covers another, a mark or a line. */
import type { Box } from '../../ui/glyphs.tsx';

export type Position = readonly [x: number, y: number];
type Segment = readonly [Position, Position];

export interface LabelRequest {
  id: string;
  at: Position;
  width: number;
  height: number;
  /**
   * The furthest from its mark that an optional label may go. With this set, it is also left out
   * rather than have its leader line cross another mark.
   */
  reach?: number | undefined;
}

export interface PlacedLabel extends Box {
  /** From the mark to a label that could not stand next to it. */
  leader?: Segment;
}

export interface Surroundings {
  area: Box;
  marks: readonly Position[];
  markRadius: number;
  /** Crossed only where there is no other room nearby. */
  lines: readonly Segment[];
}

const DISTANCES = [2, 16, 30, 46, 64, 86, 112, 144, 184];
/** Right and left first, then above and below, then between. In sixteenths of a turn. */
const DIRECTIONS = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5];
const LINE_COST = 45;
const LEADER_COST = 25;

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isWithin(box: Box, { x, y, width, height }: Box): boolean {
  return (
    box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height
  );
}

/** Clips the segment to the box's two slabs, and sees whether any of it is left. */
function crosses([[x0, y0], [x1, y1]]: Segment, box: Box): boolean {
  let [enter, leave] = [0, 1];
  for (const [start, run, low, size] of [
    [x0, x1 - x0, box.x, box.width],
    [y0, y1 - y0, box.y, box.height],
  ] as const) {
    if (run === 0 && (start < low || start > low + size)) return false;
    if (run === 0) continue;
    const times = [(low - start) / run, (low + size - start) / run];
    [enter, leave] = [Math.max(enter, Math.min(...times)), Math.min(leave, Math.max(...times))];
  }
  return enter < leave;
}

function candidate(
  { at, width, height }: LabelRequest,
  radius: number,
  distance: number,
  direction: number,
): PlacedLabel {
  const [dx, dy] = [Math.cos((direction * Math.PI) / 8), Math.sin((direction * Math.PI) / 8)];
  // Scaled to a square, so that a diagonal label clears the mark's corner.
  const toSquare = 1 / Math.max(Math.abs(dx), Math.abs(dy));
  const reach = radius * toSquare + distance;
  const touch: Position = [at[0] + dx * reach, at[1] + dy * reach];
  const side = (part: number): number => (Math.abs(part) < 0.1 ? 0 : Math.sign(part));
  const box = {
    x: touch[0] + ((side(dx) - 1) * width) / 2,
    y: touch[1] + ((dy * toSquare - 1) * height) / 2,
    width,
    height,
  };
  return distance > 10
    ? { ...box, leader: [[at[0] + dx * radius, at[1] + dy * radius], touch] }
    : box;
}

function reachOf({ id, reach }: LabelRequest, needed: ReadonlySet<string>): number | undefined {
  return needed.has(id) ? undefined : reach;
}

function placeInOrder(
  requests: readonly LabelRequest[],
  needed: ReadonlySet<string>,
  { area, marks, markRadius, lines }: Surroundings,
): { placed: Map<string, PlacedLabel>; costs: Map<LabelRequest, number> } {
  const markBoxes = marks.map(([x, y]) => ({
    x: x - markRadius,
    y: y - markRadius,
    width: 2 * markRadius,
    height: 2 * markRadius,
  }));
  const placed = new Map<string, PlacedLabel>();
  const costs = new Map<LabelRequest, number>();
  for (const request of requests) {
    const others = [...placed.values()];
    let [best, least]: [PlacedLabel | undefined, number] = [undefined, Infinity];
    const reach = reachOf(request, needed);
    const own = { x: request.at[0], y: request.at[1], width: 0.1, height: 0.1 };
    for (const distance of DISTANCES.filter((distance) => distance <= (reach ?? Infinity))) {
      for (const [rank, direction] of DIRECTIONS.entries()) {
        let cost = distance + rank / 2;
        if (cost >= least) break;
        const label = candidate(request, markRadius, distance, direction);
        const { leader } = label;
        const blocked =
          !isWithin(label, area) ||
          markBoxes.some((mark) => overlaps(label, mark)) ||
          others.some(
            (other) =>
              overlaps(label, other) ||
              (other.leader && crosses(other.leader, label)) ||
              (leader && crosses(leader, other)),
          );
        if (blocked) continue;
        cost += LINE_COST * lines.filter((line) => crosses(line, label)).length;
        const passed = leader
          ? markBoxes.filter((mark) => !overlaps(mark, own) && crosses(leader, mark)).length
          : 0;
        if (passed > 0 && reach !== undefined) continue;
        cost += LEADER_COST * passed;
        if (cost < least) [best, least] = [label, cost];
      }
    }
    if (best) placed.set(request.id, best);
    costs.set(request, least);
  }
  return { placed, costs };
}

const PASSES = 6;
const MISSING_COST = 400;

/**
 * Places labels greedily, in several passes, and keeps the best pass. In each pass, among labels of
 * equal reach, those that were placed worst before go first. A label with no room is left out,
 * those in `needed` last.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  needed: ReadonlySet<string>,
  surroundings: Surroundings,
): Map<string, PlacedLabel> {
  const urgency = new Map(
    requests.map((request) => [request, needed.has(request.id) ? MISSING_COST : 0]),
  );
  const rank = (request: LabelRequest): number =>
    -(reachOf(request, needed) ?? Number.MAX_SAFE_INTEGER);
  let [best, least] = [new Map<string, PlacedLabel>(), Infinity];
  for (let pass = 0; pass < PASSES; pass++) {
    const order = [...requests].sort(
      (a, b) => rank(a) - rank(b) || (urgency.get(b) ?? 0) - (urgency.get(a) ?? 0),
    );
    const { placed, costs } = placeInOrder(order, needed, surroundings);
    let total = 0;
    for (const [request, cost] of costs) {
      const charged =
        cost < Infinity ? cost : MISSING_COST * (needed.has(request.id) ? requests.length : 1);
      urgency.set(request, (urgency.get(request) ?? 0) + charged);
      total += charged;
    }
    if (total < least) [best, least] = [placed, total];
  }
  return best;
}
