/** The choices in the heading bar. */
import type { ReactNode } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { useDisplay } from '../../ui/display.ts';
import { useParams } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { useLayout } from './layout.ts';
import { PARAMS, ROUND_COUNTS } from './params.ts';

const MODES = [
  ['quarter', 'Quarter round'],
  ['block', 'Block'],
  ['diffusion', 'Diffusion'],
] as const;

export function ModeChoice(): ReactNode {
  const [{ mode }, set] = useParams(PARAMS);
  const { presenting } = useDisplay();
  const { shape } = useLayout();
  // Larger type or a phone leaves no room for three buttons.
  const Control = presenting || shape === 'narrow' ? Choice : Segmented;
  return (
    <Control
      label="Mode"
      value={mode}
      options={MODES}
      onChange={(chosen) => {
        if (chosen !== mode) set({ mode: chosen, at: 0 }, 'push');
      }}
    />
  );
}

export function RoundsChoice(): ReactNode {
  const [{ rounds }, set] = useParams(PARAMS);
  return (
    <Choice
      label="Rounds"
      value={rounds}
      options={ROUND_COUNTS.map((count) => [count, `${count} rounds`] as const)}
      onChange={(chosen) => set({ rounds: chosen }, 'push')}
    />
  );
}
