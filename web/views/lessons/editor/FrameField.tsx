import { Camera } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { parseAddress, useAddress } from '../../../ui/address.ts';
import type { Frame } from '../../../ui/currentFrame.ts';
import { Fault } from '../../../ui/fields.tsx';
import { fieldId, previewedFrame, showStep, useEditing } from './editing.ts';
import { valueAt } from './edits.ts';
import { Findings } from './fields.tsx';
import type { FieldProps } from './fields.tsx';
import { FrameConsent } from './FrameConsent.tsx';
import { hasMoved, needsAsking, proposalOf } from './frames.ts';
import type { Proposal } from './frames.ts';

/** A step's frame, or its answer's: taken from the preview, or from a pasted link. */
export function FrameField(
  props: FieldProps & { action: string; optional?: boolean; children?: ReactNode },
): ReactNode {
  const { path, label, help, action, optional, children } = props;
  const editing = useEditing();
  const { id, draft, place, views, set } = editing;
  const link = (valueAt(draft, path) as string | undefined) ?? '';
  const isMoved = useAddress((address) => hasMoved(address, place));
  const [asked, setAsked] = useState<Proposal>();
  const [typed, setTyped] = useState<string>();
  const [failure, setFailure] = useState<string>();

  function accept(accepted: string): void {
    setAsked(undefined);
    set(path, accepted || (optional ? undefined : ''));
    // The answer's frame is seen on the answer's side.
    showStep(id, place.step.id, path.at(-1) === 'reveal');
  }
  function propose(frame: () => Frame): void {
    setFailure(undefined);
    try {
      const proposal = proposalOf(frame(), views, draft);
      if (needsAsking(proposal)) setAsked(proposal);
      else accept(proposal.link);
    } catch (error) {
      setFailure((error as Error).message);
    }
  }
  function commit(): void {
    if (typed === undefined) return;
    const pasted = typed.trim().replace(/^[^#]*#/, '');
    setTyped(undefined);
    if (pasted.startsWith('/')) propose(() => ({ address: parseAddress(pasted) }));
    else accept(pasted);
  }

  return (
    <fieldset className="editor-field">
      <legend>{label}</legend>
      <p className="soft small">{help}</p>
      {asked ? (
        <FrameConsent
          proposal={asked}
          action="Use it"
          onAccept={accept}
          onCancel={() => setAsked(undefined)}
        />
      ) : (
        <div className="editor-buttons">
          {children}
          <button
            type="button"
            className={isMoved ? 'primary' : undefined}
            onClick={() => propose(() => previewedFrame(editing))}
          >
            <Camera /> {action}
          </button>
        </div>
      )}
      <input
        id={fieldId(path)}
        className="mono small"
        aria-label={`${label}, as a link`}
        aria-describedby={`${fieldId(path)}-findings`}
        placeholder="Or paste a link to a frame"
        spellCheck={false}
        autoComplete="off"
        value={typed ?? link}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
      <Fault>{failure}</Fault>
      <Findings path={path} />
    </fieldset>
  );
}
