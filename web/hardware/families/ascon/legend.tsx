import { AndGate } from '../../../ui/glyphs.tsx';
import type { LegendEntry } from '../../../ui/help/help.ts';
import { BoxMark, DotMark, Mark } from '../../../ui/help/marks.tsx';

export const ASCON_LEGEND: LegendEntry[] = [
  [<BoxMark tone="tone-block" kind="cell marked" />, 'A value that this cycle writes or uses'],
  [<BoxMark kind="cell" label="¬a · b" />, 'A product: NOT a, AND b, bit by bit'],
  [<DotMark tone="tone-block" />, 'A word that the AND takes in this cycle'],
  [
    <Mark>
      <AndGate x={12} y={16} width={40} height={26} label="0" />
    </Mark>,
    'The logic for share 0 of a product. It reads only the other two shares',
  ],
  [<BoxMark label="»19" />, 'The word is XORed with a copy of itself, rotated right by 19 bits'],
];
