/** Places a gadget's equations in share lanes: sources, registers, logic, registers, names. */
import type { Gadget } from '../../../../build/gadgets/gadgets.js';
import type { Point } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { LABEL_EMS, shortener } from '../shortNames.ts';
import { HEIGHT } from '../scene.ts';
import { equationsOf } from './listing.ts';
import type { Equation, Token } from './listing.ts';
import { namesWidth } from './typesetting.tsx';

export const CIRCUIT_WIDTH = 836;
export const NAME_SIZE = 21;
const LEGEND_HEIGHT = 32;
const LINE = 42;
const LEFT = 36;
const LANE_PADDING = 18;
/** A small gadget is drawn larger, if no equation then needs a second line. */
const ZOOMS = [1.6, 1.3];

export type Placed = Token & { x: number; y: number; width: number };

interface PlacedLane {
  /** Random bits, and wires that are no share, have a lane without a number. */
  share: number | undefined;
  y: number;
  height: number;
}

/** All but `height` is in units of `zoom`. */
export interface Layout {
  zoom: number;
  width: number;
  /** Whether every equation has one line, and the lanes need no scrolling. */
  fits: boolean;
  lanes: PlacedLane[];
  tokens: Placed[];
  /** From the end of each equation to its name. */
  leads: { share: number | undefined; points: Point[] }[];
  /** Where the registers that hold the sources are. */
  barrier: number;
  height: number;
}

function widthOf(token: Token): number {
  if (token.kind === 'names') return Math.max(30, namesWidth(token.names, NAME_SIZE) + 10);
  if (token.kind === 'register') return 18;
  if (token.sign === 'then') return 50;
  return token.wire === undefined ? 11 : 20;
}

function wrapped(tokens: readonly Token[], room: number): Token[][] {
  const lines: Token[][] = [];
  let used = Infinity;
  for (const token of tokens) {
    if (used + widthOf(token) > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(token);
    used += widthOf(token);
  }
  return lines;
}

function layOutAt(zoom: number, gadget: Gadget, equations: readonly Equation[]): Layout {
  const width = CIRCUIT_WIDTH / zoom;
  const chip = (name: string, wire: number): Token => ({ kind: 'names', names: [name], wire });
  const sources = gadget.logic.wires.flatMap(({ op, name, share }, wire) =>
    op === 'source' ? [{ share, token: chip(name ?? '', wire) }] : [],
  );
  const sourcePitch = Math.max(...sources.map(({ token }) => widthOf(token))) + 5;
  const isCrowded = gadget.inputs.length > 3 || gadget.random.length > 3;
  const sourceColumns = isCrowded && sourcePitch < width / 8 ? 2 : 1;
  const barrier = LEFT + sourceColumns * sourcePitch + 2;
  const nameWidth = Math.max(...equations.map(({ name, wire }) => widthOf(chip(name, wire))));
  const registerX = width - nameWidth - 26;
  const logicX = barrier + 18;
  const room = registerX - 10 - logicX;

  const contents = [...range(gadget.shareCount), undefined]
    .map((share) => {
      const rows = equations
        .filter((equation) => equation.share === share)
        .map((equation) => ({
          equation,
          lines: wrapped(equation.tokens, room),
        }));
      const held = sources.filter((source) => source.share === share);
      const lineCount = rows.reduce((sum, { lines }) => sum + lines.length, 0);
      return { share, rows, held, lineCount, sourceLines: Math.ceil(held.length / sourceColumns) };
    })
    .filter(({ rows, held }) => rows.length + held.length > 0);
  const needs = contents.map(
    ({ lineCount, sourceLines }) => Math.max(lineCount, sourceLines) * LINE + LANE_PADDING,
  );
  const needed = needs.reduce((sum, need) => sum + need * zoom, LEGEND_HEIGHT);
  const height = needed > HEIGHT + LINE ? needed : HEIGHT;
  const stretch = (height - LEGEND_HEIGHT) / (needed - LEGEND_HEIGHT);

  const fits =
    height === HEIGHT &&
    contents.every(({ rows, lineCount }) => lineCount === rows.length) &&
    equations.every(({ tokens }) => tokens.every((token) => widthOf(token) < room));

  const layout: Layout = { zoom, width, fits, lanes: [], tokens: [], leads: [], barrier, height };
  const place = (token: Token, x: number, y: number): void => {
    layout.tokens.push({ ...token, x, y, width: widthOf(token) });
  };
  let top = 0;
  contents.forEach(({ share, rows, held, lineCount, sourceLines }, lane) => {
    const laneHeight = (needs[lane] ?? 0) * stretch;
    const lineY = (line: number, count: number): number =>
      top +
      laneHeight / 2 +
      (line - (count - 1) / 2) * Math.min(1.5 * LINE, (laneHeight - LANE_PADDING) / count);
    layout.lanes.push({ share, y: top + 3, height: laneHeight - 6 });
    held.forEach(({ token }, at) =>
      place(
        token,
        LEFT + ((at % sourceColumns) + 0.5) * sourcePitch,
        lineY(Math.floor(at / sourceColumns), sourceLines),
      ),
    );
    let line = 0;
    for (const { equation, lines } of rows) {
      let [x, y] = [logicX, 0];
      for (const tokens of lines) {
        [x, y] = [logicX, lineY(line++, lineCount)];
        for (const token of tokens) {
          place(token, x + widthOf(token) / 2, y);
          x += widthOf(token);
        }
      }
      const nameX = width - nameWidth / 2 - 8;
      layout.leads.push({
        share,
        points: [
          [x + 2, y],
          [nameX, y],
        ],
      });
      if (equation.register !== undefined)
        place({ kind: 'register', wire: equation.register }, registerX, y);
      place(chip(equation.name, equation.wire), nameX, y);
    }
    top += laneHeight;
  });
  return layout;
}

export function layOut(written: Gadget): Layout {
  const shorten = shortener(written, LABEL_EMS);
  const wires = written.logic.wires.map((wire) => ({
    ...wire,
    name: wire.name && shorten(wire.name),
  }));
  const gadget = { ...written, logic: { wires } };
  const equations = equationsOf(gadget);
  const enlarged = ZOOMS.map((zoom) => layOutAt(zoom, gadget, equations));
  return enlarged.find(({ fits }) => fits) ?? layOutAt(1, gadget, equations);
}
