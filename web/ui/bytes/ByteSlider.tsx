import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';

interface ByteSliderProps {
  label: string;
  /** Counted from 1, as are `last` and the value that `onChange` gets. */
  byte: number;
  last: number;
  onChange: (byte: number) => void;
}

export function ByteSlider({ label, byte, last, onChange }: ByteSliderProps): ReactNode {
  return (
    <label className="byte-slider">
      {label}
      <input
        type="range"
        aria-label={label}
        min={1}
        max={last}
        value={byte}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <strong>{formatNumber(byte)}</strong>
    </label>
  );
}
