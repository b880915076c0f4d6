import { RotateCw, Save, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { PresetOptions, RtlLink } from '../controls.tsx';
import { titleOf } from '../../../core/gadgets/presets.ts';
import type { GadgetId } from '../../../core/gadgets/presets.ts';
import { Picker } from '../../../ui/Picker.tsx';
import { rtlOf } from '../rtl.ts';
import { keepIfOnlyLinked, saveStatusOf } from './editing.ts';
import type { SaveStatus } from './editing.ts';
import { browserDrafts, useDrafts } from './useDrafts.ts';
import { useGadgetText } from './useGadgetText.ts';

const SAVE_STATUSES: Record<SaveStatus, string> = {
  blank: '',
  stored: 'It is in this page’s link, and kept in this browser.',
  refused: 'Not kept: this browser’s storage is full or blocked. Save a file, or copy the link.',
  copied: 'One of your drafts has the same text. Editing this starts another.',
  superseded: 'Not kept: your draft has changed since this version.',
  linked: 'Not kept yet: it is only in this page’s link.',
};

/** Sets a draft's id apart from a preset's. */
const DRAFT = 'draft:';

function draftTitle(text: string): string {
  const [firstLine = ''] = text.trim().split('\n');
  return (
    Array.from(firstLine.replace(/^[#/\s]+/, ''))
      .slice(0, 28)
      .join('') || 'untitled'
  );
}

/** Opens a preset or a draft, and says whether the open gadget is kept. */
export function DraftControls(): ReactNode {
  const { opened, open } = useGadgetText();
  const { drafts } = useDrafts();
  const { gadget, source, draft } = opened;
  const saveStatus = saveStatusOf(opened, drafts);
  const isOwn = gadget === 'own';
  const isDraft = saveStatus === 'stored' || saveStatus === 'refused';
  const hasLinked = !isDraft && (isOwn || saveStatus !== 'blank');
  const place = rtlOf(gadget);

  function choose(value: string): void {
    const chosen = drafts.find(({ id }) => DRAFT + id === value);
    if (chosen) keepIfOnlyLinked(browserDrafts(), opened);
    open(
      chosen
        ? { gadget: 'own', source: chosen.text, draft: chosen.id }
        : { gadget: value as GadgetId },
      'push',
    );
  }
  function discard(): void {
    if (!confirm('Discard this gadget from this browser?')) return;
    // Another tab may have changed it while the question was open.
    if (browserDrafts().find(draft)?.text === source) browserDrafts().discard(draft);
    open({ gadget: 'classic-and', source: '', draft: '' }, 'push');
  }

  return (
    <>
      <Picker
        shown={
          isOwn ? `${isDraft ? 'Yours' : 'In the link'}: ${draftTitle(source)}` : titleOf(gadget)
        }
        aria-label="Gadget"
        value={isOwn && isDraft ? DRAFT + draft : gadget}
        onChange={({ target }) => choose(target.value)}
      >
        {hasLinked && <option value="own">In the link: {draftTitle(source)}</option>}
        {drafts.length > 0 && (
          <optgroup label="Yours">
            {drafts.map(({ id, text, isStored }, at) => (
              <option key={id} value={DRAFT + id}>
                Yours {at + 1}
                {!isStored && ', not kept'}: {draftTitle(text)}
              </option>
            ))}
          </optgroup>
        )}
        <PresetOptions />
      </Picker>
      {isOwn && isDraft && (
        <button type="button" onClick={discard}>
          <Trash2 /> Discard
        </button>
      )}
      {isOwn && saveStatus === 'refused' && (
        <button type="button" onClick={() => browserDrafts().retry()}>
          <RotateCw /> Try again
        </button>
      )}
      {isOwn && (saveStatus === 'linked' || saveStatus === 'superseded') && (
        <button
          type="button"
          onClick={() => open({ draft: browserDrafts().add(source) }, 'replace')}
        >
          <Save /> Keep
        </button>
      )}
      <span
        role="status"
        className={saveStatus === 'refused' ? 'problem' : 'soft'}
        data-testid="standing"
      >
        {isOwn && SAVE_STATUSES[saveStatus]}
      </span>
      {place && <RtlLink place={place} />}
    </>
  );
}
