import { KeyRound, Maximize, Minimize } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDisplay } from './display.ts';
import { useInputsDrawer } from '../hardware/inputs/inputsDraft.ts';
import { InputsForm } from '../hardware/inputs/InputsForm.tsx';
import { RefusalNotice } from './RefusalNotice.tsx';
import { ShareMenu } from './ShareMenu.tsx';
import { Unbroken } from './Unbroken.tsx';
import type { ViewStimulus } from '../hardware/inputs/useStimulus.ts';

interface ViewFrameProps {
  /** One plain sentence on what is happening now. */
  heading: ReactNode;
  /** While playing, the heading changes too fast to be read aloud. */
  playing?: boolean;
  /** The view's own controls. */
  actions?: ReactNode;
  /** Offers the form for key, nonce, counter and message. */
  stimulus?: ViewStimulus;
  transport?: ReactNode;
  children: ReactNode;
}

/** The frame of a view: a heading with its controls, the stage, and the transport below. */
export function ViewFrame({
  heading,
  playing = false,
  actions,
  stimulus,
  transport,
  children,
}: ViewFrameProps): ReactNode {
  const [editing, setEditing] = useInputsDrawer(stimulus !== undefined);
  const { presenting, setPresenting } = useDisplay();
  const presentLabel = presenting ? 'Leave presentation' : 'Present';
  return (
    <main className={playing ? 'view-frame playing' : 'view-frame'}>
      <div className="heading">
        <h1>
          <span aria-live={playing ? 'off' : 'polite'}>
            {typeof heading === 'string' ? <Unbroken>{heading}</Unbroken> : heading}
          </span>
        </h1>
        <div className="actions">
          {actions}
          {stimulus && (
            <button
              type="button"
              className={presenting ? 'icon' : ''}
              aria-label="Inputs"
              aria-expanded={editing}
              onClick={() => setEditing(!editing)}
            >
              <KeyRound /> {!presenting && 'Inputs'}
            </button>
          )}
          <ShareMenu />
          <button
            type="button"
            className="icon present"
            aria-label={presentLabel}
            title={`${presentLabel} (P)`}
            onClick={() => setPresenting(!presenting)}
          >
            {presenting ? <Minimize /> : <Maximize />}
          </button>
        </div>
      </div>
      <div className="view-frame-body">
        <div className="stage">{children}</div>
        {stimulus && editing && (
          <section className="drawer" aria-label="Key, nonce, counter and message">
            <InputsForm stimulus={stimulus} />
          </section>
        )}
      </div>
      <RefusalNotice />
      {transport}
    </main>
  );
}
