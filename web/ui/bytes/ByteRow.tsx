/** One labelled row of bytes, large enough for the back of a room. */
import type { ReactNode } from 'react';
import { range } from '../../core/range.ts';
import { charactersOf } from '../../core/text/characters.ts';
import type { Character } from '../../core/text/characters.ts';
import { toHex } from '../../core/text/hex.ts';
import { Hotspot, Label, Xor } from '../glyphs.tsx';
import type { Box, Tone } from '../glyphs.tsx';
import { COLUMNS, useByteLayout } from './layout.ts';

export interface RowLabel {
  /** Of the row's middle. */
  y: number;
  label: string;
  note?: string | undefined;
  /** Joins the row to those above it, as in a written sum. */
  operator?: 'xor' | 'equals';
}

export interface Row extends RowLabel {
  bytes: Uint8Array;
  as: 'text' | 'hex';
  tone: Tone;
  /** The column of its first byte. */
  offset?: number;
  /** It stays in place when the other rows move along a long message, and has no column numbers. */
  fixed?: boolean;
  /** These take a column, counted from 0. */
  isMarked?: (column: number) => boolean;
  isHidden?: (column: number) => boolean;
  press?: { label: (column: number) => string; go: (column: number) => void };
}

export function RowHeading({ y, label, note, operator }: RowLabel): ReactNode {
  const layout = useByteLayout();
  const x = layout.left - (layout.narrow ? 20 : 26);
  return (
    <>
      {layout.narrow ? (
        <text x={layout.left} y={y - layout.cellHeight / 2 - 16} fontSize={layout.note}>
          <tspan className="strong" fontSize={layout.label}>
            {label}
          </tspan>
          {note && <tspan className="soft">: {note}</tspan>}
        </text>
      ) : (
        <>
          <text className="strong" y={note ? y - 14 : y} fontSize={layout.label}>
            {label}
          </text>
          <text className="soft" y={y + 15} fontSize={layout.note}>
            {note}
          </text>
        </>
      )}
      {operator === 'xor' && <Xor x={x} y={y} radius={layout.narrow ? 11 : 15} />}
      {operator === 'equals' && <path className="wire" d={`M${x - 12} ${y - 5}h24m0 10h-24`} />}
    </>
  );
}

interface ValueBoxProps extends Box {
  tone: Tone;
  size: number;
  soft?: boolean;
  /** Undefined for a value that is still to be worked out. */
  children: string | undefined;
}

export function ValueBox({ tone, size, soft, children, ...box }: ValueBoxProps): ReactNode {
  const marked = tone === 'tone-accent';
  return (
    <g className={tone}>
      <rect
        className={children === undefined ? 'boundary' : 'part'}
        {...box}
        rx={Math.min(6, box.width / 7)}
      />
      <Label
        className={`mono ${marked ? 'strong' : soft ? 'soft' : ''}`}
        x={box.x + box.width / 2}
        y={box.y + box.height / 2}
        fontSize={size}
      >
        {children ?? '?'}
      </Label>
    </g>
  );
}

/** The row's characters or bytes, by column, cut to the columns on show. */
function cellsOf({ bytes, as, offset = 0 }: Row, first: number): Character[] {
  // A character that starts before the first column still has to be read whole.
  const from = Math.max(0, first - offset - 3);
  const near = bytes.subarray(from, Math.max(0, first - offset + COLUMNS + 3));
  const cells =
    as === 'text'
      ? charactersOf(near)
      : range(near.length).map((start) => ({ start, length: 1, text: undefined }));
  return cells
    .map(({ start, length, text }) => {
      const [left, right] = [offset + from + start, offset + from + start + length];
      const shown = Math.max(left, first);
      return { start: shown, length: Math.min(right, first + COLUMNS) - shown, text };
    })
    .filter(({ length }) => length > 0);
}

/** A character is as wide as its bytes. A byte that is no character is shown in hex. */
export function ByteRow({ row, first }: { row: Row; first: number }): ReactNode {
  const { left, pitch, cellHeight, letter, hex, narrow } = useByteLayout();
  const { y, bytes, as, offset = 0, isMarked, isHidden, press } = row;
  const gap = narrow ? 3 : 5;
  const boxOf = (start: number, length: number): Box => ({
    x: left + (start - first) * pitch,
    y: y - cellHeight / 2,
    width: length * pitch - gap,
    height: cellHeight,
  });
  const cells = cellsOf(row, first);
  const pressed = cells.flatMap(({ start, length }) => range(length).map((byte) => start + byte));
  return (
    <>
      <RowHeading {...row} />
      <g data-row={row.label}>
        {cells.map(({ start, length, text }) => {
          const columns = range(length).map((byte) => start + byte);
          const value = text ?? toHex(bytes.subarray(start - offset, start - offset + 1));
          const isStray = as === 'text' && text === undefined;
          return (
            <ValueBox
              key={start}
              {...boxOf(start, length)}
              tone={isMarked && columns.some(isMarked) ? 'tone-accent' : row.tone}
              size={text ? letter : isStray ? Math.min(hex, 21) : hex}
              soft={isStray}
            >
              {isHidden && columns.some(isHidden) ? undefined : value}
            </ValueBox>
          );
        })}
      </g>
      {press &&
        pressed.map((column) => (
          <Hotspot
            key={column}
            {...boxOf(column, 1)}
            label={press.label(column)}
            onPress={() => press.go(column)}
          />
        ))}
    </>
  );
}

/** The row in words. It leaves out what the drawing hides. */
export function describeRow(row: Row, first: number): string {
  const values = cellsOf(row, first).map(({ start, length, text }) => {
    if (range(length).some((byte) => row.isHidden?.(start + byte))) return '?';
    const byte = start - (row.offset ?? 0);
    return row.as === 'text' ? (text ?? '·') : toHex(row.bytes.subarray(byte, byte + 1));
  });
  return `${row.label}: ${values.join(row.as === 'text' ? '' : ' ')}.`;
}
