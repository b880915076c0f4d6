import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateSession, useSession } from './session/store.ts';

export function ProblemBanner(): ReactNode {
  const { problem } = useSession();
  if (!problem) return null;
  return (
    <div className="notice problem-banner">
      <TriangleAlert />
      <p role="alert">{problem.text}</p>
      {problem.remedy && (
        <button type="button" onClick={problem.remedy.act}>
          {problem.remedy.label}
        </button>
      )}
      <button
        type="button"
        className="icon quiet"
        aria-label="Dismiss the message"
        onClick={() => updateSession({ problem: undefined })}
      >
        <X />
      </button>
    </div>
  );
}
