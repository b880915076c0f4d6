/** The thesis's Table 5: the input shares that each output share depends on. */
import type { ReactNode } from 'react';
import type { Gadget } from '../../../../build/gadgets/gadgets.js';
import { Label, lit, shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { unreadShare, wireName } from '../circuit.ts';
import { centredBox, Lane, Unrevealed } from '../drawing/parts.tsx';
import { Names } from '../drawing/typesetting.tsx';
import { presetText, titleOf } from '../../../core/gadgets/presets.ts';
import { WIDTH } from '../scene.ts';
import type { Scene } from '../scene.ts';

const GADGETS = ['ti-xor2', 'ti-xor3', 'ti-carry'] as const;
const columnX = (column: number): number => 370 + column * 330;
const rowY = (share: number): number => 122 + share * 166;

interface GridProps {
  x: number;
  y: number;
  gadget: Gadget;
  reads: readonly number[];
}

/** Every input share, in a row for each share. */
function Grid({ x, y, gadget: { inputs }, reads }: GridProps): ReactNode {
  return inputs.flatMap(({ name, shares }, input) =>
    shares.map((wire, share) => {
      const box = centredBox(
        x + (input - (inputs.length - 1) / 2) * 66,
        y + (share - 1) * 48,
        58,
        42,
      );
      const isRead = reads.includes(wire);
      return (
        <g key={wire} className={lit(isRead, shareTone(share))}>
          <rect className={isRead ? 'bit one' : 'bit dashed'} {...box} rx={7} />
          {isRead && (
            <Names
              names={[`${name}${share}`]}
              x={box.x + 29}
              y={box.y + 18}
              className="inverse strong"
            />
          )}
        </g>
      );
    }),
  );
}

export const completeness: Scene = {
  title: 'Non-completeness',
  frames: [{ asking: true }, {}],
  async prepare({ asking }, lab) {
    const columns = await Promise.all(
      GADGETS.map(async (id) => {
        const subject = { source: presetText(id) };
        const [shares = []] = await lab.ask(subject, 'dependencies');
        return {
          title: titleOf(id),
          gadget: await lab.ask(subject, 'gadget'),
          shares,
        };
      }),
    );
    const isComplete = columns.some(({ gadget, shares }) =>
      shares.some((reads) => unreadShare(gadget, reads) === undefined),
    );
    const answer = isComplete
      ? 'Some output share reads all three shares of its inputs.'
      : 'Each output share misses one share of every input, so no glitch can put a secret together.';
    const sentences = columns.map(({ title, gadget, shares }) => {
      const lists = shares.map(
        (reads, share) =>
          `r${share} reads ${reads.map((wire) => wireName(gadget, wire)).join(', ')}`,
      );
      return `${title}: ${lists.join('; ')}.`;
    });
    return {
      heading: asking ? 'Does any output share depend on all three shares of an input?' : answer,
      controls: (
        <span className="soft">To find these, each input share was flipped in every case.</span>
      ),
      picture: {
        description: asking ? '' : sentences.join(' '),
        drawing: (
          <>
            {range(3).map((share) => (
              <g key={share}>
                <Lane share={share} x={2} y={rowY(share) - 79} width={WIDTH - 4} height={158} />
                <Names names={[`r${share}`]} x={44} y={rowY(share) - 3} fontSize={32} />
                <text x={74} y={rowY(share)}>
                  depends on
                </text>
              </g>
            ))}
            {columns.map(({ title, gadget, shares }, column) => (
              <g key={title}>
                <Label x={columnX(column)} y={20} className="strong" fontSize={22}>
                  {title}
                </Label>
                {shares.map((reads, share) =>
                  asking ? (
                    <Unrevealed key={share} x={columnX(column)} y={rowY(share)} />
                  ) : (
                    <Grid
                      key={share}
                      x={columnX(column)}
                      y={rowY(share)}
                      gadget={gadget}
                      reads={reads}
                    />
                  ),
                )}
              </g>
            ))}
          </>
        ),
      },
    };
  },
};
