import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import type { LabelRequest, Position, PlacedLabel } from './placeLabels.ts';

/** A title takes a line of its own, above the text. */
export function labelRequest(
  id: string,
  text: string,
  at: Position,
  labelSize: number,
  title?: string,
): LabelRequest {
  const lines = title ? [title, text] : [text];
  const widest = Math.max(...lines.map((line) => textWidth(line, labelSize)));
  return { id, at, width: widest * 1.04 + 4, height: 1.32 * labelSize * lines.length };
}

interface PlacedTextProps {
  label: PlacedLabel | undefined;
  className?: string;
  title?: string | undefined;
  children: string;
}

export function PlacedText({ label, className = '', title, children }: PlacedTextProps): ReactNode {
  if (!label) return null;
  const lines = title ? [title, children] : [children];
  return (
    <>
      {label.leader && <polyline className="leader" points={label.leader.join(' ')} />}
      {lines.map((line, row) => (
        <text
          key={row}
          className={`placed ${row === 0 ? className : 'soft'}`}
          x={label.x + label.width / 2}
          y={label.y + ((row + 0.5) * label.height) / lines.length}
          textAnchor="middle"
        >
          {line}
        </text>
      ))}
    </>
  );
}
