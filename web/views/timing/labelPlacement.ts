/** Finds room on a drawn schematic for one more box. */
import { sort } from 'd3-array';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from '../../hardware/schematic/context.ts';
import type { Box } from '../../ui/glyphs.tsx';
import { range } from '../../core/range.ts';
import { centreOf } from './wireRouter.ts';
import type { Geometry } from './geometry.ts';

const GRID = 6;
const MARGIN = 4;
/** Room for an arrow between the new box and the part that it stands near. */
const ARROW_ROOM = 24;
/** How much further away a box may stand, so that its arrow crosses no text. */
const DETOUR = 120;
const ARROW_SAMPLES = 16;

function within(distance: number, a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + distance &&
    b.x < a.x + a.width + distance &&
    a.y < b.y + b.height + distance &&
    b.y < a.y + a.height + distance
  );
}

/** The place nearest to a part where a box of this size touches nothing else. */
export function freeSpot(
  { width, height }: Pick<Box, 'width' | 'height'>,
  near: Box,
  { occupied, texts }: Pick<Geometry, 'occupied' | 'texts'>,
): Box | undefined {
  const [nearX, nearY] = centreOf(near);
  const steps = (room: number): number[] =>
    range(Math.floor((room - 2 * MARGIN) / GRID)).map((step) => MARGIN + step * GRID);
  const free = steps(SCHEMATIC_HEIGHT - height).flatMap((y) => {
    const row = { x: 0, y, width: SCHEMATIC_WIDTH, height };
    const inRow = occupied.filter((box) => within(MARGIN, row, box));
    return steps(SCHEMATIC_WIDTH - width)
      .map((x) => ({ x, y, width, height }))
      .filter((spot) => !within(ARROW_ROOM, spot, near))
      .filter((spot) => !inRow.some((box) => within(MARGIN, spot, box)));
  });
  const outside = texts.filter((text) => !within(-MARGIN, text, near));
  const distance = (spot: Box): number => {
    const [x, y] = centreOf(spot);
    return Math.hypot(x - nearX, y - nearY);
  };
  const crossesText = (spot: Box): boolean => {
    const [x, y] = centreOf(spot);
    return range(ARROW_SAMPLES).some((sample) => {
      const t = sample / ARROW_SAMPLES;
      const point = { x: x + t * (nearX - x), y: y + t * (nearY - y), width: 0, height: 0 };
      return outside.some((text) => within(0, point, text));
    });
  };
  const [nearest, ...others] = sort(free, distance);
  if (!nearest) return undefined;
  const close = others.filter((spot) => distance(spot) < distance(nearest) + DETOUR);
  return [nearest, ...close].find((spot) => !crossesText(spot)) ?? nearest;
}
