/** How large each block is, and where a group's members go within it. */
import { max } from 'd3-array';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Box } from '../../ui/glyphs.tsx';
import { textWidth } from '../../ui/plots/labels.ts';
import type { Size } from '../../ui/useSize.ts';
import { bitCount } from './blocks.ts';
import type { Block, Member } from './blocks.ts';

export const LINE = 22;
export const PADDING = 8;
export const PORT_POINT = 10;
export const CHAIN_GAP = 12;
export const OPERATOR_PITCH = 32;
const CELL_GAP = 4;
/** The shape of a group's grid. */
const COLUMNS_PER_ROW = 4;
const MOST_COLUMNS = 16;
const LONGEST_NAME = 34;
/** A larger group has no room for a count in each cell, unless it is a chain. */
const MOST_COUNTED = 4;
const MOST_COUNTED_IN_CHAIN = 24;

export const widthOf = (text: string): number => textWidth(text, 18);

export function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}

export function titleOf({ title, members }: Block): string {
  return shortened(title) + (members.length > 1 ? ` ×${members.length}` : '');
}

export function totalBits({ members }: Block): number {
  return bitCount(members.flatMap(({ signals }) => signals));
}

export interface Cell extends Box {
  member: Member;
  /** Whether it has a second line, for a count. */
  counted: boolean;
}

/** From the top left of the grid. */
export function cellsOf({ members, chained }: Block): Cell[] {
  const count = members.length;
  if (count < 2) return [];
  const counted = count <= (chained ? MOST_COUNTED_IN_CHAIN : MOST_COUNTED);
  const mostBits = counted ? (max(members, ({ signals }) => bitCount(signals)) ?? 0) : 0;
  const digits = max(members, ({ index }) => index.join('.').length) ?? 1;
  const width = 8 + 10.5 * Math.max(digits, String(mostBits).length, 1.5);
  const height = mostBits > 0 ? 2 * LINE : LINE + 2;
  const rows = Math.round(Math.sqrt(count / COLUMNS_PER_ROW));
  const columns = Math.min(MOST_COLUMNS, Math.ceil(count / rows));
  return members.map((member, place) => ({
    member,
    counted: mostBits > 0,
    x: (place % columns) * (width + (chained ? CHAIN_GAP : CELL_GAP)),
    y: Math.floor(place / columns) * (height + CELL_GAP),
    width,
    height,
  }));
}

export function gridSize(cells: readonly Cell[]): Size {
  return {
    width: max(cells, ({ x, width }) => x + width) ?? 0,
    height: max(cells, ({ y, height }) => y + height) ?? 0,
  };
}

export function sizeOf(block: Block): Size {
  const { kind, subtitle, operators = [] } = block;
  const title = widthOf(titleOf(block));
  if (kind === 'input' || kind === 'output')
    return { width: title + PADDING + PORT_POINT, height: LINE + 4 };
  if (kind === 'logic')
    return {
      width: title + 2 * PADDING,
      height: LINE + 2 * PADDING + operators.length * OPERATOR_PITCH,
    };
  const bits = formatNumber(totalBits(block));
  const grid = gridSize(cellsOf(block));
  const lines = [`${bits} of ${bits}`, 'logic only', shortened(subtitle ?? '')].map(widthOf);
  return {
    width: Math.max(title, grid.width, ...lines) + 2 * PADDING,
    height: (subtitle ? 3 : 2) * LINE + PADDING + (grid.height > 0 ? grid.height + PADDING : 0),
  };
}
