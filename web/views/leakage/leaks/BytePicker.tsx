import type { ReactNode } from 'react';
import { likelyOffsets } from '../../../core/statistics/by-value/operands.ts';
import { OPERAND_BYTES, OPERAND_NAMES } from '../../../core/statistics/by-value/question.ts';
import { toHex } from '../../../core/text/hex.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Inputs } from '../../../core/trace-files/inputs/inputs.ts';
import { byteRangeText } from '../studies/InputChoices.tsx';

/** Later bytes can be typed. */
const MOST_SHOWN = 128;

interface BytePickerProps {
  inputs: Inputs;
  first: Uint8Array;
  chosen: Range | undefined;
  onChoose: (bytes: Range) => void;
}

function fieldsOf(inputs: Inputs): Inputs['columns'] {
  const offsets = inputs.columns.length > 1 ? {} : likelyOffsets(inputs);
  // Sixteen bytes may as well be a block of AES.
  if (offsets.key === undefined) return inputs.columns;
  const known = OPERAND_NAMES.map((name) => {
    const start = offsets[name] ?? 0;
    return { name, start, end: start + OPERAND_BYTES[name] };
  });
  const start = known.at(-1)?.end ?? 0;
  if (Object.keys(offsets).length < known.length) return inputs.columns;
  return start < inputs.width ? [...known, { name: 'the rest', start, end: inputs.width }] : known;
}

/** The first trace's inputs, field by field. Pressing a byte, or a field's name, chooses it. */
export function BytePicker({ inputs, first, chosen, onChoose }: BytePickerProps): ReactNode {
  const holds = (byte: number): boolean => !!chosen && byte >= chosen.start && byte < chosen.end;
  function press(byte: number, isAdded: boolean): void {
    const { start = byte, end = byte + 1 } = (isAdded && chosen) || {};
    onChoose({ start: Math.min(start, byte), end: Math.max(end, byte + 1) });
  }
  return (
    <div className="byte-picker">
      <p className="soft">
        These are the first trace’s inputs. Press a field or a byte, and hold Shift for a range.
      </p>
      {fieldsOf(inputs).map(({ name, start, end }) => (
        <div key={start} role="group" aria-label={name}>
          <button type="button" className="field-name" onClick={() => onChoose({ start, end })}>
            <strong>{name}</strong>{' '}
            <span className="soft">bytes {byteRangeText({ start, end })}</span>
          </button>
          <div className="bytes">
            {Array.from(
              first.subarray(start, Math.min(end, start + MOST_SHOWN)),
              (value, index) => (
                <button
                  key={index}
                  type="button"
                  aria-pressed={holds(start + index)}
                  onClick={({ shiftKey }) => press(start + index, shiftKey)}
                >
                  <span className="visually-hidden">Byte </span>
                  <span className="small">{start + index}</span>{' '}
                  {/* A key may be the answer to an exercise. */}
                  <code>{/key/i.test(name) ? '··' : toHex(Uint8Array.of(value))}</code>
                </button>
              ),
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
