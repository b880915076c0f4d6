/** Every change to a draft is stored at once, and can be undone for as long as the page is open. */
import type { Draft } from '../../../core/lessons/draft.ts';
import { drafts } from '../library/drafts.ts';
import { newId } from '../library/records.ts';

const MOST_UNDOS = 200;
/** Typing in one field is undone together, up to a pause of this length. */
const PAUSE_MS = 1500;

interface History {
  past: Draft[];
  future: Draft[];
  /** What this tab last stored. If the draft is now another, another tab has changed it. */
  present: Draft;
  typing?: { field: string; at: number } | undefined;
}

const histories = new Map<string, History>();

export function addDraft(draft: Draft): string {
  const id = newId();
  drafts.put(id, draft);
  return id;
}

/** Undoing past another tab's change would lose that change, so it starts the history again. */
function historyOf(id: string, present = drafts.find(id)?.value): History | undefined {
  const history = histories.get(id);
  if (!present || history?.present === present) return history;
  return { past: [], future: [], present };
}

function store(id: string, history: History): void {
  histories.set(id, history);
  drafts.put(id, history.present);
}

/** `change` gets the draft as it is stored now, with whatever another tab has done to it. */
export function editDraft(id: string, change: (draft: Draft) => Draft, field?: string): void {
  const history = historyOf(id);
  if (!history) return;
  const { past, present, typing } = history;
  const at = Date.now();
  const goesOn = typing !== undefined && typing.field === field && at - typing.at < PAUSE_MS;
  store(id, {
    past: goesOn ? past : [...past, present].slice(-MOST_UNDOS),
    future: [],
    present: change(present),
    typing: field === undefined ? undefined : { field, at },
  });
}

export function undo(id: string): void {
  const history = historyOf(id);
  const present = history?.past.at(-1);
  if (history && present)
    store(id, {
      past: history.past.slice(0, -1),
      future: [history.present, ...history.future],
      present,
    });
}

export function redo(id: string): void {
  const history = historyOf(id);
  const [present, ...future] = history?.future ?? [];
  if (history && present) store(id, { past: [...history.past, history.present], future, present });
}

export function possibleMoves(id: string, draft: Draft): { canUndo: boolean; canRedo: boolean } {
  const { past = [], future = [] } = historyOf(id, draft) ?? {};
  return { canUndo: past.length > 0, canRedo: future.length > 0 };
}
