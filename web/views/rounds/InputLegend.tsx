import type { ReactNode } from 'react';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { byteHex } from '../../core/text/hex.ts';
import { rowMiddle } from './layout.ts';

function spaced(bytes: Uint8Array): string {
  return Array.from(
    bytes,
    (byte, index) => (index > 0 && index % 4 === 0 ? ' ' : '') + byteHex(byte),
  ).join('');
}

/** Beside each row of the input state, the bytes that it was read from. */
export function InputLegend({ stimulus }: { stimulus: Stimulus }): ReactNode {
  const entries = [
    [0, 24, 'Constants', 'the same text in every block', '“expand 32-byte k”'],
    [1, 24, 'Key', 'secret; bytes 0 to 15', spaced(stimulus.key.subarray(0, 16))],
    [2, 24, 'Key', 'bytes 16 to 31', spaced(stimulus.key.subarray(16))],
    [3, 24, 'Block counter', '', String(stimulus.counter)],
    [3, 174, 'Nonce', 'never used twice with one key', spaced(stimulus.nonce)],
  ] as const;
  return (
    <>
      <text className="soft" x={24} y={16}>
        Each four bytes, in reverse order, make one word
      </text>
      {entries.map(([row, x, name, note, value]) => (
        <g key={`${row} ${name}`}>
          <text x={x} y={rowMiddle(row) - 22}>
            <tspan fontWeight={700}>{name}</tspan>
            {note && `: ${note}`}
          </text>
          <text className="mono" x={x} y={rowMiddle(row) + 8} fontSize={24}>
            {value}
          </text>
        </g>
      ))}
    </>
  );
}
