import type { ReactNode } from 'react';

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  /** For its label. */
  className?: string;
  children: ReactNode;
}

export function Checkbox({
  onChange,
  className = 'tick',
  children,
  ...state
}: CheckboxProps): ReactNode {
  return (
    <label className={className}>
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
