import type { ReactNode } from 'react';
import { wordHex } from '../../../core/text/hex.ts';
import { Label, RegisterBar, shareTone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { CELL_HEIGHT, laneSpan, laneY, RECOMBINED_Y, TITLE_Y, WORD_WIDTH } from './layout.ts';
import { recombine } from './shares.ts';

interface SharedWordProps {
  x: number;
  title: string;
  shares: number[];
  /** The flip-flops that hold it. A wire has none, and is drawn without bars. */
  register?: string;
  /** A word that takes no part in the cycle is grey; one not yet computed has no value. */
  look?: 'active' | 'idle' | 'blank';
}

/** One word down the share lanes, with the XOR of its shares underneath. */
export const SharedWord = memoByValue(function SharedWord({
  x,
  title,
  shares,
  register,
  look = 'active',
}: SharedWordProps): ReactNode {
  const middle = x + WORD_WIDTH / 2;
  const top = (share: number): number => laneY(share, shares.length) - CELL_HEIGHT / 2;
  const digits = look === 'active' ? 'mono' : 'mono soft';
  return (
    <g data-shared={title}>
      <Label x={middle} y={TITLE_Y} className={look === 'active' ? 'strong' : 'soft'}>
        {title}
      </Label>
      {shares.map((value, share) => (
        <g key={share} className={shareTone(share)}>
          <rect
            className={look === 'active' ? 'cell marked' : 'cell'}
            x={x}
            y={top(share)}
            width={WORD_WIDTH}
            height={CELL_HEIGHT}
            rx={4}
          />
          {register && (
            <RegisterBar
              x={x - 7}
              y={top(share)}
              width={7}
              height={CELL_HEIGHT}
              tone={shareTone(share)}
            />
          )}
          <Label
            x={middle}
            y={top(share) + CELL_HEIGHT / 2}
            fontSize={24}
            className={digits}
            data-share={share}
          >
            {look === 'blank' ? '' : wordHex(value)}
          </Label>
        </g>
      ))}
      <Label
        x={middle}
        y={RECOMBINED_Y}
        fontSize={24}
        className={`${digits} strong`}
        data-recombined
      >
        {look === 'blank' ? '' : wordHex(recombine(shares))}
      </Label>
      {register && (
        <RegisterTarget
          name={title}
          signal={register}
          x={x - 10}
          width={WORD_WIDTH + 14}
          {...laneSpan(shares.length, 4)}
        />
      )}
    </g>
  );
});
