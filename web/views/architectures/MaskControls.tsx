import { Dices, Power, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

interface MaskControlsProps {
  params: ArchitectureParams;
  set: SetArchitectureParams;
  /** Shows only icons. */
  compact: boolean;
}

export function MaskControls({
  params: { masks, seed },
  set,
  compact,
}: MaskControlsProps): ReactNode {
  const random = masks === 'on';
  const reseed = (): void => set({ masks: 'on', seed: (seed % Number.MAX_SAFE_INTEGER) + 1 });
  return (
    <>
      <button
        type="button"
        className={compact ? 'icon' : ''}
        aria-label="Re-randomise"
        title="Re-randomise"
        onClick={reseed}
      >
        <Dices /> {!compact && 'Re-randomise'}
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Switch randomness off"
        title="Switch randomness off"
        aria-pressed={!random}
        onClick={() => set({ masks: random ? 'off' : 'on' })}
      >
        {random ? <Power /> : <PowerOff />}
      </button>
    </>
  );
}
