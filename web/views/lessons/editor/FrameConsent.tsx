import type { ReactNode } from 'react';
import type { Proposal } from './frames.ts';

interface FrameConsentProps {
  proposal: Proposal;
  /** Such as “Add it”. */
  action: string;
  onAccept: (link: string) => void;
  onCancel: () => void;
}

/** The buttons that put a frame into a lesson, after whatever its author should know first. */
export function FrameConsent({
  proposal,
  action,
  onAccept,
  onCancel,
}: FrameConsentProps): ReactNode {
  const { link, typed, withoutTyped, omitted, localNeed } = proposal;
  const anyway = localNeed || omitted ? ' anyway' : '';
  const warnings = [
    localNeed &&
      `This frame shows ${localNeed}, which only this browser has. Students would not see it.`,
    omitted && `This link leaves out its ${omitted}, so the step would show the example’s.`,
    typed &&
      `This frame uses the ${typed} that you typed. If the lesson includes that, everyone who gets the lesson can read it.`,
  ].filter(Boolean);
  return (
    <>
      {warnings.length > 0 && (
        <p className="editor-warning" role="alert">
          {warnings.join(' ')}
        </p>
      )}
      <div className="editor-buttons">
        <button type="button" className="primary" onClick={() => onAccept(withoutTyped)}>
          {typed ? `${action} with the example’s ${typed}` : action + anyway}
        </button>
        {typed && (
          <button type="button" onClick={() => onAccept(link)}>
            Include my {typed}
          </button>
        )}
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </>
  );
}
