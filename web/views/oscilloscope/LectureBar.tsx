import type { ReactNode } from 'react';
import { Segmented } from '../../ui/Segmented.tsx';
import { StepButton } from '../../ui/StepButton.tsx';
import { useKeys } from '../../ui/useKeys.ts';
import { STEPS } from './lecture.ts';

interface LectureBarProps {
  step: number;
  onStep: (step: number) => void;
  children: ReactNode;
}

/** The lecture's steps, for a clicker or a pointer. */
export function LectureBar({ step, onStep, children }: LectureBarProps): ReactNode {
  const back = (): void => onStep(step - 1);
  const forward = (): void => onStep(step + 1);
  useKeys({
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    ' ': forward,
    Home: () => onStep(0),
    End: () => onStep(STEPS.length - 1),
  });
  return (
    <div className="transport lecture-bar" role="group" aria-label="Transport">
      <div className="cluster">
        <StepButton way="back" onStep={back} />
        <Segmented
          label="Step"
          value={step}
          options={STEPS.map(({ name }, index) => [index, name])}
          onChange={onStep}
        />
        <StepButton way="forward" onStep={forward} />
      </div>
      {children}
    </div>
  );
}
