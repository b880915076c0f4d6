import type { ReactNode } from 'react';
import { Tabs } from '../../schematic/Tabs.tsx';
import { ROUNDS_LEFT, ROUNDS_RIGHT } from './layout.ts';

export interface CoreChoice {
  core: number;
  onCore: ((core: number) => void) | undefined;
}

/** Each core's work in a few words, or nothing if it is empty. One core needs no tabs. */
export function CoreTabs({
  work,
  core,
  onCore,
}: CoreChoice & { work: (string | undefined)[] }): ReactNode {
  return (
    work.length > 1 && (
      <Tabs
        x={ROUNDS_LEFT}
        y={2}
        width={ROUNDS_RIGHT - ROUNDS_LEFT - 10}
        height={28}
        tabs={work.map((text, index) => ({
          name: `core ${index + 1}: ${text ?? 'empty'}`,
          tone: text ? 'tone-block' : undefined,
        }))}
        shown={core}
        onShow={onCore}
      />
    )
  );
}
