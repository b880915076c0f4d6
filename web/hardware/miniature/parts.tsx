/** What every miniature shares: a caption, and one row of parts under it. */
import type { ReactNode } from 'react';

export const CAPTION_Y = 11;
export const PARTS_Y = 25;
export const PART_HEIGHT = 26;
export const PARTS_MIDDLE = PARTS_Y + PART_HEIGHT / 2;
export const ROW_HEIGHT = 58;
export const DIGIT_WIDTH = 11;
/** Below this there is no room beside a caption. */
export const NARROWEST_ROW = 660;

export interface MiniatureProps<D, M> {
  design: D;
  snapshot: M | undefined;
  width: number;
  /** How many blocks the message has. */
  blocks: number;
}

export function Caption({ rule, now }: { rule: string; now: string | undefined }): ReactNode {
  return (
    <text y={CAPTION_Y} className="soft" data-testid="work">
      <tspan className="rule">{rule}</tspan>
      {now && `: ${now}`}
    </text>
  );
}
