/** Running text in a figure that is laid out in screen pixels. */
import type { ReactNode, SVGProps } from 'react';
import { textWidth } from './labels.ts';

export const LINE_HEIGHT = 1.35;

export function linesOf(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

interface LinesProps extends Omit<SVGProps<SVGTextElement>, 'y'> {
  lines: string[];
  /** The top of the first line. */
  y: number;
  size: number;
}

export function Lines({ lines, y, size, ...text }: LinesProps): ReactNode {
  return lines.map((line, row) => (
    <text key={row} y={y + (row + 0.5) * LINE_HEIGHT * size} fontSize={size} {...text}>
      {line}
    </text>
  ));
}
