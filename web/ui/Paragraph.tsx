import type { ReactNode, SVGProps } from 'react';

interface ParagraphProps extends SVGProps<SVGTextElement> {
  y: number;
  width: number;
  /** The rest is cut off; the text equivalent has it all. */
  mostLines?: number;
  children: string;
}

/** A figure's text, broken into lines. */
export function Paragraph({
  y,
  width,
  mostLines = 9,
  children,
  ...text
}: ParagraphProps): ReactNode {
  const lines = children.match(new RegExp(`\\S.{0,${Math.floor(width / 9)}}(?=\\s|$)`, 'g')) ?? [];
  return lines.slice(0, mostLines).map((line, row) => (
    <text key={row} y={y + row * 24} {...text}>
      {line}
      {row === mostLines - 1 && lines.length > mostLines && '…'}
    </text>
  ));
}
