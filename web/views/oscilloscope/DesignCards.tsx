/** The three designs, introduced before their traces are recorded. */
import type { ReactNode } from 'react';
import { requireDesign } from '../../core/catalogue.ts';
import { FIGURE_21 } from '../../core/figures/published/tvla.ts';
import { range } from '../../core/range.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Cell, shareTone } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { LINE_HEIGHT, Lines, linesOf } from '../../ui/plots/Lines.tsx';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';

const KINDS = {
  'comb-4qr': {
    shares: 0,
    text: 'It stores each 32-bit word as it is.',
  },
  'ti-4qr': {
    shares: 3,
    text: 'It uses masking: each word is split into three random parts, called shares, whose XOR is the word.',
  },
  'lc-4qr': { shares: 2, text: 'It masks each word with only two shares, to save logic.' },
};

const CARDS = FIGURE_21.map(({ design, name }) => ({
  name,
  design: requireDesign(design),
  ...KINDS[design],
}));

function Card({
  card,
  box,
  size,
}: {
  card: (typeof CARDS)[number];
  box: Box;
  size: number;
}): ReactNode {
  const { name, design, shares, text } = card;
  const [inset, line] = [0.7 * size, LINE_HEIGHT * size];
  const cellWidth = Math.min(5.5 * size, box.width / 8);
  const room = box.width - 3 * cellWidth - 3 * inset;
  const [title, lines] = [linesOf(`${name} (${design.id})`, room, size), linesOf(text, room, size)];
  const top = box.y + (box.height - (title.length + lines.length) * line) / 2;
  const left = box.x + box.width - inset - 3 * cellWidth;
  const cell = { y: box.y + box.height / 2 - 1.2 * size, height: 2.4 * size };
  return (
    <>
      <rect className="group" {...box} rx={8} />
      <Lines className="strong" lines={title} x={box.x + inset} y={top} size={size} />
      <Lines lines={lines} x={box.x + inset} y={top + title.length * line} size={size} />
      {shares === 0 && (
        <Cell className="strong" tone="tone-ink" {...cell} x={left} width={3 * cellWidth - 6}>
          the word
        </Cell>
      )}
      {range(shares).map((share) => (
        <Cell
          key={share}
          className="strong"
          tone={shareTone(share)}
          {...cell}
          x={left + share * cellWidth}
          width={cellWidth - 6}
        >
          {cellWidth < 5 * size ? String(share) : `share ${share}`}
        </Cell>
      ))}
    </>
  );
}

export function DesignCards({ width, height, labelSize }: PlotSize): ReactNode {
  const size = Math.max(labelSize, Math.min(20, Math.floor(width / 48)));
  const pitch = (height - 8) / CARDS.length;
  return (
    <Figure
      name="Three designs"
      caption="The three designs that are tested, and how each stores a word."
      description={CARDS.map(({ name, design, text }) => `${name}: ${design.title}. ${text}`).join(
        ' ',
      )}
      {...{ width, height }}
    >
      <g fontSize={size}>
        {CARDS.map((card, row) => (
          <Card
            key={card.name}
            {...{ card, size }}
            box={{ x: 1, y: 9 + row * pitch, width: width - 2, height: pitch - 10 }}
          />
        ))}
      </g>
    </Figure>
  );
}
