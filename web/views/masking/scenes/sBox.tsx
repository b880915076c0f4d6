/** Why Ascon's S-box is cheaper to mask than an adder, and what that does to the cycles. */
import type { ReactNode } from 'react';
import { requireDesign } from '../../../core/catalogue.ts';
import { range } from '../../../core/range.ts';
import { rounded } from '../../../core/text/numbers.ts';
import { AndsInARow } from '../drawing/AndsInARow.tsx';
import { Unrevealed } from '../drawing/parts.tsx';
import { WIDTH } from '../scene.ts';
import type { Picture, Scene } from '../scene.ts';

const BAR = { x: 390, height: 50, longest: 740 };
const ROWS = [
  { id: 'comb-4qr', title: 'ChaCha20, unprotected', y: 80 },
  { id: 'ti-4qr', title: 'ChaCha20, masked', y: 156 },
  { id: 'ti-prefix-4qr', title: 'ChaCha20, masked prefix adders', y: 232 },
  { id: 'ascon', title: 'Ascon, unprotected', y: 334, isAnswer: true },
  { id: 'ascon-ti', title: 'Ascon, masked', y: 410, isAnswer: true },
];
const SLOWED =
  'The unprotected Ascon is built like the masked one, with seven cycles for a round. It could do a round in one.';

const cyclesOf = (id: string): number => requireDesign(id).figures.cyclesPerByte;

function Row({ id, title, y, hidden }: (typeof ROWS)[number] & { hidden: boolean }): ReactNode {
  const width = (BAR.longest * cyclesOf(id)) / cyclesOf('ti-4qr');
  return (
    <g className={requireDesign(id).protection ? 'tone-accent' : 'tone-ink'}>
      <text x={4} y={y - 12} className="strong" fontSize={22}>
        {title}
      </text>
      <text x={4} y={y + 15} className="soft mono">
        {id}
      </text>
      {hidden ? (
        <Unrevealed x={BAR.x + 20} y={y} />
      ) : (
        <>
          <rect
            className="solid"
            x={BAR.x}
            y={y - BAR.height / 2}
            width={width}
            height={BAR.height}
          />
          <text x={BAR.x + width + 12} y={y} className="strong" fontSize={28}>
            {cyclesOf(id).toFixed(2)}
          </text>
        </>
      )}
    </g>
  );
}

function cyclesPicture(asking: boolean): Picture {
  const sentences = ROWS.filter(({ isAnswer }) => !asking || !isAnswer).map(
    ({ id, title }) => `${title}: ${cyclesOf(id).toFixed(2)} cycles a byte.`,
  );
  return {
    centreX: BAR.x - 80,
    simulated: 'Simulated from each design’s SystemVerilog, on a long message.',
    description: [...sentences, ...(asking ? [] : [SLOWED])].join(' '),
    drawing: (
      <>
        <text x={BAR.x} y={20} className="soft" fontSize={22}>
          Clock cycles for each byte of a long message. Fewer is faster.
        </text>
        <path className="rule" d={`M0 283H${WIDTH}`} />
        {ROWS.map((row) => (
          <Row key={row.id} {...row} hidden={asking && row.isAnswer === true} />
        ))}
        {!asking && (
          <text x={4} y={490} fontSize={22}>
            {SLOWED}
          </text>
        )}
      </>
    ),
  };
}

export const sBox: Scene = {
  title: 'An adder or an S-box',
  frames: range(3).map((progress) => ({ progress, asking: progress === 1 })),
  prepare({ progress, asking }) {
    if (progress === 0)
      return {
        heading: 'An addition has 31 carries in a row. Ascon’s S-box has five ANDs side by side.',
        picture: {
          centreX: 0,
          simulated: 'A drawing of the two circuits, without their shares.',
          description:
            'Above, 31 carries form a chain, with a register after each. Below, five ANDs stand side by side between two layers of XORs, with one stage of registers after them.',
          drawing: <AndsInARow />,
        },
      };
    const times = rounded(cyclesOf('ti-4qr') / cyclesOf('ascon-ti'));
    return {
      heading: asking
        ? 'Masking slows ChaCha20 down a great deal. How many cycles does Ascon take?'
        : `With both masked, ChaCha20 takes ${times} times as many cycles as Ascon.`,
      picture: cyclesPicture(asking),
    };
  },
};
