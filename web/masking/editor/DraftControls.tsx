import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { PresetOptions, RtlLink } from '../controls.tsx';
import type { PresetId } from '../../gadgets/presets.ts';
import { rtlOf } from '../rtl.ts';
import { readDrafts, replaceDraft } from './drafts.ts';
import { useGadgetText } from './useGadgetText.ts';

function draftTitle(text: string): string {
  const [firstLine = ''] = text.trim().split('\n');
  return firstLine.replace(/^[#/\s]+/, '').slice(0, 28) || 'untitled';
}

/** Opens a preset or an earlier draft, and discards the one that is open. */
export function DraftControls(): ReactNode {
  const { gadget, source, open } = useGadgetText();
  const isOwn = gadget === 'own';
  const drafts = [...new Set([...(source || isOwn ? [source] : []), ...readDrafts()])];
  const place = rtlOf(gadget);
  function discard(): void {
    if (!confirm('Discard this gadget from this browser?')) return;
    replaceDraft(source);
    open('classic-and', '');
  }
  return (
    <>
      <select
        aria-label="Gadget"
        value={isOwn ? 0 : gadget}
        onChange={({ target: { value } }) => {
          const draft = drafts[Number(value)];
          open(draft === undefined ? (value as PresetId) : 'own', draft);
        }}
      >
        {drafts.length > 0 && (
          <optgroup label="Yours">
            {drafts.map((draft, at) => (
              <option key={at} value={at}>
                Yours {at + 1}: {draftTitle(draft)}
              </option>
            ))}
          </optgroup>
        )}
        <PresetOptions />
      </select>
      {isOwn && (
        <button type="button" onClick={discard}>
          <Trash2 /> Discard
        </button>
      )}
      {isOwn && <span className="soft">It is in this page’s link, and kept in this browser.</span>}
      {place && <RtlLink place={place} />}
    </>
  );
}
