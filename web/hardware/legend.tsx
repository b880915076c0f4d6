/** Entries for the legends of views that draw circuits, made of the drawings' own symbols. */
import { Adder, laneTone, Mux, RegisterBar, Rotation, shareTone, Xor } from '../ui/glyphs.tsx';
import type { LegendEntry } from '../ui/help/help.ts';
import { BoxMark, CentredMark, LineMark, Mark, TonesMark } from '../ui/help/marks.tsx';
import { RoundGlyph } from './schematic/RoundGlyph.tsx';

export const ADDER: LegendEntry = [
  <Mark>
    <Adder x={32} y={16} />
  </Mark>,
  'Addition. A carry out of the top bit is dropped',
];
export const XOR: LegendEntry = [
  <Mark>
    <Xor x={32} y={16} />
  </Mark>,
  'XOR, bit by bit',
];
export const ROTATION: LegendEntry = [
  <Mark>
    <Rotation x={32} y={16} bits={16} />
  </Mark>,
  'Rotation to the left, here by 16 bits',
];
export const REGISTER: LegendEntry = [
  <Mark>
    <RegisterBar x={27} y={1} width={10} height={30} />
  </Mark>,
  'A register, which stores a value at the clock’s edge',
];
export const MULTIPLEXER: LegendEntry = [
  <Mark>
    <Mux x={24} y={2} width={16} height={28} selected={9} />
  </Mark>,
  'A multiplexer, with a line from the input that it passes on',
];
export const IDLE: LegendEntry = [
  <LineMark tone="tone-idle" />,
  'Grey wires and logic are not in use in this cycle',
];
export const OUTPUT: LegendEntry = [
  <BoxMark tone="tone-output" />,
  'Keystream or ciphertext, coming out',
];
export const MASKED_PART: LegendEntry = [
  <BoxMark kind="boundary" />,
  'The masked part, which holds only shares',
];

export const FRESH_BITS: LegendEntry = [
  <Mark>
    <g className="random-bits">
      <path className="wire" d="M4 16H60" />
    </g>
  </Mark>,
  'Fresh random bits',
];

export const QUARTER_ROUNDS: LegendEntry = [
  <TonesMark tones={[0, 1, 2, 3].map(laneTone)} from={1} />,
  'The four quarter rounds of a round, each of which mixes four words',
];

export const SHARES: LegendEntry = [
  <TonesMark tones={[0, 1, 2].map(shareTone)} from={0} />,
  'Shares 0, 1 and 2. Their XOR is the real value',
];

export const ROUNDS: LegendEntry[] = [false, true].map((diagonal) => [
  <Mark>
    <RoundGlyph x={32} y={16} size={29} diagonal={diagonal} active />
  </Mark>,
  `A round that mixes the four ${diagonal ? 'diagonals' : 'columns'} of the block’s 4 × 4 words`,
]);

export const BLOCK: LegendEntry = [
  <CentredMark tone="tone-block">
    <circle className="solid" r={14} />
    <text className="inverse strong">1</text>
  </CentredMark>,
  'A block on its way through, with its number',
];
