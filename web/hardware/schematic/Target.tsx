import { memo, useContext } from 'react';
import type { ReactNode } from 'react';
import { Hotspot } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { SchematicContext } from './context.ts';

export interface TargetProps extends Box {
  name: string;
  signal: string;
}

/** A square about a glyph's centre. */
export function around(x: number, y: number, reach: number): Box {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

/** An invisible box that marks where a signal is drawn, for overlays. */
export function PartMark({ signal, ...box }: Omit<TargetProps, 'name'>): ReactNode {
  return (
    useContext(SchematicContext).marksParts && (
      <rect className="target" data-part={signal} {...box} />
    )
  );
}

/** The area to press to inspect a part: its signal's value, and its SystemVerilog. */
export const Target = memo(function Target({ name, signal, ...box }: TargetProps): ReactNode {
  const { selected, onSelect } = useContext(SchematicContext);
  if (!onSelect) return <PartMark signal={signal} {...box} />;
  return (
    <Hotspot {...box} label={name} pressed={selected === signal} onPress={() => onSelect(signal)} />
  );
});
