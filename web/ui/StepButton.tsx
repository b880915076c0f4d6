import { StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';

// The icons are made once, so that React skips them as the cursor moves.
const WAYS = {
  back: { icon: <StepBack />, key: '←' },
  forward: { icon: <StepForward />, key: '→' },
};

export function StepButton({
  way,
  onStep,
}: {
  way: keyof typeof WAYS;
  onStep: () => void;
}): ReactNode {
  const { icon, key } = WAYS[way];
  return (
    <button
      type="button"
      className="icon quiet"
      aria-label={`Step ${way}`}
      title={`Step ${way} (${key})`}
      onClick={onStep}
    >
      {icon}
    </button>
  );
}
