import { Maximize, Minimize } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { useDisplay } from './display.ts';
import { HelpButton } from './HelpButton.tsx';
import { PlayingContext } from './playing.ts';
import { RefusalNotice } from './RefusalNotice.tsx';
import { ShareMenu } from './ShareMenu.tsx';
import { SteadyText } from './SteadyText.tsx';
import { Unbroken } from './Unbroken.tsx';
import type { SharedLink } from './currentFrame.ts';

export interface ViewFrameProps {
  /** One plain sentence on what is happening now. */
  heading: ReactNode;
  /** While playing, the heading changes too fast to be read aloud. */
  playing?: boolean;
  /** The view's own controls. */
  actions?: ReactNode;
  /** Stands beside the stage. */
  drawer?: ReactNode;
  transport?: ReactNode;
  sharedLink?: SharedLink;
  children: ReactNode;
}

const CommonActions = memo(function CommonActions({ link }: { link?: SharedLink }): ReactNode {
  const { presenting, setPresenting } = useDisplay();
  const presentLabel = presenting ? 'Leave presentation' : 'Present';
  return (
    <>
      {!presenting && <HelpButton />}
      <ShareMenu link={link} />
      <button
        type="button"
        className="icon present"
        aria-label={presentLabel}
        title={`${presentLabel} (P)`}
        onClick={() => setPresenting(!presenting)}
      >
        {presenting ? <Minimize /> : <Maximize />}
      </button>
    </>
  );
});

/** The frame of a view: a heading with its controls, the stage, and the transport below. */
export function ViewFrame({
  heading,
  playing = false,
  actions,
  drawer,
  transport,
  sharedLink,
  children,
}: ViewFrameProps): ReactNode {
  return (
    <main className={playing ? 'view-frame playing' : 'view-frame'}>
      <div className="heading">
        <h1>
          <span aria-live={playing ? 'off' : 'polite'}>
            <SteadyText steady={playing}>
              {typeof heading === 'string' ? <Unbroken>{heading}</Unbroken> : heading}
            </SteadyText>
          </span>
        </h1>
        <div className="actions">
          {actions}
          <CommonActions link={sharedLink} />
        </div>
      </div>
      <div className="view-frame-body">
        <div className="stage">
          <PlayingContext value={playing}>{children}</PlayingContext>
        </div>
        {drawer}
      </div>
      <RefusalNotice />
      {transport}
    </main>
  );
}
