/** Where the panels of a figure go on a projector, a tablet and a phone. */
import type { CSSProperties } from 'react';
import { useMediaQuery } from '../../ui/display.ts';
import type { Point } from '../../ui/glyphs.tsx';

export interface Layout {
  shape: 'wide' | 'tall' | 'narrow';
  width: number;
  height: number;
  state: Point;
  circuit: Point;
  /** The top of the strip along the bottom: an operation's bits, or the map of the rounds. */
  strip: number;
}

const LAYOUTS: Record<Layout['shape'], Layout> = {
  wide: { shape: 'wide', width: 1240, height: 585, state: [0, 0], circuit: [556, 0], strip: 408 },
  tall: { shape: 'tall', width: 690, height: 1000, state: [70, 0], circuit: [3, 400], strip: 798 },
  narrow: {
    shape: 'narrow',
    width: 540,
    height: 1000,
    state: [0, 0],
    circuit: [0, 578],
    strip: 402,
  },
};

export function useLayout(): Layout {
  const narrow = useMediaQuery('(width < 600px)');
  const tall = useMediaQuery('(width < 740px) or ((width < 1000px) and (height >= 600px))');
  return LAYOUTS[narrow ? 'narrow' : tall ? 'tall' : 'wide'];
}

/** The middle of a row of the state is the height of its wire in the circuit. */
export { rowMiddle } from '../../hardware/quarter-round/QuarterCircuit.tsx';

export const CELL = { width: 122, height: 82, left: 28, top: 36, columnPitch: 128, rowPitch: 90 };

export function translate([x, y]: Point): string {
  return `translate(${x} ${y})`;
}

/**
 * Style for an animation of `rounds.css` that starts `delay` of the way through the sweep, from an
 * offset of (dx, dy).
 */
export function animationStyle(delay: number, dx = 0, dy = 0): CSSProperties {
  return { '--delay': delay, '--dx': `${dx}px`, '--dy': `${dy}px` } as CSSProperties;
}
