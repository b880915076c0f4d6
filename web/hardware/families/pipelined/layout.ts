/** Where a pipeline's stages go. Up to five fit in one row, and more wrap into several. */
import type { PipelinedDesign } from '../../../core/design.ts';
import type { Point } from '../../../ui/glyphs.tsx';

export interface Slot {
  /** The centre of the stage's logic, and of its register. */
  logicX: number;
  registerX: number;
  y: number;
}

export interface PipelineLayout {
  /** One for each round, then one for the output. */
  slots: Slot[];
  rowY: number;
  /** The side of a round's glyph. */
  size: number;
  roomy: boolean;
  /** Whether blocks pass through more than once. */
  loops: boolean;
  /** The points that a block passes on its way from one slot's register into the next. */
  between: (from: number, to: number) => Point[];
  /** A block stops at a slot's register, or at `WAITING_STOP` before the first. */
  positionOf: (stop: number) => Point;
  /** The corners of the wire between two stops, forward or backward. */
  route: (from: number, to: number) => Point[];
  statePanel: Point;
  outputPanel: Point;
}

export const WAITING_STOP = -1;
export const WAITING_X = 128;
export const LOOP_MUX = { x: 168, width: 20, height: 64 };
export const LOOP_INPUT_OFFSET = 18;
export const ONE_ROW_HEIGHT = 226;
const LOOP_RISER_X = 154;
const LEFT = 198;
const MOST_IN_ROW = 7;

export function pipelineLayout({
  drawing: { roles },
  cipher: { rounds },
}: PipelinedDesign): PipelineLayout {
  const depth = roles.stages.length;
  const rows = Math.ceil((depth + 1) / MOST_IN_ROW);
  const columns = Math.ceil((depth + 1) / rows);
  const roomy = rows === 1;
  const right = roomy ? 1230 : 836;
  const pitch = (right - LEFT) / columns;
  const size = roomy ? 96 : Math.floor(pitch * 0.48);
  const rowY = roomy ? 92 : 104 - 22 * (rows - 1);
  const rowPitch = rows === 2 ? 180 : 138;
  const belowRow = roomy ? 122 : rowPitch / 2;

  const slots = Array.from({ length: depth + 1 }, (_, index): Slot => {
    const left = LEFT + (index % columns) * pitch;
    const y = rowY + Math.floor(index / columns) * rowPitch;
    const slack = pitch - size - (roomy ? 56 : 36);
    return {
      logicX: left + slack * 0.55 + size / 2,
      registerX: left + slack * 0.85 + size + (roomy ? 28 : 19),
      y,
    };
  });

  function between(from: number, to: number): Point[] {
    const [start, end] = [slots[from], slots[to]];
    if (!start || !end || (to > from && start.y === end.y)) return [];
    const exitX = start.registerX + (roomy ? 38 : 24);
    const entryX = to === 0 ? LOOP_RISER_X : LEFT - 12;
    const entryY = end.y + (to === 0 ? LOOP_INPUT_OFFSET : 0);
    return [
      [exitX, start.y],
      [exitX, start.y + belowRow],
      [entryX, start.y + belowRow],
      [entryX, entryY],
    ];
  }

  const positionOf = (stop: number): Point => [
    slots[stop]?.registerX ?? WAITING_X,
    slots[stop]?.y ?? rowY,
  ];
  const follows = (from: number, to: number): boolean =>
    to === from + 1 || (from === depth - 1 && to === 0);
  function route(from: number, to: number): Point[] {
    if (follows(from, to)) return between(from, to);
    return follows(to, from) ? between(to, from).reverse() : [];
  }

  const panels: Record<'statePanel' | 'outputPanel', Point> = roomy
    ? { statePanel: [LEFT, 238], outputPanel: [760, 238] }
    : { statePanel: [855, 0], outputPanel: [862, 236] };
  return { slots, rowY, size, roomy, loops: depth < rounds, between, positionOf, route, ...panels };
}
