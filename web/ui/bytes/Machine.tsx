import type { ReactNode } from 'react';
import { Label } from '../glyphs.tsx';
import type { Box } from '../glyphs.tsx';
import { useByteLayout } from './layout.ts';

/** A function, as a black box with its name. */
export function Machine({ children, ...box }: Box & { children: string }): ReactNode {
  const { label } = useByteLayout();
  return (
    <>
      <rect className="solid tone-ink" {...box} rx={8} />
      <Label
        className="strong inverse"
        x={box.x + box.width / 2}
        y={box.y + box.height / 2}
        fontSize={label}
      >
        {children}
      </Label>
    </>
  );
}
