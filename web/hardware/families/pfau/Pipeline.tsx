import { memo } from 'react';
import type { ReactNode } from 'react';
import type { CellRoles } from '../../../../hdl/catalogue/roles/pfau.ts';
import { wordHex } from '../../../core/text/hex.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { LINES } from './snapshot.ts';
import type { PfauSnapshot } from './snapshot.ts';
import { Adder, Label, lit, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { FINAL_ADDER, MAIN_Y, ROUNDS_LEFT, ROUNDS_RIGHT } from './layout.ts';
import { Tokens } from './Tokens.tsx';

const LEFT = ROUNDS_LEFT + 14;
const RIGHT = ROUNDS_RIGHT - 14;
const BAR_HEIGHT = 34;
const WORDS_Y = 214;

interface Folds {
  rows: number;
  cellsInRow: number;
  pitch: number;
  rowY: (row: number) => number;
  /** The middle of a cell's register. */
  positionOf: (cell: number) => Point;
  cornersAfter: (cell: number) => Point[];
}

/** Whole rounds in each row. */
function foldsOf(rounds: number): Folds {
  const rows = rounds % 5 === 0 ? 5 : 4;
  const cellsInRow = (LINES * rounds) / rows;
  const pitch = (RIGHT - LEFT) / cellsInRow;
  const rowPitch = 408 / rows;
  const rowY = (row: number): number => rowPitch * (row + 0.56);
  const rowOf = (cell: number): number => Math.floor(cell / cellsInRow);
  function cornersAfter(cell: number): Point[] {
    if ((cell + 1) % cellsInRow !== 0) return [];
    const y = rowY(rowOf(cell));
    const between = y + 0.37 * rowPitch;
    const out = RIGHT + 6;
    // prettier-ignore
    return rowOf(cell) === rows - 1
      ? [[out + 12, y], [out + 12, MAIN_Y]]
      : [[out, y], [out, between], [LEFT - 6, between], [LEFT - 6, y + rowPitch]];
  }
  return {
    rows,
    cellsInRow,
    pitch,
    rowY,
    cornersAfter,
    positionOf: (cell) => [LEFT + pitch * ((cell % cellsInRow) + 0.68), rowY(rowOf(cell))],
  };
}

interface RoundProps {
  round: number;
  rounds: number;
  cells: CellRoles[];
  /** How many of its cells are at work. The pipeline fills from the front. */
  busy: number;
}

const Round = memo(function Round({ round, rounds, cells, busy }: RoundProps): ReactNode {
  const { pitch, positionOf } = foldsOf(rounds);
  const [firstX, y] = positionOf(LINES * round);
  const left = firstX - 0.68 * pitch;
  const radius = Math.min(13, pitch / 6.2);
  return (
    <g>
      <rect className="group" x={left} y={y - 21} width={LINES * pitch - 1} height={42} rx={8} />
      <text x={left + 4} y={y - 33} className="soft">
        <tspan className={busy ? 'strong' : ''}>round {round + 1}</tspan>, {roundKind(round + 1)}
      </text>
      {cells.slice(LINES * round, LINES * (round + 1)).map(({ sum, register }, line) => {
        const x = firstX + line * pitch;
        const [adderX, name] = [x - 0.49 * pitch, `round ${round + 1}, cell ${line + 1}`];
        const tone = lit(line < busy);
        return (
          <g key={line}>
            <Wire
              plain
              tone={tone}
              points={[
                [x - 0.68 * pitch, y],
                [x + 0.32 * pitch, y],
              ]}
            />
            <Adder x={adderX} y={y} radius={radius} tone={tone} />
            <Target name={`${name} logic`} signal={sum} {...around(adderX, y, radius + 3)} />
            <Register
              name={name}
              signal={register}
              x={x - BAR_WIDTH / 2}
              y={y}
              height={BAR_HEIGHT}
              reach={[8, 8]}
            />
          </g>
        );
      })}
    </g>
  );
});

/** The first of the four quarter rounds of the block that is followed. */
function QuarterWords({ snapshot, cell }: { snapshot: PfauSnapshot; cell: number }): ReactNode {
  const [turn, roles] = [snapshot.turns[cell], snapshot.design.drawing.roles.pipeline?.cells[cell]];
  if (!turn || !roles) return null;
  const words = snapshot.after.words(roles.words);
  // Each cell swaps a and b with c and d.
  const swap = turn.line % 2 === 0 ? 2 : 0;
  return (
    <g data-testid="state-panel" transform={`translate(4 ${WORDS_Y})`}>
      <text>
        <tspan className="strong">block {turn.block}</tspan>, Q1:
      </text>
      <text y={23}>
        round {turn.round}, line {turn.line + 1}
      </text>
      {range(4).map((row) => (
        <g key={row} transform={`translate(0 ${58 + 36 * row})`}>
          <text>{'abcd'[row]}</text>
          <rect className="cell marked lane-1" x={20} y={-16} width={128} height={32} rx={5} />
          <Label className="mono" x={84} fontSize={22}>
            {wordHex(words[row ^ swap] ?? 0)}
          </Label>
        </g>
      ))}
    </g>
  );
}

/** A cell for every line of every round, each with a block in it. */
export function Pipeline({
  snapshot,
  followed,
}: {
  snapshot: PfauSnapshot;
  followed: number | undefined;
}): ReactNode {
  const { design, turns, advanced, finalised, underWay } = snapshot;
  const cells = design.drawing.roles.pipeline?.cells ?? [];
  const { rows, cellsInRow, rowY, positionOf, cornersAfter } = foldsOf(design.cipher.rounds);
  const busy = advanced ? underWay.length : 0;
  const chosen = turns.findIndex((turn) => turn !== undefined && turn.block === followed);
  const shown = chosen < 0 ? underWay.length - 1 : chosen;
  const entry: Point[] = [
    [ROUNDS_LEFT, MAIN_Y],
    [ROUNDS_LEFT, rowY(0)],
  ];
  return (
    <g className="instant">
      <Wire plain tone={lit(busy > 0)} points={[...entry, [LEFT, rowY(0)]]} />
      {range(rows).map((row) => {
        const last = (row + 1) * cellsInRow - 1;
        const final = row === rows - 1;
        const end: Point = final ? [FINAL_ADDER[0] - 17, MAIN_Y] : [LEFT, rowY(row + 1)];
        return (
          <Wire
            key={row}
            plain={!final}
            tone={final ? lit(finalised !== undefined, 'tone-output') : lit(busy > last + 1)}
            points={[[RIGHT, rowY(row)], ...cornersAfter(last), end]}
          />
        );
      })}
      {range(design.cipher.rounds).map((round) => (
        <Round
          key={round}
          round={round}
          rounds={design.cipher.rounds}
          cells={cells}
          busy={Math.max(0, Math.min(LINES, busy - LINES * round))}
        />
      ))}
      <QuarterWords snapshot={snapshot} cell={shown} />
      <Tokens
        key={design.id}
        snapshot={snapshot}
        inside={turns.flatMap((turn, stop) =>
          turn ? [{ block: turn.block, stop, look: stop === shown ? 'followed' : undefined }] : [],
        )}
        radius={13}
        positionOf={positionOf}
        cornersAfter={cornersAfter}
      />
    </g>
  );
}
