import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { once } from '../../../ui/doubleClick.ts';
import { useRefusals } from '../../../ui/refusedFields.ts';
import { runFollowUp } from './run.ts';
import { closeFollowUp, openFollowUp } from './store.ts';
import type { FollowUp } from './store.ts';

interface FooterProps {
  followUp: FollowUp;
  /** What the run will do or cost, or why it cannot start. */
  status: string;
  isReady: boolean;
}

export function Footer({ followUp, status, ...props }: FooterProps): ReactNode {
  const isReady = useRefusals().length === 0 && props.isReady;
  const { screen, setup, onCleaned } = followUp;
  const other = screen === 'clean' ? 'tests' : 'clean';

  function finish(): void {
    if (onCleaned) {
      closeFollowUp();
      onCleaned(setup.settings);
    } else runFollowUp(followUp);
  }

  return (
    <div className="transport setup-footer follow-up-footer">
      <p className="small" role="status">
        {status}
      </p>
      <div className="button-row">
        <button type="button" onClick={once(closeFollowUp)}>
          Back
        </button>
        {!onCleaned && (
          <button type="button" onClick={() => openFollowUp({ ...followUp, screen: other })}>
            {other === 'tests' ? 'Choose the tests' : 'Clean the traces first'}
          </button>
        )}
        <button
          type="button"
          className={isReady ? 'primary' : ''}
          disabled={!isReady}
          onClick={once(finish)}
        >
          {onCleaned ? (
            'Use these steps'
          ) : (
            <>
              <Play /> Run the tests
            </>
          )}
        </button>
      </div>
    </div>
  );
}
