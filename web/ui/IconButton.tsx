import type { ComponentProps, ReactNode } from 'react';

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  /** The key that does the same, which the tooltip names. */
  shortcut?: string;
}

export function IconButton({ label, shortcut, ...rest }: IconButtonProps): ReactNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return <button type="button" className="icon" aria-label={label} title={title} {...rest} />;
}
