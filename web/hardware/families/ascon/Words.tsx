import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { Cell, Label, RegisterBar, shareTone } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { LANES_X, laneY, STATE_X, TITLE_Y, WORD_HEIGHT, WORD_WIDTH } from './layout.ts';
import { WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { realValue, stateWord } from './values.ts';

export const BAR_WIDTH = 7;
const GAP = 3;
const BRACKET_X = 84;

export function toneOf(share: number, shares: number): Tone {
  return shares > 1 ? shareTone(share) : 'tone-block';
}

interface WordProps {
  x: number;
  y: number;
  shares: string[];
  width?: number;
  /** Tinted, as a word is when this edge writes or uses it. */
  active: boolean;
  isRegister?: boolean;
}

/** A value, or its shares side by side. */
export const Word = memoByValue(function Word({
  x,
  y,
  shares,
  width = WORD_WIDTH,
  active,
  isRegister = false,
}: WordProps): ReactNode {
  const pitch = (width + GAP) / shares.length;
  const box = { y: y - WORD_HEIGHT / 2, height: WORD_HEIGHT };
  return (
    <g fontSize={shares.length > 1 ? 18 : 24}>
      {shares.map((value, share) => (
        <Cell
          key={share}
          {...box}
          x={x + share * pitch}
          width={pitch - GAP}
          tone={active ? toneOf(share, shares.length) : undefined}
        >
          {value}
        </Cell>
      ))}
      {isRegister && <RegisterBar {...box} x={x - BAR_WIDTH} width={BAR_WIDTH} />}
    </g>
  );
});

const StateLabels = memoByValue(function StateLabels({ shares }: { shares: number }): ReactNode {
  return (
    <>
      <text x={2} y={TITLE_Y} className="strong">
        state
      </text>
      {shares > 1 &&
        range(shares).map((share) => (
          <Label
            key={share}
            x={STATE_X + ((share + 0.5) * WORD_WIDTH) / shares}
            y={TITLE_Y}
            className={`toned strong ${shareTone(share)}`}
          >
            share {share}
          </Label>
        ))}
      <Label x={BRACKET_X - 8} y={laneY(0)} textAnchor="end" className="soft">
        rate
      </Label>
      <Label x={BRACKET_X - 8} y={laneY(2.5)} textAnchor="end" className="soft">
        capacity
      </Label>
      <path
        className="wire fine"
        d={[
          [0, 0],
          [1, WORDS - 1],
        ]
          .map(
            ([first = 0, last = 0]) =>
              `M${BRACKET_X + 3} ${laneY(first) - 14}h-5V${laneY(last) + 14}h5`,
          )
          .join('')}
      />
    </>
  );
});

/** The five words, after the edge. `written` are those that it wrote. */
export function State(props: { snapshot: AsconSnapshot; written: number[] }): ReactNode {
  const { snapshot, written } = props;
  const { shares, design } = snapshot;
  const top = laneY(0) - WORD_HEIGHT / 2;
  const words = range(WORDS).map((word) => stateWord(snapshot, word));
  return (
    <g data-testid="ascon-state">
      <StateLabels shares={shares} />
      {words.map((values, word) => (
        <g key={word}>
          <Label x={100} y={laneY(word)} className="strong">
            x{word}
          </Label>
          <Word
            isRegister
            x={STATE_X}
            y={laneY(word)}
            shares={values}
            active={written.includes(word)}
          />
        </g>
      ))}
      {shares > 1 && (
        <Label x={LANES_X - 6} y={laneY(WORDS - 1) + 30} textAnchor="end" className="soft">
          x0’s shares XOR to <tspan className="mono">{realValue(words[0] ?? [])}</tspan>
        </Label>
      )}
      <RegisterTarget
        name="state"
        signal={design.drawing.roles.state}
        x={STATE_X - BAR_WIDTH - 2}
        y={top - 3}
        width={WORD_WIDTH + BAR_WIDTH + 5}
        height={laneY(WORDS - 1) - laneY(0) + WORD_HEIGHT + 6}
      />
    </g>
  );
}
