import type { ReactNode } from 'react';

export function Tick(props: {
  checked: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
  children: ReactNode;
}): ReactNode {
  const { onChange, children, ...state } = props;
  return (
    <label className="tick">
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
