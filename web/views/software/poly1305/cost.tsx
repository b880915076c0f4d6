/** The last frame: both radices on the length that the report measured. */
import type { ReactNode } from 'react';
import type { Counts } from '../../../../build/software/software.js';
import {
  REPORTED_CYCLES,
  REPORTED_POLY1305_BYTES,
} from '../../../core/figures/published/moelder.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { Bar } from '../drawing/bars.tsx';
import {
  describePublishedCycles,
  PublishedCycles,
  PUBLISHED_NOTE,
} from '../drawing/PublishedCycles.tsx';
import { Title } from '../drawing/typesetting.tsx';
import { MAJOR, MINOR } from '../scene.ts';
import type { Slide } from '../scene.ts';
import { fewer, OUR_COUNTS } from '../captions.ts';
import { describeCounts, segmentsOf, totalOf } from './counts.ts';

const NOTE =
  'For the same length and limbs. Cycles also include loads, stores and loops, and each half of a 64-bit sum.';
const REASONS = [
  [
    'Why large limbs are faster',
    'They need 5 × 5 products, where bytes need 17 × 17. A processor multiplies 26-bit limbs as quickly as bytes.',
  ],
  [
    'What they cost',
    'Bytes must be shifted into limbs and out again, and the products need 64 bits.',
  ],
] as const;
const GROUPS = ['All operations', 'Multiplications', 'Additions', 'Shifts and masks'];

function Pairs({ bytes, words }: { bytes: Counts; words: Counts }): ReactNode {
  const scale = (MAJOR - 156) / totalOf(bytes);
  return GROUPS.map((name, group) => (
    <g key={name} transform={`translate(0 ${60 + 122 * group})`}>
      <text className="strong">{name}</text>
      {[bytes, words].map((counts, row) => {
        const segments = segmentsOf(counts).filter((_, kind) => group === 0 || kind === group - 1);
        const total = segments.reduce((sum, { value }) => sum + value, 0);
        const y = 18 + 38 * row;
        return (
          <g key={row}>
            <text y={y + 16}>{row === 0 ? '8-bit' : '26-bit'}</text>
            <Bar x={62} y={y} height={32} scale={scale} segments={segments} />
            <text x={72 + total * scale} y={y + 16}>
              {formatNumber(total)}
            </text>
          </g>
        );
      })}
    </g>
  ));
}

export function costSlide(bytes: Counts, words: Counts): Slide {
  const rows = REPORTED_CYCLES.poly1305;
  return {
    heading: `On ${REPORTED_POLY1305_BYTES} bytes, 8-bit limbs take ${formatNumber(totalOf(bytes))} operations and 26-bit limbs ${formatNumber(totalOf(words))}, which is ${fewer(totalOf(bytes), totalOf(words))}.`,
    description: `8-bit limbs take ${describeCounts(bytes)}. 26-bit limbs take ${describeCounts(words)}. ${REASONS.map(([, text]) => text).join(' ')} ${describePublishedCycles(rows, NOTE)}`,
    source: `${OUR_COUNTS} ${PUBLISHED_NOTE}`,
    provenance: ['simulated', 'published'],
    widths: [MAJOR, MINOR],
    panels: [
      <>
        <Title>{`Operations for ${REPORTED_POLY1305_BYTES} bytes, with each size of limb`}</Title>
        <Pairs bytes={bytes} words={words} />
      </>,
      <>
        {REASONS.map(([title, text], row) => (
          <g key={title} transform={`translate(0 ${60 + 140 * row})`}>
            <text className="strong">{title}</text>
            <Paragraph y={30} width={MINOR - 20}>
              {text}
            </Paragraph>
          </g>
        ))}
        <PublishedCycles y={366} rows={rows} note={NOTE} />
      </>,
    ],
  };
}
