import type { ReactNode } from 'react';
import { Hotspot, Label } from '../../ui/glyphs.tsx';
import type { Box, Tone } from '../../ui/glyphs.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';

export interface Tab {
  name: string;
  /** Without one, the part is at rest. */
  tone: Tone | undefined;
}

interface TabsProps extends Box {
  tabs: Tab[];
  shown: number;
  onShow: ((index: number) => void) | undefined;
}

const GAP = 4;

/** Chooses which of several like parts a schematic draws in full. */
export const Tabs = memoByValue(function Tabs({
  tabs,
  shown,
  onShow,
  ...row
}: TabsProps): ReactNode {
  const pitch = (row.width + GAP) / tabs.length;
  const several = tabs.length > 1;
  return tabs.map(({ name, tone }, index) => {
    const box = { ...row, x: row.x + index * pitch, width: pitch - GAP };
    return (
      <g key={index} className={tone ?? 'tone-idle'}>
        <rect className={tone ? 'cell marked' : 'cell'} {...box} rx={6} />
        {several && index === shown && (
          <path
            className="solid"
            d={`M${box.x + box.width / 2 - 9} ${box.y + box.height}h18l-9 8z`}
          />
        )}
        <Label
          x={box.x + box.width / 2}
          y={box.y + box.height / 2}
          className={index === shown ? 'strong' : ''}
        >
          {name}
        </Label>
        {several && onShow && (
          <Hotspot {...box} label={`Show ${name}`} onPress={() => onShow(index)} />
        )}
      </g>
    );
  });
});
