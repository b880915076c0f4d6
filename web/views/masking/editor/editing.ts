/** Which draft an edit goes to. A draft is overwritten only by a page that shows its latest text. */
import type { GadgetId } from '../../../core/gadgets/presets.ts';
import type { Draft, Drafts } from './drafts.ts';

/** What the link holds of the editor. */
export interface Opened {
  gadget: GadgetId;
  /** The user's own gadget, even while a preset is open. */
  source: string;
  /** The id of the draft that `source` came from. It may be another browser's. */
  draft: string;
}

/** Whether `source` is stored anywhere but in the link. */
export type SaveStatus =
  | 'blank'
  | 'stored'
  /** The browser would not store it. */
  | 'refused'
  /** Another stored draft has the same text. */
  | 'copied'
  /** Its draft has been edited since, later in the history or in another tab. */
  | 'superseded'
  | 'linked';

export function saveStatusOf({ source, draft }: Opened, drafts: readonly Draft[]): SaveStatus {
  const own = drafts.find(({ id }) => id === draft);
  if (!source.trim()) return 'blank';
  if (own?.text === source) return own.isStored ? 'stored' : 'refused';
  if (drafts.some(({ text, isStored }) => isStored && text === source)) return 'copied';
  return own ? 'superseded' : 'linked';
}

/** Call this before another text replaces `source` in the link, so that it is not lost. */
export function keepIfOnlyLinked(drafts: Drafts, opened: Opened): void {
  drafts.refresh();
  if (saveStatusOf(opened, drafts.list().drafts) === 'linked') drafts.add(opened.source);
}

/** With `isReplacement`, nothing of the old text is left, so the new one starts a new draft. */
export function edited(
  drafts: Drafts,
  opened: Opened,
  text: string,
  isReplacement: boolean,
): Opened {
  const { gadget, source, draft } = opened;
  const continues = gadget === 'own' && !isReplacement;
  if (!continues) keepIfOnlyLinked(drafts, opened);
  const latest = drafts.find(draft)?.text;
  const isLatest = latest === undefined ? draft !== '' && !source.trim() : latest === source;
  const id = continues && isLatest ? drafts.revise(draft, text) : drafts.add(text);
  return { gadget: 'own', source: text, draft: id };
}
