import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

const USUAL_PERCENT = 50;

interface BackPressureButtonProps {
  params: ArchitectureParams;
  set: SetArchitectureParams;
  /** Shows only its icon. */
  compact: boolean;
}

export function BackPressureButton({
  params: { stalls },
  set,
  compact,
}: BackPressureButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={compact ? 'icon' : ''}
      aria-label="Stalls"
      title={`The host holds back data, and refuses ciphertext, in ${stalls || USUAL_PERCENT}% of cycles`}
      aria-pressed={stalls > 0}
      onClick={() => set({ stalls: stalls > 0 ? 0 : USUAL_PERCENT })}
    >
      <Hand /> {!compact && 'Stalls'}
    </button>
  );
}
