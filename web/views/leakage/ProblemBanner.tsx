import { Trash2, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from '../../ui/params.ts';
import { isPictureFrame } from '../../ui/pictureFrame.ts';
import { once } from '../../ui/doubleClick.ts';
import { RESULT_PARAMS } from './params.ts';
import { findingsOf } from './results/findings.ts';
import { addToReplaced, editDraft } from './session/draft.ts';
import { usualName } from './session/naming.ts';
import { undoRemoval } from './session/runs.ts';
import { currentSession, updateSession, useSession } from './session/store.ts';
import type { Problem } from './session/store.ts';

interface BannerProps extends Problem {
  /** Whether it only reports what the user did, and not an error. */
  calm?: boolean;
  onDismiss: () => void;
}

function Banner({ text, remedy, calm, onDismiss }: BannerProps): ReactNode {
  return (
    <div className={`notice problem-banner ${calm ? 'calm' : ''}`}>
      {calm ? <Trash2 /> : <TriangleAlert />}
      <p role={calm ? 'status' : 'alert'}>{text}</p>
      {remedy && (
        <button type="button" onClick={once(remedy.act)}>
          {remedy.label}
        </button>
      )}
      <button
        type="button"
        className="icon quiet"
        aria-label="Dismiss the message"
        onClick={onDismiss}
      >
        <X />
      </button>
    </div>
  );
}

function StorageBanner({ problem }: { problem: Problem }): ReactNode {
  const { text, remedy } = problem;
  function dismiss(): void {
    const others = currentSession().storageProblems.filter((other) => other !== problem);
    updateSession({ storageProblems: others });
  }
  function act(): void {
    dismiss();
    remedy?.act();
  }
  return <Banner text={text} remedy={remedy && { ...remedy, act }} onDismiss={dismiss} />;
}

/** Whatever went wrong, and the offer to undo a removal. */
export function ProblemBanner(): ReactNode {
  const { problem, storageProblems, removed, opening, draft } = useSession();
  const [, setResult] = useParams(RESULT_PARAMS);
  const latest = removed.at(-1)?.run;

  function undo(): void {
    const id = undoRemoval();
    const shown = findingsOf(currentSession().runs.filter(({ hidden }) => !hidden));
    setResult({ result: shown.findIndex((finding) => finding.id === id) + 1 });
  }

  return (
    <>
      {problem && <Banner {...problem} onDismiss={() => updateSession({ problem: undefined })} />}
      {!isPictureFrame() &&
        storageProblems.map((each) => <StorageBanner key={each.text} problem={each} />)}
      {opening && (
        <p className="notice problem-banner calm" role="status">
          Opening the result…
        </p>
      )}
      {draft?.replaced && (
        <Banner
          calm
          text={`The dropped files replaced “${draft.replaced.name ?? usualName(draft.replaced)}”.`}
          remedy={{ label: 'Add them to it instead', act: addToReplaced }}
          onDismiss={() => editDraft({ replaced: undefined })}
        />
      )}
      {latest && (
        <Banner
          calm
          text={`“${latest.name}” was removed.`}
          remedy={{ label: 'Undo', act: undo }}
          onDismiss={() => updateSession({ removed: [] })}
        />
      )}
    </>
  );
}
