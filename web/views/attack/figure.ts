import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import type { Conditions } from '../../core/attack/conditions.ts';
import type { Attempt } from './useAttacks.ts';

/** What a figure of one attack is drawn from. Its scores end at the cursor. */
export interface AttemptFigureProps extends PlotSize, Attempt {
  conditions: Conditions;
}
