import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import type { LabelRequest, Position, PlacedLabel } from './placeLabels.ts';

export function labelRequest(
  id: string,
  text: string,
  at: Position,
  labelSize: number,
): LabelRequest {
  return { id, at, width: textWidth(text, labelSize) * 1.04 + 4, height: 1.32 * labelSize };
}

interface PlacedTextProps {
  label: PlacedLabel | undefined;
  className?: string;
  children: string;
}

export function PlacedText({ label, className, children }: PlacedTextProps): ReactNode {
  return (
    label && (
      <>
        {label.leader && <polyline className="leader" points={label.leader.join(' ')} />}
        <text
          className={`placed ${className ?? ''}`}
          x={label.x + label.width / 2}
          y={label.y + label.height / 2}
          textAnchor="middle"
        >
          {children}
        </text>
      </>
    )
  );
}
