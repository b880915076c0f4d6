import type { ReactNode } from 'react';
import type { Position } from '../placeLabels.ts';

const HEAD = 11;

interface ArrowProps {
  from: Position;
  to: Position;
  /** A hollow head and a dashed shaft: the second of two sources. */
  hollow?: boolean;
  /** A ring marks the unprotected version. */
  ring?: boolean;
}

/** From unprotected to protected, in the tone of its parent. */
export function Arrow({ from, to, hollow = false, ring = false }: ArrowProps): ReactNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [length, degrees] = [Math.hypot(dx, dy), (Math.atan2(dy, dx) * 180) / Math.PI];
  const head = Math.min(HEAD, length);
  return (
    <g
      className={hollow ? 'arrow hollow' : 'arrow'}
      transform={`translate(${from.join(' ')}) rotate(${degrees})`}
    >
      <path className="shaft" d={`M0 0H${length - head}`} />
      {ring && <circle r={4.5} />}
      <path className="head" d={`M${length} 0l${-head} -4.5v9z`} />
    </g>
  );
}

/** Ours are in the colour that masked designs have in the other scenes. */
export function arrowTone(ours: boolean, chosen: boolean): string {
  if (chosen) return 'tone-accent';
  return ours ? 'tone-share-2' : 'tone-block';
}

export interface Choosing {
  /** A cipher's name, a masked design's id, or empty. */
  chosen: string;
  onChoose: (name: string) => void;
}
