/** A simple chart's title, levels and labelled columns, for slides that show a few numbers. */
import { scaleLinear } from 'd3-scale';
import type { ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Box } from '../glyphs.tsx';
import { textWidth, ticksOf } from './labels.ts';
import { LINE_HEIGHT, Lines, linesOf } from './Lines.tsx';

export interface ChartArea {
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  /** The width of one unit of x. */
  pitch: number;
}

interface ChartProps {
  box: Box;
  size: number;
  /** What the height is. */
  title: string;
  /** What runs from left to right. */
  axis: string;
  /** The first and last column, each of which is one unit wide. */
  columns: readonly [number, number];
  /** The labels under a column, one below the other. Without this, round numbers are written. */
  labelsOf?: (column: number) => string[];
  domain: readonly [number, number];
  children: (area: ChartArea) => ReactNode;
}

export function Chart(props: ChartProps): ReactNode {
  const { box, size, title, axis, columns, labelsOf, domain, children } = props;
  const [first, last] = columns;
  const line = LINE_HEIGHT * size;
  const titles = linesOf(title, box.width, size);
  const axes = linesOf(axis, box.width, size);
  const labelRows = labelsOf?.(first).length ?? 1;
  const top = box.y + titles.length * line + size / 2;
  const bottom = box.y + box.height - (labelRows + axes.length) * line - 6;
  const y = scaleLinear(domain, [bottom, top]);
  const levels = ticksOf(y, Math.min(5, Math.floor((bottom - top) / (2.5 * size))));
  const left = box.x + Math.max(...levels.map(({ text }) => textWidth(text, size))) + 10;
  const right = box.x + box.width - 2;
  const x = scaleLinear([first - 0.5, last + 0.5], [left, right]);
  const labels = labelsOf
    ? Array.from({ length: last - first + 1 }, (_, index) => first + index).map((value) => ({
        value,
        texts: labelsOf(value),
      }))
    : ticksOf(x, Math.min(last - first + 1, Math.floor((right - left) / (6 * size))))
        .filter(({ value, text }) => x(value) + textWidth(text, size) / 2 < right)
        .map(({ value, text }) => ({ value, texts: [text] }));
  return (
    <>
      <Lines className="strong" lines={titles} x={box.x} y={box.y} size={size} />
      {levels.map(({ value, text }) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line className="grid" x1={left - 4} x2={right} />
          <text className="soft" x={left - 7} textAnchor="end">
            {text}
          </text>
        </g>
      ))}
      <path className="axis" d={`M${left},${top}V${bottom}H${right}`} />
      {labels.map(({ value, texts }) => (
        <Lines
          key={value}
          {...{ lines: texts, x: x(value), y: bottom + 4, size, textAnchor: 'middle' }}
        />
      ))}
      <Lines
        className="soft"
        {...{ lines: axes, x: right, y: bottom + 4 + labelRows * line, size, textAnchor: 'end' }}
      />
      {children({ left, right, top, bottom, x, y, pitch: x(1) - x(0) })}
    </>
  );
}

/** From −0.5 to 0.5, evenly, so that the dots of a column do not hide each other. */
export function scatter(index: number): number {
  return ((0.5 + index * 0.618034) % 1) - 0.5;
}
