import { KeyRound } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { useDisplay } from '../../ui/display.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import type { ViewFrameProps } from '../../ui/ViewFrame.tsx';
import { useInputsDrawer } from './inputsDraft.ts';
import { InputsForm } from './InputsForm.tsx';
import { takesCounter } from './stimulusParams.ts';
import type { ViewStimulus } from './useStimulus.ts';

interface InputsFrameProps extends Omit<ViewFrameProps, 'drawer'> {
  /** Without it, the form is not offered. */
  stimulus?: ViewStimulus | undefined;
}

const InputsButton = memo(function InputsButton({
  editing,
  onEditing,
}: {
  editing: boolean;
  onEditing: (editing: boolean) => void;
}): ReactNode {
  const { presenting } = useDisplay();
  return (
    <button
      type="button"
      className={presenting ? 'icon' : ''}
      aria-label="Inputs"
      aria-expanded={editing}
      onClick={() => onEditing(!editing)}
    >
      <KeyRound /> {!presenting && 'Inputs'}
    </button>
  );
});

/** A view's frame, with the form for key, nonce, counter and message in its drawer. */
export function InputsFrame({ stimulus, actions, ...frame }: InputsFrameProps): ReactNode {
  const [editing, setEditing] = useInputsDrawer(stimulus !== undefined);
  return (
    <ViewFrame
      {...frame}
      actions={
        <>
          {actions}
          {stimulus && <InputsButton editing={editing} onEditing={setEditing} />}
        </>
      }
      drawer={
        stimulus &&
        editing && (
          <section
            className="drawer"
            aria-label={`Key, nonce${takesCounter(stimulus.cipher) ? ', counter' : ''} and message`}
          >
            <InputsForm stimulus={stimulus} />
          </section>
        )
      }
    />
  );
}
