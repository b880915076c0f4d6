import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented.tsx';
import { NO_AREA_LIMITS, useChoices } from './params.ts';

const OPTIONS = [
  ['published', 'Thesis: Artix-7'],
  ['virtex7', 'Papers: Virtex-7'],
  ['measured', 'Ours: ECP5'],
] as const;

export function SourceSwitch(): ReactNode {
  const [{ figures: source }, set] = useChoices();
  return (
    <Segmented
      label="Figures"
      value={source}
      options={OPTIONS}
      onChange={(figures) =>
        figures !== source && set({ figures, rounds: 0, ...NO_AREA_LIMITS }, 'push')
      }
    />
  );
}
