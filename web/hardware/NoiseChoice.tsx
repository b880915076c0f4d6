import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented.tsx';

interface NoiseChoiceProps {
  noises: readonly number[];
  noise: number;
  set: (changes: { noise: number }) => void;
}

/** The standard deviation of the noise in simulated traces. */
export function NoiseChoice({ noises, noise, set }: NoiseChoiceProps): ReactNode {
  return (
    <div>
      <span className="soft">Noise </span>
      <Segmented
        label="Noise"
        value={noise}
        options={noises.map((each) => [each, each])}
        onChange={(chosen) => set({ noise: chosen })}
      />
    </div>
  );
}
