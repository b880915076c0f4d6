/** The instructions of one quarter round. One that has been optimised away leaves its outline. */
import type { ReactNode } from 'react';
import type { Execution, Part, Purpose } from '../../../../build/software/software.js';
import { byteHex } from '../../../core/text/hex.ts';
import { Label } from '../../../ui/glyphs.tsx';
import { after, Title } from '../drawing/typesetting.tsx';
import { PURPOSES } from './instructionKinds.ts';

const ROWS: readonly (readonly [Part, string])[] = [
  ['call', 'pass and call'],
  ['save', 'save'],
  ['load', 'load'],
  ['mix1', 'mix'],
  ['mix2', ''],
  ['mix3', ''],
  ['mix4', ''],
  ['store', 'store'],
  ['return', 'restore'],
  ['loop', 'loop'],
];
const TILE = { left: 118, top: 44, width: 109, height: 37, across: 116, down: 45 };
const SHOWN_BYTES = 10;

export function quarterLength({ listing }: Execution): number {
  return listing.filter(({ part }) => part !== 'loop').length;
}

/** The first bytes, in the order in which they are sent. The block's rest is only keystream. */
export function ciphertextText({ ciphertext }: Execution, messageBytes: number): string {
  if (messageBytes === 0) return 'none: the message is empty';
  const shown = ciphertext.slice(0, Math.min(messageBytes, SHOWN_BYTES));
  const bytes = shown.map((byte) => byteHex(byte));
  return [...bytes, ...(messageBytes > SHOWN_BYTES ? ['…'] : [])].join(' ');
}

interface ListingProps {
  plain: Execution;
  run: Execution;
  messageBytes: number;
  /** The instructions that the heading asks about. */
  marked: Purpose | undefined;
}

export function Listing({ plain, run, messageBytes, marked }: ListingProps): ReactNode {
  const top = (row: number): number => TILE.top + row * TILE.down;
  return (
    <>
      <Title>{`The first quarter round: ${quarterLength(run)} instructions`}</Title>
      {ROWS.map(([part, name], row) => {
        const lines = run.listing.filter((line) => line.part === part);
        const middle = top(row) + TILE.height / 2;
        return (
          <g key={part}>
            <text className="soft" x={TILE.left - 10} y={middle} textAnchor="end">
              {name}
            </text>
            {plain.listing
              .filter((line) => line.part === part)
              .map((_, slot) => {
                const line = lines[slot];
                const x = TILE.left + slot * TILE.across;
                const isMarked = line !== undefined && line.purpose === marked;
                const tone = line && (isMarked ? 'tone-accent' : PURPOSES[line.purpose].tone);
                return (
                  <g key={slot} className={tone}>
                    <rect
                      className={line ? (isMarked ? 'tile heavy' : 'tile') : 'tile gone'}
                      x={x}
                      y={top(row)}
                      width={TILE.width}
                      height={TILE.height}
                      rx={6}
                    />
                    {line && (
                      <g key={line.text} className="appears" style={after(row / 14)}>
                        <Label className="mono" x={x + TILE.width / 2} y={middle} data-instruction>
                          {line.text}
                        </Label>
                      </g>
                    )}
                  </g>
                );
              })}
          </g>
        );
      })}
      <text className="soft" x={TILE.left + 2 * TILE.across + 4} y={top(9) + TILE.height / 2}>
        once in eight quarter rounds
      </text>
      <text className="soft" x={TILE.left - 10} y={517} textAnchor="end">
        ciphertext
      </text>
      <g className="tone-output">
        <rect className="tile" x={TILE.left} y={501} width={341} height={32} rx={6} />
        <Label className="mono" x={TILE.left + 170} y={517} data-testid="ciphertext">
          {ciphertextText(run, messageBytes)}
        </Label>
      </g>
      <text className="soft" x={TILE.left + 3 * TILE.across + 4} y={517}>
        {run.total !== plain.total &&
          (run.ciphertext.join() === plain.ciphertext.join()
            ? 'the same as the plain code’s'
            : 'differs')}
      </text>
    </>
  );
}
