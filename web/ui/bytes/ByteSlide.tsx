/** A slide whose figure is rows of bytes, one above another. */
import type { ReactNode } from 'react';
import { range } from '../../core/range.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { SlideBody, SlideFigure } from '../deck/slide.tsx';
import { Label } from '../glyphs.tsx';
import { ByteRow, describeRow } from './ByteRow.tsx';
import type { Row } from './ByteRow.tsx';
import { COLUMNS, FIGURE_HEIGHT, useByteLayout } from './layout.ts';
import './byteSlide.css';

export interface Slide {
  heading: string;
  rows: readonly Row[];
  /** The first byte on show, of a message that is longer than a row. */
  first?: number;
  /** Numbers the columns above the first row. */
  numbered?: boolean;
  /** Whatever is not a row, and that in words. */
  drawing?: ReactNode;
  description?: string;
  controls?: ReactNode;
}

function ColumnNumbers({ rows, first = 0 }: Slide): ReactNode {
  const { left, pitch, narrow, cellHeight, note } = useByteLayout();
  const moving = rows.filter(({ fixed }) => !fixed);
  const length = Math.max(...moving.map(({ bytes, offset = 0 }) => offset + bytes.length));
  const y = (moving[0]?.y ?? 0) - cellHeight / 2 - (narrow ? 42 : 17);
  const every = first + COLUMNS > (narrow ? 99 : 999) ? 5 : 1;
  return (
    <g fontSize={narrow ? 18 : note}>
      {!narrow && (
        <text className="soft" y={y}>
          {length > COLUMNS ? `Byte, of ${formatNumber(length)}` : 'Byte'}
        </text>
      )}
      {range(Math.min(COLUMNS, length - first))
        .filter((column) => column % every === (every - 1) / 2)
        .map((column) => (
          <Label key={column} className="soft" x={left + (column + 0.5) * pitch - 2} y={y}>
            {formatNumber(first + column + 1)}
          </Label>
        ))}
    </g>
  );
}

/** A sentence across the figure, in two lines. */
export function Remark({ y, lines }: { y: number; lines: readonly string[] }): ReactNode {
  const { width, narrow, note, label } = useByteLayout();
  return lines.map((line, index) => (
    <Label key={line} x={width / 2} y={y + index * 30} fontSize={narrow ? note : label}>
      {line}
    </Label>
  ));
}

/** A line that separates what one party knows from what another knows. */
export function Divider({ y }: { y: number }): ReactNode {
  const { width } = useByteLayout();
  return <path className="boundary" d={`M0 ${y}H${width}`} />;
}

interface ByteSlideProps {
  name: string;
  slide: Slide;
  /** Where its numbers come from. */
  source: string;
  aside?: ReactNode;
}

export function ByteSlide({ name, slide, source, aside }: ByteSlideProps): ReactNode {
  const { width } = useByteLayout();
  const { heading, rows, first = 0, numbered, drawing, description = '', controls } = slide;
  const firstOf = (row: Row): number => (row.fixed ? 0 : first);
  return (
    <SlideBody
      className="byte-slide"
      busy={false}
      controls={controls}
      aside={aside}
      provenance={['simulated']}
    >
      <SlideFigure
        name={name}
        heading={heading}
        source={source}
        description={[...rows.map((row) => describeRow(row, firstOf(row))), description].join(' ')}
        box={{}}
        width={width}
        height={FIGURE_HEIGHT}
      >
        {numbered && <ColumnNumbers {...slide} />}
        {drawing}
        {rows.map((row) => (
          <ByteRow key={row.label} row={row} first={firstOf(row)} />
        ))}
      </SlideFigure>
    </SlideBody>
  );
}
