import type { ReactNode } from 'react';
import type { PfauSnapshot } from './snapshot.ts';
import type { Point } from '../../../ui/glyphs.tsx';
import { BlockToken, keyed } from '../pipelined/BlockToken.tsx';
import { FINAL_ADDER, NEXT_BLOCK, OUTPUT } from './layout.ts';

const WAITING = -1;
const LEAVING = -2;

export interface Token {
  /** The same for as long as the token travels. By default, its block. */
  key?: string;
  block: number;
  stop: number;
  look?: 'waiting' | 'followed';
}

interface Stops {
  positionOf: (stop: number) => Point;
  /** The corners between a stop and the next, if the wire has any. */
  cornersAfter?: (stop: number) => Point[];
}

interface TokensProps extends Stops {
  snapshot: PfauSnapshot;
  inside: Token[];
  radius?: number;
}

/** The numbered blocks in the rounds, the next to enter them, and the one in the output register. */
export function Tokens({
  snapshot: { counts, held, turns },
  inside,
  radius = 15,
  positionOf,
  cornersAfter = () => [],
}: TokensProps): ReactNode {
  const tokens: Token[] = [
    ...(held ? [{ block: held, stop: LEAVING }] : []),
    ...inside,
    ...(counts ? [{ block: counts.start, stop: WAITING, look: 'waiting' as const }] : []),
  ];
  const corners = (from: number, to: number): Point[] => {
    if (to === LEAVING && from >= 0) return [...cornersAfter(from), FINAL_ADDER];
    return from >= 0 && to === from + 1 ? cornersAfter(from) : [];
  };
  const layout = {
    positionOf: (stop: number): Point =>
      stop === WAITING ? NEXT_BLOCK : stop === LEAVING ? OUTPUT : positionOf(stop),
    route: (from: number, to: number): Point[] => [
      ...corners(from, to),
      ...corners(to, from).toReversed(),
    ],
  };
  // A memory core has several tokens of one block, and passes over the other cores' blocks.
  const places = turns.length > 0 ? turns.length + 2 : Infinity;
  return keyed(tokens, places).map(([place, { block, key = place, stop, look }]) => (
    <BlockToken
      key={key}
      block={block}
      stop={stop}
      look={look ?? 'inside'}
      radius={stop < 0 ? 15 : radius}
      layout={layout}
    />
  ));
}
