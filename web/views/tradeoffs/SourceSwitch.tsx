import type { ReactNode } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { switchedTo, useChoices } from './params.ts';

const OPTIONS = [
  ['published', 'Dani’s thesis: Artix-7'],
  ['virtex7', 'Other papers: Virtex-7'],
  ['measured', 'Ours: ECP5'],
] as const;

/** `compact` is for a bar that is already full. */
export function SourceSwitch({ compact = false }: { compact?: boolean }): ReactNode {
  const Control = compact ? Choice : Segmented;
  const [choices, set] = useChoices();
  return (
    <Control
      label="Figures"
      value={choices.figures}
      options={OPTIONS}
      onChange={(figures) =>
        figures !== choices.figures && set(switchedTo(figures, choices), 'push')
      }
    />
  );
}
