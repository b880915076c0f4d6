import type { ReactNode } from 'react';
import type { Split } from '../../../../build/gadgets/gadgets.js';
import { wordHex } from '../../../core/text/hex.ts';
import { Hotspot, Label, shareTone, Wire } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { WIDTH } from '../scene.ts';
import { sharingText } from '../captions.ts';
import { Bit, centredBox, Lane } from './parts.tsx';
import { Formula } from './typesetting.tsx';

const SECRET_Y = 36;
const LANES = { top: 112, height: 318 };
const RESULT_Y = 504;
const WORD = { left: 268, pitch: 24.6, byteGap: 7 };
const BIT_X = 480;
const SHARINGS = { left: 860, pitch: 96 };
/** The thesis's Eqs. 16 and 10, by the number of shares. */
const EQUATIONS: Record<number, string[]> = {
  2: ['x0 = x ^ m', 'x1 = m'],
  3: ['x0 = x ^ m0 ^ m1', 'x1 = m0', 'x2 = m1'],
};

interface RowProps {
  name: string;
  y: number;
  bits: number;
  value: number | undefined;
  earlier?: number | undefined;
  tone?: Tone;
}

/** A value's bits. Those that the last masks changed are underlined. */
function Row({ name, y, bits, value, earlier = value, tone = 'tone-ink' }: RowProps): ReactNode {
  const size = bits === 1 ? 60 : 22;
  const bitOf = (word: number | undefined, at: number): boolean | undefined =>
    word === undefined ? undefined : ((word >>> (bits - 1 - at)) & 1) === 1;
  return (
    <g>
      {range(bits).map((at) => {
        const x = bits === 1 ? BIT_X : WORD.left + at * WORD.pitch + (at >> 3) * WORD.byteGap;
        return (
          <g key={at}>
            <Bit
              x={x}
              y={y}
              size={size}
              value={bitOf(value, at)}
              tone={tone}
              {...(bits === 1 && { name })}
            />
            {bitOf(value, at) !== bitOf(earlier, at) && (
              <rect className="solid tone-accent" {...centredBox(x, y + size / 2 + 8, size, 5)} />
            )}
          </g>
        );
      })}
      {bits > 1 && value !== undefined && (
        <text
          x={WIDTH - 22}
          y={y}
          textAnchor="end"
          className="mono strong"
          fontSize={28}
          data-word={name}
        >
          {wordHex(value)}
        </text>
      )}
    </g>
  );
}

interface SplitLanesProps {
  value: number;
  bits: number;
  shareCount: number;
  split: Split | undefined;
  earlier: Split;
  /** All the sharings of a bit. */
  sharings: readonly number[];
  onFlip: () => void;
}

export function SplitLanes(props: SplitLanesProps): ReactNode {
  const { value, bits, shareCount, split, earlier, sharings, onFlip } = props;
  const pitch = LANES.height / shareCount;
  const laneY = (share: number): number => LANES.top + (share + 0.5) * pitch;
  const middle = bits === 1 ? BIT_X : 660;
  const bottom = LANES.top + LANES.height;
  const reach = bits === 1 ? 34 : 18;
  const changed = split?.shares.some((share, at) => share !== earlier.shares[at]);
  return (
    <>
      <text x={24} y={SECRET_Y - 14} className="soft">
        the secret
      </text>
      <Formula x={22} y={SECRET_Y + 12}>
        x
      </Formula>
      <Row name="secret" y={SECRET_Y} bits={bits} value={value} />
      {bits === 1 && (
        <Hotspot label="Flip the secret" {...centredBox(BIT_X, SECRET_Y, 68)} onPress={onFlip} />
      )}
      <Wire
        points={[
          [middle, SECRET_Y + reach],
          [middle, LANES.top - 6],
        ]}
      />
      <text x={middle + 16} y={LANES.top - 26} className="soft">
        split, with random masks m
      </text>

      <rect
        className="boundary"
        x={2}
        y={LANES.top - 4}
        width={WIDTH - 4}
        height={LANES.height + 8}
        rx={12}
      />
      {range(shareCount).map((share) => (
        <g key={share}>
          <Lane
            share={share}
            x={10}
            y={LANES.top + share * pitch + 4}
            width={WIDTH - 20}
            height={pitch - 8}
          />
          <text x={24} y={laneY(share) - 20} className={`toned strong ${shareTone(share)}`}>
            share {share}
          </text>
          {split && (
            <Formula x={22} y={laneY(share) + 12}>
              {EQUATIONS[shareCount]?.[share] ?? ''}
            </Formula>
          )}
          <Row
            name={`share ${share}`}
            y={laneY(share) - 2}
            bits={bits}
            value={split?.shares[share]}
            earlier={split && earlier.shares[share]}
            tone={shareTone(share)}
          />
        </g>
      ))}
      {split && bits === 1 && (
        <>
          <Label
            x={SHARINGS.left + ((sharings.length - 1) * SHARINGS.pitch) / 2}
            y={LANES.top - 26}
          >
            every way to share {value}, all equally likely
          </Label>
          {sharings.map((sharing, column) => {
            const text = sharingText(sharing, shareCount);
            const x = SHARINGS.left + column * SHARINGS.pitch;
            return (
              <g key={column}>
                {range(shareCount).map((share) => (
                  <Bit
                    key={share}
                    x={x}
                    y={laneY(share)}
                    value={text[share] === '1'}
                    tone={shareTone(share)}
                  />
                ))}
                {text === split.shares.join('') && (
                  <rect
                    className="ring"
                    {...centredBox(x, LANES.top + LANES.height / 2, 60, LANES.height - 36)}
                    rx={12}
                  />
                )}
              </g>
            );
          })}
        </>
      )}

      <Wire
        points={[
          [middle, bottom + 6],
          [middle, RESULT_Y - reach],
        ]}
      />
      <text x={middle + 16} y={bottom + 24} className="soft">
        XOR the shares
      </text>
      {changed && (
        <>
          <rect className="solid tone-accent" x={1000} y={bottom + 22} width={22} height={5} />
          <text x={1030} y={bottom + 24} className="soft">
            changed by new masks
          </text>
        </>
      )}
      <text x={24} y={RESULT_Y - 16} className="soft">
        recombined
      </text>
      {split && (
        <Formula x={22} y={RESULT_Y + 10}>
          {range(shareCount)
            .map((share) => `x${share}`)
            .join(' ^ ')}
        </Formula>
      )}
      <Row name="recombined" y={RESULT_Y} bits={bits} value={split?.recombined} />
    </>
  );
}
