import { memo } from 'react';
import type { ReactNode } from 'react';

const QUANTITY =
  /\d[\d,.]* (?:[nm]?s|MHz|[MG]b\/s|[KMG]i?B|(?:bit|byte|cycle|slice|trace|LUT)s?)\b/;
/** As in `seq32-4qr` or `256-bit`. Bounded, since a heading may hold a long file name. */
const SHORT_COMPOUND = /\b\w{1,8}(?:-\w{1,8}){1,2}\b/;
const KEPT_WHOLE = new RegExp(`(${QUANTITY.source}|${SHORT_COMPOUND.source})`);

/**
 * A sentence in which no line ends between a number and its unit, or inside a design's name. Copied or
 * searched, it is unchanged.
 */
export const Unbroken = memo(function Unbroken({ children }: { children: string }): ReactNode {
  return children.split(KEPT_WHOLE).map((piece, place) =>
    place % 2 === 0 ? (
      piece
    ) : (
      <span key={place} className="unbroken">
        {piece}
      </span>
    ),
  );
});
