import type { ReactNode } from 'react';

const QUANTITY =
  /(\d[\d,.]* (?:[nm]?s|MHz|[MG]b\/s|[KMG]i?B|(?:bit|byte|cycle|slice|trace|LUT)s?)\b)/;

/** A sentence in which no line ends between a number and its unit. Copied or searched, it is unchanged. */
export function Unbroken({ children }: { children: string }): ReactNode {
  return children.split(QUANTITY).map((piece, place) =>
    place % 2 === 0 ? (
      piece
    ) : (
      <span key={place} className="unbroken">
        {piece}
      </span>
    ),
  );
}
